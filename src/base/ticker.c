#include "base/ticker.h"

#include <glib.h>
#include <pthread.h>

struct Ticker {
    const char *name;
    Tick tick;
    void *context;
    pthread_t *threads;
    unsigned thread_count, running;
    pthread_mutex_t lock;
    pthread_cond_t woken, stopped;
    bool wake_pending, stopping;
};

/* Waits until the time is up, the ticker stops or, if `wakeable`, someone wakes it. */
static bool rest(Ticker *ticker, Millis duration, bool wakeable)
{
    Millis until = clock_steady() + duration;
    struct timespec deadline = {until / SECOND, until % SECOND * 1000000};
    pthread_cond_t *signal = wakeable ? &ticker->woken : &ticker->stopped;

    pthread_mutex_lock(&ticker->lock);
    while (duration > 0 && !ticker->stopping && !(wakeable && ticker->wake_pending) &&
           pthread_cond_timedwait(signal, &ticker->lock, &deadline) == 0)
        continue;
    if (wakeable && duration > 0)
        ticker->wake_pending = false;
    bool go_on = !ticker->stopping;
    pthread_mutex_unlock(&ticker->lock);
    return go_on;
}

static void *run(void *argument)
{
    Ticker *ticker = argument;
    pthread_setname_np(pthread_self(), ticker->name);
    for (Millis pause = 0; rest(ticker, pause, true);)
        pause = ticker->tick(ticker->context);
    return NULL;
}

Ticker *ticker_new(const char *name, unsigned threads, Tick tick, void *context)
{
    Ticker *ticker = g_new0(Ticker, 1);
    *ticker = (Ticker){.name = name, .tick = tick, .context = context, .thread_count = threads};
    ticker->threads = g_new0(pthread_t, threads);

    pthread_condattr_t steady;
    pthread_condattr_init(&steady);
    pthread_condattr_setclock(&steady, CLOCK_MONOTONIC);
    pthread_cond_init(&ticker->woken, &steady);
    pthread_cond_init(&ticker->stopped, &steady);
    pthread_condattr_destroy(&steady);
    pthread_mutex_init(&ticker->lock, NULL);
    return ticker;
}

void ticker_start(Ticker *ticker)
{
    for (; ticker->running < ticker->thread_count; ticker->running++) {
        if (pthread_create(&ticker->threads[ticker->running], NULL, run, ticker) != 0)
            g_error("cannot start the %s thread", ticker->name);
    }
}

void ticker_wake(Ticker *ticker)
{
    pthread_mutex_lock(&ticker->lock);
    ticker->wake_pending = true;
    pthread_mutex_unlock(&ticker->lock);
    pthread_cond_signal(&ticker->woken);
}

bool ticker_sleep(Ticker *ticker, Millis duration)
{
    return rest(ticker, duration, false);
}

void ticker_stop(Ticker *ticker)
{
    pthread_mutex_lock(&ticker->lock);
    ticker->stopping = true;
    pthread_cond_broadcast(&ticker->woken);
    pthread_cond_broadcast(&ticker->stopped);
    pthread_mutex_unlock(&ticker->lock);
}

void ticker_join(Ticker *ticker)
{
    ticker_stop(ticker);
    while (ticker->running > 0)
        pthread_join(ticker->threads[--ticker->running], NULL);
}

void ticker_free(Ticker *ticker)
{
    ticker_join(ticker);
    pthread_cond_destroy(&ticker->woken);
    pthread_cond_destroy(&ticker->stopped);
    pthread_mutex_destroy(&ticker->lock);
    g_free(ticker->threads);
    g_free(ticker);
}
