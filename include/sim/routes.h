#pragma once

#include "sim/call.h"

/* Gives the call its handler, and what its path names. False after refusing. */
bool route(Call *call, HttpRequest *request);
