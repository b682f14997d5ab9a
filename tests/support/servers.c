#include "support/servers.h"

#include <glob.h>
#include <signal.h>
#include <unistd.h>

/* Neither PostgreSQL nor PgBouncer will run as root. */
static const struct passwd *owner(void)
{
    return geteuid() == 0 ? getpwnam("postgres") : NULL;
}

static void server_free(void *thing)
{
    Server *server = thing;
    server_crash(server);
    remove_tree(server->folder);
    g_free(server);
}

Server *server_new(void)
{
    /* Not a scratch path: its owner must reach it, and a socket's path must be short. */
    const char *folder = g_mkdtemp((char *)text("/tmp/closeout-pg-XXXXXX"));
    const struct passwd *user = owner();
    cr_assert(folder && (!user || chown(folder, user->pw_uid, user->pw_gid) == 0));
    const char *url = text("host=%s port=5432 user=postgres dbname=postgres", folder);
    Server *server =
        keep(g_memdup2(&(Server){folder, url, {0}, SIGQUIT}, sizeof(Server)), server_free);
    show_on_failure(text("%s/log", folder));
    return server;
}

const char *postgresql_program(const char *name)
{
    glob_t found;
    bool is_debian = glob(text("/usr/lib/postgresql/*/bin/%s", name), 0, NULL, &found) == 0;
    const char *path = text("%s", is_debian ? found.gl_pathv[found.gl_pathc - 1] : name);
    globfree(&found);
    return path;
}

static void spawn(Server *server, const char *const *argv)
{
    Error error = {0};
    const char *log = text("%s/log", server->folder);
    ProcessConfig config = {.argv = argv,
                            .output = log,
                            .errors = log,
                            .folder = server->folder,
                            .user = owner(),
                            .orphan_signal = server->crash_signal};
    cr_assert(process_start(&server->process, &config, &error), "%s", error.message);
}

static void prepare(Server *server, const char *const *argv)
{
    spawn(server, argv);
    cr_assert(process_wait(&server->process, PATIENCE) && server->process.status == 0, "%s failed",
              argv[0]);
}

static void write_in(const Server *server, const char *name, const char *content)
{
    cr_assert(g_file_set_contents_full(text("%s/%s", server->folder, name), content, -1,
                                       G_FILE_SET_CONTENTS_CONSISTENT, 0644, NULL));
}

void server_resume(Server *server)
{
    spawn(server, LIST(postgresql_program("postgres"), "-D", "data", "-k", server->folder, "-p",
                       "5432", "-h", "", "-F", "-B", "16MB"));
    wait_until(PQping(server->url) == PQPING_OK);
}

void server_crash(Server *server)
{
    process_stop(&server->process, server->crash_signal, PATIENCE);
}

void server_start_primary(Server *server, const char *const *settings)
{
    prepare(server,
            LIST(postgresql_program("initdb"), "--no-sync", "--auth=trust", "--username=postgres",
                 "--encoding=UTF8", "--locale=C", "--wal-segsize=1", "data"));
    g_autofree char *lines = g_strjoinv("\n", (char **)joined(settings, LIST("")));
    write_in(server, "data/postgresql.auto.conf", lines);
    server_resume(server);
}

void server_start_standby(Server *server, const Server *primary)
{
    prepare(server, LIST(postgresql_program("pg_basebackup"), "--no-sync", "--checkpoint=fast",
                         "--write-recovery-conf", "--pgdata=data", "--dbname", primary->url));
    server_resume(server);
}

Database *pooler_start(const Database *database)
{
    const PGconn *direct = database->connection;
    Server *pooler = server_new();
    pooler->crash_signal = SIGKILL; /* it has no children to end, and may ignore SIGQUIT */
    /* Round robin, so that whatever relies on keeping its session fails at once. */
    write_in(pooler, "pgbouncer.ini",
             text("[databases]\n* = host=%s port=%s user=%s\n"
                  "[pgbouncer]\nunix_socket_dir = %s\nlisten_port = 5432\nauth_type = any\n"
                  "pool_mode = transaction\nserver_round_robin = 1\nmax_client_conn = 200\n"
                  "log_connections = 0\nlog_disconnections = 0\n",
                  PQhost(direct), PQport(direct), PQuser(direct), pooler->folder));
    const char *debians = "/usr/sbin/pgbouncer";
    spawn(pooler, LIST(access(debians, X_OK) == 0 ? debians : "pgbouncer", "pgbouncer.ini"));
    const char *url = database_url_at(database, pooler->folder, 5432);
    wait_until(PQping(url) == PQPING_OK);
    return database_open(url);
}
