/* The API says what can be asked for, and takes or refuses it accordingly. */
#include "support/payments.h"

Scenario(allowed_actions, an_operations_follow_its_state)
{
    const char *path = text("/v1/operations/%s", unknown_payment(world, "lost", 700, "usd"));
    expect(get(world->api, "%s", path), 200,
           "{'at_risk': true, 'actions': ['recheck', 'executed', 'absent', 'allow_replacement']}");
    expect(
        post(world->api, text("%s/decisions", path), "{'decision': 'absent', 'reason': 'Seen.'}"),
        200, "{'at_risk': false, 'actions': ['executed', 'absent']}");
    expect(post(world->api, text("%s/recheck", path), "{}"), 409,
           "{'error.code': 'operation_settled'}");

    const Reply *paid = send_payment(world, "paid", "");
    expect(paid, 201, "{'result': 'succeeded', 'actions': ['allow_replacement']}");
    expect(post(world->api, path_of(paid, "/decisions"), "{'decision': 'absent', 'reason': 'No.'}"),
           409, "{'error.code': 'operation_settled'}");
    expect(post(world->api, path_of(paid, "/decisions"),
                "{'decision': 'allow_replacement', 'reason': 'Again.', 'version': %s}",
                at(current(world, paid), "version")),
           200, "{'actions': []}");

    expect(send_call(world, "declined", "/v1/payment_intents", ", 'params': " DECLINED_PAYMENT),
           201, "{'result': 'failed', 'actions': []}");
}

Scenario(allowed_actions, a_list_offers_a_bulk_decision_only_for_its_filters)
{
    static const char offered[] = "{'actions': ['decide_many']}";
    expect(get(world->api, "/v1/operations?state=unknown"), 200, offered);
    expect(get(world->api, "/v1/operations?needs_decision=true&path=/v1/refunds"), 200, offered);
    const char *const *others = LIST("", "state=executed", "needs_decision=false",
                                     "state=unknown&q=op_1", "state=unknown&reference=a");
    for (const char *const *query = others; *query; query++)
        expect(get(world->api, "/v1/operations?%s", *query), 200, "{'actions': []}");
}

Scenario(allowed_actions, only_a_users_unfinished_import_can_be_paused_or_resumed)
{
    given(world->sim, "/sim/faults",
          "{'path': '/v1/coupons', 'kind': 'drop_request', 'count': -1}");
    const Reply *stuck = post(world->api, "/v1/imports", "{'path': '/v1/coupons'}");
    expect(stuck, 201, "{'actions': ['pause']}");
    expect(post(world->api, text("/v1/imports/%s/pause", at(stuck, "id")), "{}"), 200,
           "{'actions': ['resume']}");

    const Reply *quick = post(world->api, "/v1/imports", "{'path': '/v1/customers'}");
    eventually(world->api, text("/v1/imports/%s", at(quick, "id")),
               "{'state': 'complete', 'actions': []}");

    sql(world->database, "UPDATE closeout.imports SET purpose = 'scheduled' WHERE id = '%s'",
        at(stuck, "id"));
    expect(get(world->api, "/v1/imports/%s", at(stuck, "id")), 200,
           "{'state': 'paused', 'actions': []}");
}
