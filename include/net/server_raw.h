/* The layer under net/server.h, for a server that must do what a correct one never does. */
#pragma once

#include "net/server.h"

#include <microhttpd.h>

/* The request's socket, which stays the server's to read, write and close. */
int http_socket(const HttpRequest *request);

/* Answers with `response`, which it takes. With NULL, the connection closes without a reply. */
void http_respond_raw(HttpRequest *request, unsigned status, const char *content_type,
                      struct MHD_Response *response);
