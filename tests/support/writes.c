#include "support/writes.h"

static void writes_free(void *thing)
{
    Writes *writes = thing;
    g_ptr_array_unref(writes->open);
    g_string_free(writes->acknowledged, true);
    g_free(writes);
}

Writes *writes_new(const World *world)
{
    Writes writes = {world, "", g_ptr_array_new(), .acknowledged = g_string_new(NULL)};
    return keep(g_memdup2(&writes, sizeof writes), writes_free);
}

Pending *begin_write(const Writes *writes, unsigned number)
{
    if (number % 2)
        return begin_call(writes->world->api, "POST", "/v1/operations",
                          json("{'reference': 'write_%u', 'path': '/v1/customers',"
                               " 'params': {'description': '%s'}}",
                               number, writes->padding));
    const char *event = json("{'id': 'write_%u', 'type': 'customer.created', 'created': 1700000000,"
                             " 'data': {'object': {'id': 'cus_%u', 'object': 'customer',"
                             " 'description': '%s'}}}",
                             number, number, writes->padding);
    return begin_webhook(writes->world->webhook, event);
}

void writes_begin(Writes *writes, unsigned count)
{
    while (count-- > 0)
        g_ptr_array_add(writes->open, begin_write(writes, writes->begun++));
}

bool writes_finish(Writes *writes)
{
    unsigned refused_before = writes->refused;
    unsigned number = writes->begun - writes->open->len;
    EACH (Pending, pending, writes->open) {
        const Reply *reply = finish_call(pending);
        if (reply->status / 100 == 2) {
            g_string_append_printf(writes->acknowledged, "write_%u ", number);
            writes->accepted++;
        } else {
            cr_assert_eq(reply->status, 503, "Write %u gave %u: %s", number, reply->status,
                         reply->body);
            writes->refused++;
        }
        number++;
    }
    g_ptr_array_set_size(writes->open, 0);
    return writes->refused == refused_before;
}

bool writes_send(Writes *writes, unsigned count)
{
    writes_begin(writes, count);
    return writes_finish(writes);
}

void expect_none_lost(const Writes *writes, Database *database)
{
    cr_assert_gt(writes->accepted, 0);
    expect_sql(database, text("%u", writes->accepted),
               "SELECT count(*) FROM (SELECT id FROM closeout.events"
               " UNION ALL SELECT reference FROM closeout.operations) AS stored"
               " WHERE id = ANY (string_to_array('%s', ' '))",
               writes->acknowledged->str);
}
