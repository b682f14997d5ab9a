#include "support/database.h"

#include "base/crypto.h"

#include <inttypes.h>

static void ignore_notice(void *context G_GNUC_UNUSED, const char *message G_GNUC_UNUSED)
{
}

Database *database_open(const char *url)
{
    Database *database = keep(g_new0(Database, 1), g_free);
    database->url = url;
    database->connection = keep(PQconnectdb(url), (GDestroyNotify)PQfinish);
    cr_assert(PQstatus(database->connection) == CONNECTION_OK, "%s",
              PQerrorMessage(database->connection));
    database->name = text("%s", PQdb(database->connection));
    PQsetNoticeProcessor(database->connection, ignore_notice, NULL);
    return database;
}

static const char *url_of(const PGconn *server, const char *host, const char *port,
                          const char *name)
{
    g_autofree char *escaped = g_uri_escape_string(host, NULL, false);
    return text("postgresql://%s@%s:%s/%s?sslmode=disable&gssencmode=disable", PQuser(server),
                escaped, port, name);
}

static void drop(void *thing)
{
    const Database *doomed = thing;
    PQclear(PQexec(doomed->connection, text("DROP DATABASE %s (FORCE)", doomed->name)));
}

static Database *copy_of(const char *template)
{
    const char *server_url = g_getenv("CLOSEOUT_TEST_DATABASE");
    cr_assert(server_url, "CLOSEOUT_TEST_DATABASE is not set. Run the tests with tests/run.");
    Database *server = database_open(server_url);
    g_autofree char *unique = random_token("test_", 16);
    server->name = keep(g_ascii_strdown(unique, -1), g_free);
    sql(server, "CREATE DATABASE %s TEMPLATE %s STRATEGY file_copy", server->name, template);
    keep(server, drop);
    const PGconn *link = server->connection;
    return database_open(url_of(link, PQhost(link), PQport(link), server->name));
}

Database *database_new(void)
{
    return copy_of("template1");
}

Database *database_new_migrated(void)
{
    const char *template = g_getenv("CLOSEOUT_TEST_TEMPLATE");
    if (!template)
        return database_new();
    Database *database = copy_of(template);
    /* An installation's ids follow from these times, and no two may share them. */
    sql(database, "UPDATE closeout.migrations SET applied_at = now()");
    return database;
}

const char *database_url_at(const Database *database, const char *host, unsigned port)
{
    return url_of(database->connection, host, text("%u", port), database->name);
}

/* The shift is kept in a sequence, since each new body for the function would make every connection
 * plan its statements again. */
void database_shift_clock(Database *database, Millis ahead)
{
    const char *body = "SELECT clock_timestamp() + "
                       "pg_sequence_last_value('closeout.clock_shift') * interval '1 ms'";
    sql(database,
        "CREATE SEQUENCE IF NOT EXISTS closeout.clock_shift MINVALUE %" PRId64 ";"
        "SELECT setval('closeout.clock_shift', %" PRId64 ")",
        INT64_MIN, ahead);
    if (!same(sql(database, "SELECT prosrc FROM pg_proc WHERE oid = 'closeout.now'::regproc"),
              body))
        sql(database,
            "GRANT SELECT ON closeout.clock_shift TO public;"
            "CREATE OR REPLACE FUNCTION closeout.now() RETURNS timestamptz LANGUAGE sql AS $$%s$$",
            body);
}

const char *sql(Database *database, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *statement = keep(g_strdup_vprintf(format, arguments), g_free);
    va_end(arguments);

    PGresult *result = keep(PQexec(database->connection, statement), (GDestroyNotify)PQclear);
    ExecStatusType status = PQresultStatus(result);
    cr_assert(status == PGRES_TUPLES_OK || status == PGRES_COMMAND_OK, "%s\n%s", statement,
              PQerrorMessage(database->connection));
    return PQntuples(result) > 0 ? PQgetvalue(result, 0, 0) : "";
}
