/* Handlers of the control API that read and change objects behind the API's back. */
#pragma once

#include "sim/call.h"

bool data_seed(Call *call);
bool data_put(Call *call);
bool data_patch(Call *call);
bool data_delete(Call *call);
bool data_show(Call *call);
bool data_list(Call *call);
bool data_charge_fee(Call *call);
bool data_emit(Call *call);
bool data_emit_failure(Call *call);
