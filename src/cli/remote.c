#include "cli/remote.h"

#include "base/json_text.h"
#include "base/json_write.h"
#include "cli/certificate_facts.h"
#include "net/client.h"
#include "stripe/form.h"

/* A report over millions of operations takes a while. */
#define POST_TIMEOUT (30 * MINUTE)
#define GET_TIMEOUT MINUTE
#define PAGE_SIZE "100"

enum {
    MAX_ANSWER_SIZE = 256 * 1024 * 1024,
};

struct Remote {
    char *url;
    GPtrArray *headers;
    HttpClient *http;
};

Remote *remote_new(const char *url, const char *token, const char *ca_file,
                   const char *pinned_certificate, Error *error)
{
    g_autofree char *pin = pinned_certificate ? certificate_pin(pinned_certificate, error) : NULL;
    if (pinned_certificate && !pin)
        return NULL;
    Remote *remote = g_new(Remote, 1);
    remote->url = g_strndup(url, strlen(url) - g_str_has_suffix(url, "/"));
    remote->headers = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(remote->headers, g_strconcat("Authorization: Bearer ", token, NULL));
    g_ptr_array_add(remote->headers, g_strdup("Content-Type: application/json"));
    remote->http = http_client_new(
        &(HttpClientConfig){.ca_file = ca_file, .max_reply = MAX_ANSWER_SIZE, .pinned_key = pin});
    return remote;
}

void remote_free(Remote *remote)
{
    http_client_close(remote->http, 0);
    http_client_free(remote->http);
    g_ptr_array_unref(remote->headers);
    g_free(remote->url);
    g_free(remote);
}

Answer *answer_new(GString *text)
{
    Answer *answer = g_new(Answer, 1);
    *answer = (Answer){text, json_parse(bytes_in(text))};
    return answer;
}

void answer_free(Answer *answer)
{
    g_string_free(answer->text, true);
    cJSON_Delete(answer->json);
    g_free(answer);
}

Bytes answer_items(const Answer *list)
{
    return json_text_member(bytes_in(list->text), "data");
}

static bool explain(const Remote *remote, const HttpCall *call, const HttpReply *reply,
                    Error *error)
{
    if (reply->delivery == HTTP_NOT_SENT)
        return fail(error, ERROR_UNAVAILABLE,
                    "Cannot reach Closeout at %s (%s). Start it with `closeout serve`, or give "
                    "its address with --url.",
                    remote->url, reply->failure);
    if (reply->delivery == HTTP_LOST)
        return fail(error, ERROR_UNAVAILABLE, "Closeout at %s did not answer (%s).%s", remote->url,
                    reply->failure,
                    same(call->method, "POST") ? " It may have done what was asked." : "");

    g_autoptr(cJSON) body = json_parse(bytes_in(reply->body));
    const char *message = json_string(json_get(body, "error"), "message");
    ErrorKind kind = reply->status >= 502 ? ERROR_UNAVAILABLE : ERROR_CONFLICT;
    if (!message)
        return fail(error, kind, "%s answered %u, and does not seem to be Closeout's API.",
                    remote->url, reply->status);
    if (reply->status == 401)
        return fail(error, kind, "%s Set CLOSEOUT_API_TOKEN to one that %s takes.", message,
                    remote->url);
    if (reply->status == 400 || reply->status == 404)
        kind = reply->status == 400 ? ERROR_INVALID : ERROR_NOT_FOUND;
    return fail(error, kind, "%s", message);
}

static Answer *ask(Remote *remote, HttpCall call, const char *path, const char *id,
                   const GString *query, Error *error)
{
    g_autofree char *segment = g_uri_escape_string(id ? id : "", NULL, false);
    g_autoptr(GString) url = g_string_new(path);
    g_string_replace(url, "*", segment, 1);
    g_string_prepend(url, remote->url);
    if (query && query->len)
        g_string_append_printf(url, "?%s", query->str);
    call.url = url->str;
    call.headers = remote->headers;

    g_autoptr(HttpReply) reply = http_client_call(remote->http, &call);
    if (reply->status / 100 == 2)
        return answer_new(g_string_new_len(reply->body->str, (gssize)reply->body->len));
    explain(remote, &call, reply, error);
    return NULL;
}

Answer *remote_get(Remote *remote, const char *path, const char *id, const GString *query,
                   Error *error)
{
    return ask(remote, (HttpCall){"GET", .timeout = GET_TIMEOUT}, path, id, query, error);
}

Answer *remote_post(Remote *remote, const char *path, const char *id, GString *body, Error *error)
{
    g_autoptr(GString) json = json_end_object(body ? body : json_new_object());
    HttpCall call = {"POST", .body = bytes_in(json), .timeout = POST_TIMEOUT};
    return ask(remote, call, path, id, NULL, error);
}

typedef struct {
    GString *out;
    char *cursor;
    int64_t count;
    bool has_more;
} Gathered;

static bool gather_page(Remote *remote, const Listing *listing, Gathered *gathered, Error *error)
{
    g_autoptr(GString) query = g_string_new(listing->filters ? listing->filters->str : NULL);
    form_add(query, "limit", PAGE_SIZE);
    if (gathered->cursor)
        form_add(query, "starting_after", gathered->cursor);
    g_autoptr(Answer) page = remote_get(remote, listing->path, listing->id, query, error);
    if (!page)
        return false;

    JsonScanner texts = json_text_elements(answer_items(page));
    gathered->has_more = json_is_true(page->json, "has_more");
    const cJSON *item;
    cJSON_ArrayForEach (item, json_get(page->json, "data")) {
        bool too_old = listing->oldest && g_strcmp0(json_string(item, "id"), listing->oldest) < 0;
        if (too_old || (listing->limit && gathered->count == listing->limit)) {
            gathered->has_more = !too_old;
            break;
        }
        json_put_raw(gathered->out, NULL, json_text_next(&texts));
        g_free(gathered->cursor);
        gathered->cursor = g_strdup(json_string(item, "id"));
        gathered->count++;
    }
    return true;
}

Answer *remote_list(Remote *remote, const Listing *listing, Error *error)
{
    g_autoptr(GString) out = json_new_object();
    json_put_string(out, "object", "list");
    json_begin_array(out, "data");
    Gathered gathered = {out, g_strdup(listing->starting_after), .has_more = true};
    bool answered = true;
    while (answered && gathered.has_more && (!listing->limit || gathered.count < listing->limit))
        answered = gather_page(remote, listing, &gathered, error);
    g_free(gathered.cursor);
    json_end_array(out);
    json_put_bool(out, "has_more", gathered.has_more);
    return answered ? answer_new(json_end_object(g_steal_pointer(&out))) : NULL;
}
