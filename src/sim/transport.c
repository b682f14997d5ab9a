#include "sim/transport.h"

#include "net/server_raw.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

Millis transport_age(const HttpRequest *request)
{
    struct tcp_info info = {0};
    getsockopt(http_socket(request), IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    return info.tcpi_last_data_recv;
}

void transport_hang_up(HttpRequest *request)
{
    http_respond_raw(request, 0, NULL, NULL);
}

static ssize_t read_first_half(void *context, uint64_t position, char *buffer, size_t room)
{
    const GString *body = context;
    if (position >= body->len / 2)
        return MHD_CONTENT_READER_END_WITH_ERROR;
    size_t size = MIN(room, body->len / 2 - position);
    memcpy(buffer, body->str + position, size);
    return (ssize_t)size;
}

static void free_body(void *body)
{
    g_string_free(body, true);
}

void transport_cut_off(HttpRequest *request, unsigned status, GString *body)
{
    size_t promised = MAX(body->len, 1);
    http_respond_raw(
        request, status, "application/json",
        MHD_create_response_from_callback(promised, promised, read_first_half, body, free_body));
}
