#include "http/gateway_replies.h"

#include "base/json.h"
#include "base/json_write.h"
#include "http/errors.h"

bool gateway_is_hop_header(const char *name)
{
    /* Without Accept-Encoding the reply is plain, and can be read on its way through. */
    static const char *const names[] = {"Accept-Encoding",
                                        "Connection",
                                        "Content-Length",
                                        "Expect",
                                        "Host",
                                        "Keep-Alive",
                                        "Proxy-Authorization",
                                        "Proxy-Connection",
                                        "TE",
                                        "Trailer",
                                        "Transfer-Encoding",
                                        "Upgrade"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (g_ascii_strcasecmp(name, names[i]) == 0)
            return true;
    }
    return false;
}

static GString *stripe_shaped(unsigned status, const char *code, const char *message,
                              const char *param)
{
    g_autofree char *signed_message = g_strconcat("Closeout: ", message, NULL);
    GString *out = error_begin_json(code, signed_message, param);
    json_put_string(out, "type", status >= 500 ? "api_error" : "invalid_request_error");
    return json_end_object(json_end_object(out));
}

GString *gateway_refusal(unsigned status, const char *code, const char *message)
{
    return stripe_shaped(status, code, message, NULL);
}

static void refuse(HttpRequest *request, unsigned status, const char *code, const char *message,
                   const char *param)
{
    http_add_header(request, "Stripe-Should-Retry", status >= 500 ? "true" : "false");
    http_respond_json(request, status, stripe_shaped(status, code, message, param));
}

void gateway_fail(HttpRequest *request, const Error *error)
{
    refuse(request, same(error->code, "wrong_key") ? 401 : error_status(error), error_code(error),
           error->message, error->param);
}

static void copy_headers(HttpRequest *request, const HttpReply *reply)
{
    EACH (const HttpHeader, header, reply->headers) {
        if (!gateway_is_hop_header(header->name))
            http_add_header(request, header->name, header->value);
    }
}

void gateway_relay(HttpRequest *request, const HttpReply *reply)
{
    if (reply->delivery == HTTP_ANSWERED) {
        copy_headers(request, reply);
        http_respond(request, reply->status, NULL,
                     g_string_new_len(reply->body->str, (gssize)reply->body->len));
        return;
    }
    bool lost = reply->delivery == HTTP_LOST;
    g_autofree char *message = g_strdup_printf(
        "%s (%s).%s", lost ? "Stripe's reply was lost" : "Stripe could not be reached",
        reply->failure,
        lost ? " The call may have run: repeat it only with the same key or reference." : "");
    refuse(request, lost ? 504 : 502, lost ? "reply_lost" : "stripe_unreachable", message, NULL);
}

static bool tried_to_pay(const Operation *operation)
{
    if (operation->kind == CALL_COLLECT)
        return operation->result != RESULT_SUCCEEDED;
    return operation->kind == CALL_CREATE &&
           (same(operation->object_type, "charge") || operation->confirms);
}

/* The 402 that Stripe gives for a declined card, or NULL. It goes by the object just read, since a
 * buyer may have paid the intent after the operation's `result` was stored. */
static GString *decline_in(const Operation *operation, const HttpReply *reply, const cJSON *object)
{
    const cJSON *last = json_get(object, "last_payment_error");
    if (!cJSON_IsObject(last))
        last = json_get(object, "last_setup_error");
    bool failed_charge = same(json_string(object, "status"), "failed");
    if (!tried_to_pay(operation) || (!cJSON_IsObject(last) && !failed_charge))
        return NULL;

    GString *out = json_new_object();
    json_begin_object(out, "error");
    if (failed_charge) {
        json_put_string(out, "type", "card_error");
        json_put_string(out, "code", json_string(object, "failure_code"));
        json_put_string(out, "message", json_string(object, "failure_message"));
        json_put_string(out, "charge", operation->object_id);
    } else {
        for (const cJSON *member = last->child; member; member = member->next) {
            if (cJSON_IsString(member))
                json_put_string(out, member->string, member->valuestring);
        }
        json_put_raw(out, operation->object_type, bytes_in(reply->body));
    }
    return json_end_object(json_end_object(out));
}

/* An app takes a 200 for success. So a declined payment gets a 402, as it would from Stripe. */
void gateway_relay_object(HttpRequest *request, const Operation *operation, const HttpReply *reply)
{
    g_autoptr(cJSON) object = reply->status == 200 ? json_parse(bytes_in(reply->body)) : NULL;
    GString *decline = object ? decline_in(operation, reply, object) : NULL;
    const char *status = json_string(object, "status");
    bool unpaid_invoice = operation->kind == CALL_COLLECT &&
                          same(operation->object_type, "invoice") && !same(status, "paid");
    /* A later update clears an intent's last error, and an invoice has none. */
    bool payment_failed =
        tried_to_pay(operation) && (same(status, "requires_payment_method") ||
                                    same(status, "canceled") || same(status, "void"));
    bool untried =
        operation_is_half_done(operation) && operation->result == RESULT_PROCESSING &&
        (same(status, "requires_payment_method") || same(status, "requires_confirmation"));
    http_add_header(request, "Idempotent-Replayed", "true");
    if (decline) {
        copy_headers(request, reply);
        http_respond(request, 402, NULL, decline);
    } else if (untried) {
        g_autofree char *reason = operation_reason(operation, clock_now());
        refuse(request, 409, "operation_unresolved", reason, NULL);
    } else if (payment_failed ||
               (operation->result == RESULT_FAILED && operation->kind != CALL_CREATE)) {
        refuse(request, 402, "payment_failed", "The call has run, and has failed.", NULL);
    } else if (!object || unpaid_invoice) {
        /* Relaying the read's own error would tell the caller that its call had failed. */
        g_autofree char *message =
            g_strdup_printf("The call has run, on %s, but how it ended cannot be read just now.",
                            operation->object_id);
        refuse(request, 502, "outcome_unreadable", message, NULL);
    } else {
        gateway_relay(request, reply);
    }
}
