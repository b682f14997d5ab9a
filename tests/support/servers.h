/* PostgreSQL servers and poolers of a test's own. Each listens on a Unix socket in its folder. */
#pragma once

#include "support/database.h"
#include "support/programs.h"

typedef struct {
    const char *folder; /* holds `data` */
    const char *url;
    Process process;
    int crash_signal;
} Server;

/* A server that is yet to be made, with an empty folder. */
Server *server_new(void);

/* `settings` are lines of postgresql.conf, or NULL. */
void server_start_primary(Server *server, const char *const *settings);
void server_start_standby(Server *server, const Server *primary);

/* Starts one that has ended, and waits until it takes connections. */
void server_resume(Server *server);
void server_crash(Server *server);

/* The path of one of PostgreSQL's programs, such as pg_dump. */
const char *postgresql_program(const char *name);

/* The same database, behind PgBouncer in transaction mode. */
Database *pooler_start(const Database *database);
