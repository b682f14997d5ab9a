/* Apart from committer.h, so that a test which holds up every writer can include it. */
#pragma once

enum {
    COMMITTER_WRITERS = 2, /* how many batches can be under way at once */
};
