#include "stripe/signature.h"

#include "base/crypto.h"

#include <inttypes.h>

enum {
    TOLERANCE_SECONDS = 300,
    MAX_SIGNATURES = 16,
    MAX_TIMESTAMP_DIGITS = 15,
};

typedef struct {
    char signed_prefix[MAX_TIMESTAMP_DIGITS + 2]; /* the timestamp and its dot */
    Digest signatures[MAX_SIGNATURES];
    size_t count;
} Header;

static bool decode_hex(Bytes hex, Digest *digest)
{
    if (hex.size != sizeof digest->bytes * 2)
        return false;
    for (size_t i = 0; i < sizeof digest->bytes; i++) {
        int high = g_ascii_xdigit_value(hex.data[2 * i]);
        int low = g_ascii_xdigit_value(hex.data[2 * i + 1]);
        if (high < 0 || low < 0)
            return false;
        digest->bytes[i] = (unsigned char)(high * 16 + low);
    }
    return true;
}

/* Items that are not ours to read are skipped: Stripe adds new ones. */
static Header parse(const char *text)
{
    Header header = {0};
    while (*(text += strspn(text, ", "))) {
        size_t size = strcspn(text, ", ");
        if (g_str_has_prefix(text, "t=") && size > 2 && size - 2 <= MAX_TIMESTAMP_DIGITS &&
            strspn(text + 2, G_CSET_DIGITS) == size - 2)
            g_snprintf(header.signed_prefix, sizeof header.signed_prefix, "%.*s.", (int)size - 2,
                       text + 2);
        else if (g_str_has_prefix(text, "v1=") && header.count < MAX_SIGNATURES)
            header.count +=
                decode_hex((Bytes){text + 3, size - 3}, &header.signatures[header.count]);
        text += size;
    }
    return header;
}

static bool signed_by(const Header *header, Bytes body, const char *secret)
{
    Digest expected = hmac_sha256(bytes_of(secret), bytes_of(header->signed_prefix), body);
    bool matched = false;
    for (size_t i = 0; i < header->count; i++)
        matched |= digest_equal(&expected, &header->signatures[i]);
    return matched;
}

static bool refuse(Error *error, const char *code)
{
    error->code = code;
    return false;
}

bool signature_check(const char *header_text, Bytes body, char *const *secrets, Millis now,
                     Error *error)
{
    if (!header_text) {
        fail(error, ERROR_INVALID, "The request has no Stripe-Signature header.");
        return refuse(error, "signature_missing");
    }
    Header header = parse(header_text);
    if (!header.signed_prefix[0] || header.count == 0) {
        fail(error, ERROR_INVALID,
             "The Stripe-Signature header needs a t= timestamp and a v1= signature.");
        return refuse(error, "signature_malformed");
    }

    while (*secrets && !signed_by(&header, body, *secrets))
        secrets++;
    if (!*secrets) {
        fail(error, ERROR_INVALID,
             "No signature matches the body. Either STRIPE_WEBHOOK_SECRET is another endpoint's "
             "secret (live, test and `stripe listen` each have their own), or something on the way "
             "changed the body, for example by parsing and re-indenting it.");
        return refuse(error, "signature_mismatch");
    }

    int64_t age = now / SECOND - g_ascii_strtoll(header.signed_prefix, NULL, 10);
    if (ABS(age) > TOLERANCE_SECONDS) {
        fail(error, ERROR_INVALID,
             "The signature's timestamp is %" PRId64 " seconds %s this server's clock, and the "
             "limit is %d. The request is a replay, or the clock is wrong.",
             ABS(age), age > 0 ? "behind" : "ahead of", TOLERANCE_SECONDS);
        return refuse(error, "signature_expired");
    }
    return true;
}
