/* For src/store alone. */
#pragma once

#include "store/statement.h"

/* A DbReadRow that fills a StoredFinding. */
void finding_read_row(const DbRows *rows, int row, void *item);
