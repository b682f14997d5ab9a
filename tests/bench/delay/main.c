/* Puts a server on loopback further away: a TCP proxy that holds back every reply for a fixed time.
 * It is in C because Node's timers cannot measure less than a millisecond. */
#include <arpa/inet.h>
#include <glib.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <unistd.h>

typedef struct {
    gint64 due;
    size_t size;
    char data[];
} Chunk;

typedef struct {
    int client, server;
    gint64 delay;
} Link;

static struct sockaddr_in loopback(guint64 port)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

/* Waits for `from` to be readable, but only until `next`, if there is one, is due. */
static bool await_input(int from, const Chunk *next)
{
    gint64 wait = next ? MAX(0, next->due - g_get_monotonic_time()) : 0;
    struct timespec limit = {wait / G_USEC_PER_SEC, wait % G_USEC_PER_SEC * 1000};
    return ppoll(&(struct pollfd){.fd = from, .events = POLLIN}, 1, next ? &limit : NULL, NULL) > 0;
}

static bool take_input(int from, gint64 delay, GQueue *held)
{
    char buffer[65536];
    ssize_t size = read(from, buffer, sizeof buffer);
    if (size <= 0)
        return false;
    Chunk *chunk = g_malloc(sizeof *chunk + (size_t)size);
    *chunk = (Chunk){.due = g_get_monotonic_time() + delay, .size = (size_t)size};
    memcpy(chunk->data, buffer, chunk->size);
    g_queue_push_tail(held, chunk);
    return true;
}

static void forward(int from, int to, gint64 delay)
{
    GQueue held = G_QUEUE_INIT;
    while (from >= 0 || held.length > 0) {
        const Chunk *next = g_queue_peek_head(&held);
        if (next && next->due <= g_get_monotonic_time()) {
            if (send(to, next->data, next->size, MSG_NOSIGNAL) != (ssize_t)next->size)
                break;
            g_free(g_queue_pop_head(&held));
        } else if (await_input(from, next) && !take_input(from, delay, &held)) {
            from = -1; /* which ppoll ignores, while what is still held goes out */
        }
    }
    g_queue_clear_full(&held, g_free);
    shutdown(to, SHUT_WR);
}

static void *forward_requests(void *data)
{
    const Link *link = data;
    forward(link->client, link->server, 0);
    return NULL;
}

static void *serve(void *data)
{
    g_autofree Link *link = data;
    setsockopt(link->client, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    setsockopt(link->server, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    GThread *requests = g_thread_new("requests", forward_requests, link);
    forward(link->server, link->client, link->delay);
    g_thread_join(requests);
    close(link->client);
    close(link->server);
    return NULL;
}

static int failed(const char *what)
{
    perror(what);
    return 1;
}

int main(int argc, char **argv)
{
    guint64 port, server_port, delay;
    if (argc != 4 || !g_ascii_string_to_unsigned(argv[1], 10, 1, UINT16_MAX, &port, NULL) ||
        !g_ascii_string_to_unsigned(argv[2], 10, 1, UINT16_MAX, &server_port, NULL) ||
        !g_ascii_string_to_unsigned(argv[3], 10, 0, G_USEC_PER_SEC, &delay, NULL)) {
        (void)fputs("Usage: closeout-delay PORT SERVER_PORT MICROSECONDS\n", stderr);
        return 2;
    }
    /* By default the kernel may end each wait 50 microseconds late. */
    prctl(PR_SET_TIMERSLACK, 1);

    struct sockaddr_in own = loopback(port), server = loopback(server_port);
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (listener < 0 || bind(listener, (struct sockaddr *)&own, sizeof own) != 0 ||
        listen(listener, SOMAXCONN) != 0)
        return failed("Cannot listen");
    for (;;) {
        Link link = {accept(listener, NULL, NULL), socket(AF_INET, SOCK_STREAM, 0), (gint64)delay};
        if (link.client < 0 || link.server < 0 ||
            connect(link.server, (struct sockaddr *)&server, sizeof server) != 0)
            return failed("Cannot pass a connection on");
        g_thread_unref(g_thread_new("replies", serve, g_memdup2(&link, sizeof link)));
    }
}
