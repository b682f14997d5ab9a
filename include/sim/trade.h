/* A shop's ordinary trade, drawn from a seed: POST /sim/trade. */
#pragma once

#include "sim/call.h"

bool play_trade(Call *call);
