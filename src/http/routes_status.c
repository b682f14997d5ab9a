#include "access/identity.h"
#include "base/json_write.h"
#include "core/money.h"
#include "http/api.h"
#include "service/scheduler.h"
#include "sync/pacing.h"
#include "sync/recurring_reads.h"

static void put_allowance(GString *out, const char *name, Allowance allowance)
{
    json_begin_object(out, name);
    json_put_int(out, "budget", allowance.budget);
    json_put_int(out, "used", allowance.used);
    json_begin_array(out, "held_back");
    for (int purpose = 0; purpose < PURPOSE_COUNT; purpose++) {
        if (!(allowance.allowed & PURPOSE_BIT(purpose)))
            json_put_string(out, NULL, purpose_names[purpose]);
    }
    json_end_array(out);
    json_end_object(out);
}

static void put_decimals(GString *out)
{
    const CurrencyDecimals *row = currency_decimals;
    json_begin_object(out, "decimals");
    for (; row->currency; row++)
        json_put_int(out, row->currency, row->decimals);
    json_put_int(out, "default", row->decimals);
    json_end_object(out);
}

static GString *get_status(ApiCall *call, Db *db, Error *error)
{
    Service *service = call->service;
    g_autoptr(GPtrArray) watched = schedules_watched_types();
    const DbRows *summary = db_query(db, SQL_STATUS_SUMMARY, DB_ARGS(db_texts(watched)), error);
    if (!summary)
        return NULL;
    GString *out = json_new_object();
    json_put_string(out, "object", "status");
    json_put_string(out, "version", CLOSEOUT_VERSION);
    json_put_time(out, "now", clock_now());
    json_put_bool(out, "key_checked", identity_credentials(service->identity)->checked);
    json_begin_object(out, "caller");
    json_put_string(out, "name", call->caller.name);
    json_put_string(out, "role", role_names[call->caller.role]);
    json_end_object(out);
    db_put_columns(out, summary, 0);
    put_allowance(out, "reads", pacing_allowance(service->pacing, false));
    put_allowance(out, "connected_reads", pacing_allowance(service->pacing, true));
    put_decimals(out);
    return json_end_object(out);
}

const ApiRoute status_routes[] = {{"GET", "/v1/status", ROLE_READ,
                                   "What is open, and how the service is doing", NULL,
                                   .query = get_status},
                                  {0}};

static bool get_health(ApiCall *call, Error *error)
{
    (void)error;
    api_respond_json(call, 200, g_string_new("{\"status\":\"ok\"}"));
    return true;
}

static bool get_readiness(ApiCall *call, Error *error)
{
    return scheduler_sees_database(call->service->scheduler)
               ? get_health(call, error)
               : fail(error, ERROR_UNAVAILABLE, "The database is away.");
}

const ApiRoute health_routes[] = {
    {"GET", "/healthz", ROLE_ANYONE, "Whether the process is alive", NULL, .start = get_health},
    {"GET", "/readyz", ROLE_ANYONE, "Whether it can commit", NULL, .start = get_readiness},
    {0}};
