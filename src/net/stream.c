/* A reply whose body comes a part at a time. Its connection is set aside while a part is being
 * made, and the next is asked for only when the client has taken the last. */
#include "net/server_internal.h"
#include "net/server_raw.h"

enum {
    BLOCK_SIZE = 32 << 10
};

struct HttpStream {
    HttpRequest *request;
    HttpSource source;
    GString *part;
    size_t sent;
    _Atomic bool given; /* `part` is the source's latest answer */
};

static void drop_part(HttpStream *stream)
{
    if (stream->part)
        g_string_free(g_steal_pointer(&stream->part), true);
    stream->sent = 0;
    stream->given = false;
}

static ssize_t read_stream(void *context, uint64_t position G_GNUC_UNUSED, char *buffer,
                           size_t room)
{
    HttpStream *stream = context;
    if (!stream->given) {
        if (!request_suspend(stream->request))
            return MHD_CONTENT_READER_END_WITH_ERROR;
        stream->source.ask(stream, stream->source.context);
        return 0;
    }
    if (!stream->part)
        return MHD_CONTENT_READER_END_WITH_ERROR;
    if (stream->part->len == 0)
        return MHD_CONTENT_READER_END_OF_STREAM;
    size_t size = MIN(room, stream->part->len - stream->sent);
    memcpy(buffer, stream->part->str + stream->sent, size);
    stream->sent += size;
    if (stream->sent == stream->part->len)
        drop_part(stream);
    return (ssize_t)size;
}

void http_stream_give(HttpStream *stream, GString *part)
{
    HttpRequest *request = stream->request;
    stream->part = part;
    stream->given = true;
    request_resume(request);
}

static void stream_free(void *context)
{
    HttpStream *stream = context;
    drop_part(stream);
    stream->source.free(stream->source.context);
    g_free(stream);
}

void http_respond_stream(HttpRequest *request, const char *content_type, HttpSource source)
{
    HttpStream *stream = g_new0(HttpStream, 1);
    stream->request = request;
    stream->source = source;
    http_respond_raw(request, MHD_HTTP_OK, content_type,
                     MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, BLOCK_SIZE, read_stream,
                                                       stream, stream_free));
}
