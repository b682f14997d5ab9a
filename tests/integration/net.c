/* The HTTP server and client, against each other and against raw sockets. */
#include "net/address.h"
#include "net/server.h"
#include "sim/transport.h"
#include "support/world.h"

#include <arpa/inet.h>
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

enum {
    MAX_BODY = 20000 /* more than a request that always has room */
};

static atomic_uint handled;
static HttpRequest *_Atomic parked;

static void *echo(void *request)
{
    const char *note = http_header(request, "Note");
    http_respond(request, 200, "text/plain",
                 g_string_new(text("<%s|%s|%s|%s>", http_capture(request, 0), http_query(request),
                                   note ? note : "", http_body(request).data)));
    return NULL;
}

static void handle(HttpRequest *request, void *context G_GNUC_UNUSED)
{
    handled++;
    pthread_t thread;
    if (http_path_matches(request, "/now/*"))
        echo(request);
    else if (http_path_matches(request, "/later/*") &&
             !pthread_create(&thread, NULL, echo, request))
        pthread_detach(thread);
    else if (http_path_matches(request, "/park/*"))
        parked = request;
    else if (http_path_matches(request, "/hang-up"))
        transport_hang_up(request);
    else if (http_path_matches(request, "/cut-off"))
        transport_cut_off(request, 200, g_string_new("0123456789"));
    else
        http_respond(request, 404, NULL, g_string_new(NULL));
}

static HttpServer *start(HttpServerConfig config)
{
    config.name = "test";
    config.url = config.url ? config.url : "http://127.0.0.1:0";
    config.threads = 2;
    config.max_body = MAX_BODY;
    config.handle = handle;
    config.refusal = plain_refusal;
    Error error = {0};
    HttpServer *server = http_server_start(&config, &error);
    cr_assert(server, "%s", error.message);
    return server;
}

static const Endpoint *serving(HttpServerConfig config)
{
    const HttpServer *server = keep(start(config), (GDestroyNotify)http_server_stop);
    return with_token(&(Endpoint){.url = http_server_url(server)}, NULL);
}

static int dial(const Endpoint *endpoint, const char *request)
{
    Address address;
    cr_assert(address_parse(endpoint->url, &address, &(Error){0}));
    struct sockaddr_in loopback = {AF_INET, htons(address.port),
                                   .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    cr_assert_eq(connect(fd, (struct sockaddr *)&loopback, sizeof loopback), 0);
    send(fd, request, strlen(request), MSG_NOSIGNAL);
    return fd;
}

static const char *read_until_closed(int fd)
{
    char *reply = keep(g_malloc0(4096), g_free);
    recv(fd, reply, 4095, MSG_WAITALL);
    close(fd);
    return reply;
}

Example(server, reads_sound_requests_and_refuses_ambiguous_ones)
{
    static const struct {
        const char *target, *headers, *body, *reply;
    } cases[] = {
        {"/now/a%2Fb?x=%20+", "Note:  padded \t\r\n", "", "<a/b|x=%20+|padded|>"},
        {"http://host/now/a", "Content-Length: 2\r\n", "hi", "<a|||hi>"},
        {"/now/a", "Transfer-Encoding: chunked\r\n", "1\r\nh\r\n1\r\ni\r\n0\r\n\r\n", "<a|||hi>"},
        {"/now/a%00b", "", "", " 404 "},
        {"/now/%ff", "", "", " 404 "},
        {"/now/", "", "", " 404 "},
        {"/now/a/b", "", "", " 404 "},
        {"/now/a?\xff", "", "", " 400 "},
        {"/now/a", "Content-Length: 20001\r\n", "", " 413 "},
        {"/now/a", "Content-Length: 0\r\ncontent-length: 2\r\n", "", " 400 "},
        {"/now/a", "Content-Length: 5\r\nTransfer-Encoding: chunked\r\n", "", " 400 "},
        {"/now/a", "Content-Length : 2\r\n", "", " 400 "},
        {"/now/a", "Transfer-Encoding: gzip\r\n", "", " 400 "},
        {"/now/a", "Authorization: a\r\nAuthorization: b\r\n", "", " 400 "},
        {"/now/a", "Stripe-Signature: a\r\nStripe-Signature: b\r\n", "", " 400 "},
        {"/now/a", "Idempotency-Key: a\r\nIdempotency-Key: b\r\n", "", " 400 "},
    };
    const Endpoint *server = serving((HttpServerConfig){0});
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        int fd = dial(server, text("POST %s HTTP/1.1\r\nHost: x\r\nConnection: close\r\n%s\r\n%s",
                                   cases[i].target, cases[i].headers, cases[i].body));
        expect_contains(read_until_closed(fd), cases[i].reply);
    }
}

Example(server, keeps_a_connection_for_the_next_request)
{
    int fd = dial(serving((HttpServerConfig){0}),
                  "GET /later/1 HTTP/1.1\r\n\r\nGET /now/2 HTTP/1.1\r\nConnection: close\r\n\r\n");
    const char *replies = read_until_closed(fd);
    expect_contains(replies, "<1|||>");
    expect_contains(replies, "<2|||>");
}

Example(server, limits_a_body_of_unstated_length)
{
    const Endpoint *server =
        with_header(serving((HttpServerConfig){0}), "Transfer-Encoding", "chunked");
    expect(call(server, "POST", "/now/a", text("%0*d", MAX_BODY, 0)), 200, "{}");
    expect(call(server, "POST", "/now/a", text("%0*d", MAX_BODY + 1, 0)), 413,
           "{'code': 'body_too_large'}");
}

Example(server, limits_the_bodies_held_at_once_and_recovers)
{
    const Endpoint *server = serving((HttpServerConfig){.max_held = MAX_BODY + 1});
    const char *body = text("%0*d", MAX_BODY, 0);
    Pending *first = begin_call(server, "POST", "/park/a", body);
    wait_until(parked);
    const Reply *second = call(server, "POST", "/now/b", body);
    const Reply *small = call(server, "POST", "/now/b", "small");
    echo(parked);
    expect(finish_call(first), 200, "{}");
    expect(second, 503, "{'code': 'overloaded'}");
    expect(small, 200, "{}");
    expect(call(server, "POST", "/now/c", body), 200, "{}");
}

Example(server, drops_a_slow_client_but_not_a_slow_answer)
{
    const Endpoint *server = serving((HttpServerConfig){.request_time = 2 * SECOND});
    Pending *patient = begin_call(server, "GET", "/park/a", NULL);
    wait_until(parked);
    int fd = dial(server, "GET /now/a HTTP/1.1\r\nNote: ");
    wait_until(send(fd, "x", 1, MSG_NOSIGNAL) < 0);
    close(fd);
    echo(parked);
    expect(finish_call(patient), 200, "{}");
}

Example(server, gives_each_answer_from_another_thread_to_its_own_request)
{
    const Endpoint *server = serving((HttpServerConfig){0});
    for (int round = 0; round < 20; round++) {
        Pending *calls[50];
        for (size_t i = 0; i < G_N_ELEMENTS(calls); i++)
            calls[i] = begin_call(server, "GET", text("/later/%zu", i), NULL);
        for (size_t i = 0; i < G_N_ELEMENTS(calls); i++)
            cr_assert_str_eq(finish_call(calls[i])->body, text("<%zu|||>", i));
    }
}

static void *stop(void *server)
{
    http_server_stop(server);
    return NULL;
}

Example(server, stops_only_after_its_last_answer)
{
    HttpServer *server = start((HttpServerConfig){0});
    Endpoint endpoint = {.url = text("%s", http_server_url(server))};
    Pending *last = begin_call(&endpoint, "GET", "/park/a", NULL);
    wait_until(parked);
    expect(get(&endpoint, "/now/opens-a-second-connection"), 200, "{}");

    http_server_quiesce(server);
    expect(get(&endpoint, "/now/b"), 503, "{'code': 'shutting_down'}");
    cr_assert_eq(get(&endpoint, "/now/c")->http->delivery, HTTP_NOT_SENT);
    pthread_t stopper;
    pthread_create(&stopper, NULL, stop, server);
    echo(parked);
    expect(finish_call(last), 200, "{}");
    pthread_join(stopper, NULL);
}

Example(server, takes_only_a_scheme_a_host_and_a_port)
{
    static const char *const refused[] = {"8443",          "localhost:8443", "https://localhost",
                                          "ftp://a:1",     "http://:1",      "http://a:1/path",
                                          "http://a:65536"};
    Address address;
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++)
        cr_assert(!address_parse(refused[i], &address, &(Error){0}), "%s", refused[i]);
    cr_assert(address_parse("https://[::1]:8443/", &address, &(Error){0}));
    cr_assert_str_eq(address.host, "::1");
    cr_assert_str_eq(keep(address_url(&address), g_free), "https://[::1]:8443");
}

static int shake_hands(const World *world, const char *version)
{
    return run(LIST("openssl", "s_client", version, "-cipher", "DEFAULT:@SECLEVEL=0", "-connect",
                    world->webhook->url + strlen("https://")),
               NULL)
        .status;
}

Scenario(server, needs_tls_1_2_and_is_not_trusted_unasked)
{
    cr_assert_eq(shake_hands(world, "-tls1_3"), 0);
    cr_assert_eq(shake_hands(world, "-tls1_2"), 0);
    cr_assert_neq(shake_hands(world, "-tls1_1"), 0);
    const Reply *untrusted = get(&(Endpoint){.url = world->webhook->url}, "/healthz");
    cr_assert_eq(untrusted->http->delivery, HTTP_NOT_SENT);
    expect_contains(untrusted->body, "certificate");
}

Example(client, never_sends_again_when_a_reused_connection_dies)
{
    const Endpoint *server = serving((HttpServerConfig){0});
    expect(get(server, "/now/a"), 200, "{}");
    cr_assert_eq(post(server, "/hang-up", "{}")->http->delivery, HTTP_LOST);
    cr_assert_eq(handled, 2);
}

Example(client, says_whether_a_request_may_have_arrived)
{
    const Endpoint *server = serving((HttpServerConfig){0});
    const struct {
        const char *path, *header;
        Millis send_before;
        HttpDelivery delivery;
    } cases[] = {
        {"/now/a", "Note: short", clock_now() + HOUR, HTTP_ANSWERED},
        {"/now/a", "Note: makes the reply too long", 0, HTTP_LOST},
        {"/cut-off", "Note: a", 0, HTTP_LOST},
        {"/now/a", "Note: a", clock_now(), HTTP_NOT_SENT},
        {"/now/a", "Note: a\r\nOther: b", 0, HTTP_NOT_SENT},
    };
    g_setenv("http_proxy", "http://127.0.0.1:1", true);
    HttpClient *client = keep(http_client_new(&(HttpClientConfig){.max_reply = 20}),
                              (GDestroyNotify)http_client_free);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GPtrArray) headers = g_ptr_array_new();
        g_ptr_array_add(headers, (char *)cases[i].header);
        unsigned before = handled;
        g_autoptr(HttpReply) reply = http_client_call(
            client, &(HttpCall){"POST", text("%s%s", server->url, cases[i].path), headers,
                                .timeout = PATIENCE, .send_before = cases[i].send_before});
        cr_assert_eq(reply->delivery, cases[i].delivery, "Case %zu", i);
        cr_assert_eq(handled - before, cases[i].delivery != HTTP_NOT_SENT, "Case %zu", i);
    }
}

static void note_delivery(HttpReply *reply, void *delivery)
{
    *(HttpDelivery *)delivery = reply->delivery;
    http_reply_free(reply);
}

Example(client, closing_ends_calls_under_way_and_refuses_later_ones)
{
    const Endpoint *server = serving((HttpServerConfig){0});
    HttpClient *client =
        keep(http_client_new(&(HttpClientConfig){0}), (GDestroyNotify)http_client_free);
    HttpCall request = {"GET", text("%s/park/a", server->url), .timeout = PATIENCE};
    HttpDelivery delivery = HTTP_ANSWERED;
    http_client_send(client, &request, note_delivery, &delivery);
    wait_until(parked);
    http_client_close(client, 10);
    echo(parked);
    cr_assert_eq(delivery, HTTP_LOST);
    http_client_send(client, &request, note_delivery, &delivery);
    cr_assert_eq(delivery, HTTP_NOT_SENT);
}
