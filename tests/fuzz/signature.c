/* The input is a Stripe-Signature header, a newline, and a body. */
#include "stripe/signature.h"
#include "base/crypto.h"
#include "fuzz.h"

#define NOW "1700000000"

static char *const secrets[] = {"whsec_old", "whsec_new", NULL};

static bool accepts(const char *header, Bytes body)
{
    Error error = {0};
    Millis now = g_ascii_strtoll(NOW, NULL, 10) * SECOND;
    bool accepted = signature_check(header, body, secrets, now, &error);
    holds(accepted || (error.kind == ERROR_INVALID && error.code && *error.message));
    return accepted;
}

int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    const char *newline = memchr(data, '\n', size);
    size_t header_size = newline ? (size_t)(newline - data) : size;
    g_autofree char *noise = g_strndup(data, header_size);
    Bytes body = {data + header_size, size - header_size};

    /* Nobody without the secret can sign. */
    g_autoptr(GString) unseen = g_string_append(g_string_new_len(data, (gssize)size), "!");
    holds(!accepts(noise, bytes_in(unseen)));

    /* Whatever else the header holds, a true signature counts for its own body and time alone. */
    g_autofree char *hex = digest_hex(hmac_sha256(bytes_of(secrets[1]), bytes_of(NOW "."), body));
    g_autofree char *true_header = g_strconcat("v1=", hex, ",", noise, ",t=" NOW, NULL);
    g_autofree char *redated = g_strconcat(true_header, ",t=1700000001", NULL);
    holds(accepts(true_header, body));
    holds(!accepts(true_header, bytes_in(unseen)));
    holds(!accepts(redated, body));
    return 0;
}
