/* Reads GET /v1/balance in the background, and stores each reading. */
#pragma once

#include "close/plan.h"

#define BALANCE_PATH "/v1/balance"
#define TRANSACTION_LIST "/v1/balance_transactions"

typedef struct BalanceReader BalanceReader;

BalanceReader *balance_reader_start(const ReportsConfig *config);

/* Has the account's balance read, unless that is already under way. */
void balance_reader_ask(BalanceReader *reader, const char *account);

void balance_reader_stop(BalanceReader *reader);
void balance_reader_free(BalanceReader *reader);
