/* An object counts as new once, however its import is interrupted. */
#include "support/held.h"
#include "support/mirror.h"
#include "support/payments.h"

Scenario(import_counts, a_pause_with_pages_in_flight_loses_no_new_object, .no_webhooks = true)
{
    given(world->sim, "/sim/seed", "{'type': 'charge', 'count': 5000, 'size': 0}");
    /* The import has split into windows by the time that its pages are held. */
    given(world->sim, "/sim/faults",
          "{'kind': 'delay', 'hold': true, 'path': '/v1/charges', 'skip': 6, 'count': -1}");
    const char *import = start_import(world, "'path': '/v1/charges'");
    wait_until(reads_of(world, "/v1/charges") >= 8);
    given(world->api, text("%s/pause", import), "{}");
    call(world->sim, "DELETE", "/sim/faults", NULL);
    release_held(world);
    wait_until(strstr(replica_log(world->replica), "lease ended"));
    expect_sql(world->database, at(get(world->api, "%s", import), "new"),
               "SELECT count(*) FROM closeout.objects");

    given(world->api, text("%s/resume", import), "{}");
    expect(await_import(world, import), 200,
           "{'objects': 5000, 'new': 5000, 'changed': 0, 'unchanged': 0}");
    cr_assert_null(strstr(replica_log(world->replica), "a commit failed"));
}
