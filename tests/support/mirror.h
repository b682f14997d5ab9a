/* Imports, and holding the mirror against the simulator. */
#pragma once

#include "support/world.h"

/* The arguments are the members of the request. Gives the API's path for the import. */
#define start_import(world, ...) \
    import_path(given((world)->api, "/v1/imports", "{%s}", json(__VA_ARGS__)))
const char *import_path(const Reply *import);

#define await_import(world, path) eventually((world)->api, path, "{'state': 'complete'}")

/* The first difference between the live objects of a type here and there, or NULL. */
const char *mirror_difference(World *world, const char *type);

#define expect_mirrored(world, type)                              \
    do {                                                          \
        const char *difference_ = mirror_difference(world, type); \
        cr_assert(!difference_, "%s", difference_);               \
    } while (0)

/* Waits for a run of each of the account's own schedules that began after this call, and for those
 * of connected accounts that are due. */
void run_schedules(World *world, Millis by_advancing);
