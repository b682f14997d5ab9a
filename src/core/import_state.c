#include "core/import_state.h"

const char *const import_state_names[] = {"running", "paused", "complete", "failed"};

bool import_may_become(const char *id, Purpose purpose, ImportState current, ImportState wanted,
                       Error *error)
{
    if (purpose != PURPOSE_USER)
        return fail_conflict(error, "import_is_closeouts",
                             "Closeout started %s itself, and only a user's import can be paused "
                             "or resumed.",
                             id);
    if (current == IMPORT_COMPLETE || (current == IMPORT_FAILED && wanted == IMPORT_PAUSED))
        return fail_conflict(error, "import_ended", "%s has ended: it is %s.", id,
                             import_state_names[current]);
    return true;
}
