/* The operator console's files, which are built into the binary and need no token. */
#pragma once

#include "net/server.h"

/* Answers a GET for one of them. False, with the request untouched, for anything else. */
bool console_serve(HttpRequest *request);
