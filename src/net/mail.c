#include "net/mail.h"

#include "net/address.h"

#include <curl/curl.h>

typedef struct curl_slist Lines;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lines, curl_slist_free_all)

bool mail_url_is_valid(const char *url)
{
    g_autoptr(GUri) uri = g_uri_parse(url, G_URI_FLAGS_NONE, NULL);
    return uri && g_uri_get_host(uri) && *g_uri_get_host(uri) &&
           (same(g_uri_get_scheme(uri), "smtp") || same(g_uri_get_scheme(uri), "smtps"));
}

bool mail_address_is_valid(const char *address)
{
    return g_regex_match_simple("^[A-Za-z0-9._%+'=-]+@[A-Za-z0-9.-]+\\z", address, 0, 0);
}

static Lines *add_header(Lines *headers, const char *name, const char *value)
{
    g_autofree char *line = g_strconcat(name, ": ", value, NULL);
    return curl_slist_append(headers, line);
}

static Lines *headers_of(const Mail *mail)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *date = g_date_time_format(now, "%a, %d %b %Y %T +0000");
    g_autofree char *id = g_strdup_printf("<%s%s>", mail->id, strchr(mail->from, '@'));
    g_autofree char *to = g_strjoinv(",\r\n ", (char **)mail->to);
    Lines *headers = add_header(NULL, "Date", date);
    headers = add_header(headers, "Message-ID", id);
    headers = add_header(headers, "From", mail->from);
    headers = add_header(headers, "To", to);
    headers = add_header(headers, "Subject", mail->subject);
    return add_header(headers, "Auto-Submitted", "auto-generated");
}

static void add_part(curl_mime *body, const Attachment *attachment)
{
    curl_mimepart *part = curl_mime_addpart(body);
    curl_mime_data(part, attachment->content.data, attachment->content.size);
    curl_mime_type(part, attachment->content_type);
    curl_mime_filename(part, attachment->name);
    curl_mime_encoder(part, "base64");
}

static int should_give_up(void *server, G_GNUC_UNUSED curl_off_t to_receive,
                          G_GNUC_UNUSED curl_off_t received, G_GNUC_UNUSED curl_off_t to_send,
                          G_GNUC_UNUSED curl_off_t sent)
{
    return *((const MailServer *)server)->give_up;
}

static void set_server(CURL *easy, const MailServer *server)
{
    g_autoptr(GUri) uri = g_uri_parse(server->url, G_URI_FLAGS_NONE, NULL);
    bool nearby = host_is_loopback(g_uri_get_host(uri));
    curl_easy_setopt(easy, CURLOPT_URL, server->url);
    curl_easy_setopt(easy, CURLOPT_PROTOCOLS_STR, "smtp,smtps");
    curl_easy_setopt(easy, CURLOPT_USE_SSL, (long)(nearby ? CURLUSESSL_NONE : CURLUSESSL_ALL));
    curl_easy_setopt(easy, CURLOPT_SSLVERSION, (long)CURL_SSLVERSION_TLSv1_2);
    /* Without this, the system's CAs would be trusted beside `ca_file`. */
    curl_easy_setopt(easy, CURLOPT_CAPATH, NULL);
    if (server->ca_file)
        curl_easy_setopt(easy, CURLOPT_CAINFO, server->ca_file);
    curl_easy_setopt(easy, CURLOPT_PROXY, "");
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(easy, CURLOPT_TIMEOUT_MS, (long)server->timeout);
    curl_easy_setopt(easy, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(easy, CURLOPT_XFERINFOFUNCTION, should_give_up);
    curl_easy_setopt(easy, CURLOPT_XFERINFODATA, server);
}

bool mail_send(const MailServer *server, const Mail *mail, Error *error)
{
    g_autoptr(Lines) headers = headers_of(mail);
    g_autoptr(Lines) recipients = NULL;
    for (char *const *address = mail->to; *address; address++)
        recipients = curl_slist_append(recipients, *address);

    CURL *easy = curl_easy_init();
    curl_mime *body = curl_mime_init(easy);
    add_part(body, &(Attachment){NULL, "text/plain; charset=utf-8", bytes_of(mail->text)});
    for (size_t i = 0; i < mail->attachment_count; i++)
        add_part(body, &mail->attachments[i]);

    char details[CURL_ERROR_SIZE] = "";
    set_server(easy, server);
    curl_easy_setopt(easy, CURLOPT_ERRORBUFFER, details);
    curl_easy_setopt(easy, CURLOPT_MAIL_FROM, mail->from);
    curl_easy_setopt(easy, CURLOPT_MAIL_RCPT, recipients);
    curl_easy_setopt(easy, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(easy, CURLOPT_MIMEPOST, body);
    CURLcode code = curl_easy_perform(easy);
    curl_easy_cleanup(easy);
    curl_mime_free(body);
    return code == CURLE_OK || fail(error, ERROR_UNAVAILABLE, "The mail was not sent: %s",
                                    *details ? details : curl_easy_strerror(code));
}
