/* Handlers for any resource. */
#pragma once

#include "sim/call.h"

bool create_object(Call *call);
bool retrieve_object(Call *call);
bool update_object(Call *call);
bool delete_object(Call *call);
bool act_on_object(Call *call);

/* Answers with the stub of the object that the path names. */
bool reply_deleted(Call *call);

/* Runs the handler, then gives its answer the shape that `expand` and the version ask for. */
void run_handler(Call *call);
