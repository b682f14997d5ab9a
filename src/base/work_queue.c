#include "base/work_queue.h"

#include <pthread.h>

enum {
    LINGER_MICROSECONDS = 3000
};

struct WorkQueue {
    WorkQueueConfig config;
    pthread_t *threads;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    GQueue waiting;
    unsigned running;
    bool closed;
};

static bool is_too_small(const WorkQueue *queue)
{
    return queue->running > 0 && queue->waiting.length < queue->config.worthwhile_batch;
}

static void await_work(WorkQueue *queue)
{
    do {
        while (queue->waiting.length == 0 && !queue->closed)
            pthread_cond_wait(&queue->changed, &queue->lock);
        int64_t until = g_get_real_time() + LINGER_MICROSECONDS;
        struct timespec deadline = {until / G_USEC_PER_SEC, until % G_USEC_PER_SEC * 1000};
        while (is_too_small(queue) && !queue->closed &&
               pthread_cond_timedwait(&queue->changed, &queue->lock, &deadline) == 0)
            continue;
    } while (queue->waiting.length == 0 && !queue->closed);
}

static unsigned batch_limit(const WorkQueue *queue)
{
    const WorkQueueConfig *config = &queue->config;
    return config->worthwhile_batch
               ? CLAMP(queue->waiting.length / 2, config->worthwhile_batch, config->max_batch)
               : config->max_batch;
}

static bool take_batch(WorkQueue *queue, GPtrArray *batch)
{
    pthread_mutex_lock(&queue->lock);
    queue->running -= batch->len > 0;
    g_ptr_array_set_size(batch, 0);
    await_work(queue);
    const WorkQueueConfig *config = &queue->config;
    unsigned limit = batch_limit(queue);
    for (size_t weight = 0;
         queue->waiting.length > 0 && batch->len < limit && weight <= config->max_weight;) {
        void *item = g_queue_pop_head(&queue->waiting);
        g_ptr_array_add(batch, item);
        weight += config->weigh ? config->weigh(item) : 0;
    }
    queue->running += batch->len > 0;
    if (queue->waiting.length > 0)
        pthread_cond_signal(&queue->changed);
    pthread_mutex_unlock(&queue->lock);
    return batch->len > 0;
}

static void *work(void *argument)
{
    WorkQueue *queue = argument;
    pthread_setname_np(pthread_self(), queue->config.name);
    g_autoptr(GPtrArray) batch = g_ptr_array_new();
    while (take_batch(queue, batch))
        queue->config.run(batch, queue->config.context);
    return NULL;
}

WorkQueue *work_queue_new(const WorkQueueConfig *config)
{
    WorkQueue *queue = g_new0(WorkQueue, 1);
    queue->config = *config;
    queue->threads = g_new0(pthread_t, config->threads);
    pthread_mutex_init(&queue->lock, NULL);
    pthread_cond_init(&queue->changed, NULL);
    for (unsigned i = 0; i < config->threads; i++) {
        if (pthread_create(&queue->threads[i], NULL, work, queue) != 0)
            g_error("cannot start the %s thread", config->name);
    }
    return queue;
}

bool work_queue_push(WorkQueue *queue, void *item)
{
    pthread_mutex_lock(&queue->lock);
    bool taken = !queue->closed && queue->waiting.length < queue->config.max_waiting;
    if (taken)
        g_queue_push_tail(&queue->waiting, item);
    /* A thread is woken by the first item, and again when the batch is worth running. Waking it for
     * each item in between would only cost time. */
    bool is_news = queue->waiting.length == 1 || !is_too_small(queue);
    pthread_mutex_unlock(&queue->lock);
    if (is_news)
        pthread_cond_signal(&queue->changed);
    return taken;
}

void work_queue_close(WorkQueue *queue)
{
    pthread_mutex_lock(&queue->lock);
    bool was_open = !queue->closed;
    queue->closed = true;
    pthread_cond_broadcast(&queue->changed);
    pthread_mutex_unlock(&queue->lock);
    for (unsigned i = 0; was_open && i < queue->config.threads; i++)
        pthread_join(queue->threads[i], NULL);
}

void work_queue_free(WorkQueue *queue)
{
    work_queue_close(queue);
    pthread_cond_destroy(&queue->changed);
    pthread_mutex_destroy(&queue->lock);
    g_free(queue->threads);
    g_free(queue);
}
