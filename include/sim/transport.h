/* What the simulator does to a connection, and learns from it, below the level of HTTP. */
#pragma once

#include "net/server.h"

/* How long ago the request's last byte reached this machine, however late the server read it. */
Millis transport_age(const HttpRequest *request);

/* Two ways to answer badly: close with no reply, or close halfway through `body` (taken). */
void transport_hang_up(HttpRequest *request);
void transport_cut_off(HttpRequest *request, unsigned status, GString *body);
