/* A bounded queue whose threads each take whatever has piled up, to a limit, as one batch. */
#pragma once

#include "base/bytes.h"

typedef struct WorkQueue WorkQueue;

typedef struct {
    const char *name; /* of its threads; 15 characters at most */
    unsigned threads;
    unsigned max_batch;
    unsigned max_waiting;
    void (*run)(GPtrArray *batch, void *context);
    void *context;
    /* Optional: a batch takes no more items once they weigh over `max_weight`. */
    size_t (*weigh)(const void *item);
    size_t max_weight;
    /* Optional. Much of a batch's cost is the same at any size, so while one batch runs, the next
     * waits a moment to reach this size. Above this size, a batch takes only half of what waits, so
     * that the threads do not all finish together and then all sit idle. */
    unsigned worthwhile_batch;
} WorkQueueConfig;

WorkQueue *work_queue_new(const WorkQueueConfig *config);

/* False when the queue is full or closed: the item is then still the caller's. */
bool work_queue_push(WorkQueue *queue, void *item);

/* Refuses new items, and returns once the rest have run. */
void work_queue_close(WorkQueue *queue);
void work_queue_free(WorkQueue *queue);
