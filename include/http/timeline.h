#pragma once

#include "http/api.h"

/* GET /v1/operations/{id}/timeline. */
extern const Field timeline_fields[];
GString *get_timeline(ApiCall *call, Db *db, Error *error);
