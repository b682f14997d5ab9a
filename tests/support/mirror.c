#include "support/mirror.h"

#include <inttypes.h>

const char *import_path(const Reply *import)
{
    return text("/v1/imports/%s", at(import, "id"));
}

const char *mirror_difference(World *world, const char *type)
{
    const Reply *source = get(world->sim, "/sim/objects?type=%s", type);
    cr_assert(number_at(source, "total") > 0 && same(at(source, "has_more"), "false"));
    const char *difference =
        sql(world->database,
            "SELECT coalesce(theirs ->> 'id', id) || ': ' || coalesce(theirs::text, 'none') || ' "
            "is stored as ' "
            "|| coalesce(data::text, 'none') "
            "FROM jsonb_array_elements($json$%s$json$::jsonb -> 'data') theirs "
            "FULL JOIN (SELECT * FROM closeout.objects WHERE type = '%s' AND NOT deleted) ours ON "
            "id = theirs ->> 'id' "
            "WHERE theirs - 'client_secret' IS DISTINCT FROM data - 'client_secret' LIMIT 1",
            source->body, type);
    return *difference ? difference : NULL;
}

void run_schedules(World *world, Millis by_advancing)
{
    int64_t target = world_now(world) + by_advancing / SECOND;
    advance_time(world, by_advancing);
    eventually_sql(
        world->database, "t",
        "SELECT bool_and(scheduled AND import_id IS NULL AND next_run > closeout.now() AND "
        "(account <> '' OR closeout.unix(last_run) >= %" PRId64
        ")) FROM closeout.schedules JOIN closeout.accounts ON id = account",
        target);
}
