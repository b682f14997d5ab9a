#include "base/ticker.h"
#include "net/server_internal.h"

#include <pthread.h>

struct Deadline {
    GList link;
    int socket;
    _Atomic Millis due;
};

struct Deadlines {
    Ticker *ticker;
    pthread_mutex_t lock; /* also keeps a listed socket from being closed, and its number reused */
    GQueue all;
};

static Millis close_overdue(void *context)
{
    Deadlines *deadlines = context;
    Millis now = clock_steady();
    pthread_mutex_lock(&deadlines->lock);
    for (GList *link = deadlines->all.head; link; link = link->next) {
        Deadline *deadline = link->data;
        Millis due = deadline->due;
        if (due && due <= now)
            shutdown(deadline->socket, SHUT_RDWR);
    }
    pthread_mutex_unlock(&deadlines->lock);
    return SECOND;
}

Deadlines *deadlines_new(void)
{
    Deadlines *deadlines = g_new0(Deadlines, 1);
    pthread_mutex_init(&deadlines->lock, NULL);
    deadlines->ticker = ticker_new("http-deadlines", 1, close_overdue, deadlines);
    ticker_start(deadlines->ticker);
    return deadlines;
}

void deadlines_free(Deadlines *deadlines)
{
    ticker_free(deadlines->ticker);
    pthread_mutex_destroy(&deadlines->lock);
    g_free(deadlines);
}

Deadline *deadline_add(Deadlines *deadlines, int socket)
{
    Deadline *deadline = g_new0(Deadline, 1);
    deadline->link.data = deadline;
    deadline->socket = socket;
    pthread_mutex_lock(&deadlines->lock);
    g_queue_push_tail_link(&deadlines->all, &deadline->link);
    pthread_mutex_unlock(&deadlines->lock);
    return deadline;
}

void deadline_set(Deadline *deadline, Millis from_now)
{
    deadline->due = from_now ? clock_steady() + from_now : 0;
}

void deadline_remove(Deadlines *deadlines, Deadline *deadline)
{
    pthread_mutex_lock(&deadlines->lock);
    g_queue_unlink(&deadlines->all, &deadline->link);
    pthread_mutex_unlock(&deadlines->lock);
    g_free(deadline);
}
