#include "support/books.h"

const Reply *report_on(World *world, const Period *period)
{
    const char *fields =
        text("{'from': %" PRId64 ", 'to': %" PRId64 "%s}", period->from, period->to,
             period->account ? text(", 'account': '%s'", period->account) : "");
    wait_until(
        !json_is_true(given(world->api, "/v1/reports/prepare", "%s", fields)->json, "reading"));
    return given(world->api, "/v1/reports", "%s", fields);
}

static const Reply *books_of(World *world, const Period *period)
{
    return get(world->sim, "/sim/books?from=%" PRId64 "&to=%" PRId64 "%s", period->from, period->to,
               period->account ? text("&account=%s", period->account) : "");
}

/* The row whose `key` is `value`, or NULL, which counts as a row of zeros. */
static const cJSON *row_with(const cJSON *rows, const char *key, const char *value)
{
    const cJSON *row;
    cJSON_ArrayForEach (row, rows) {
        if (same(json_string(row, key), value))
            return row;
    }
    return NULL;
}

const cJSON *row_in(const Reply *reply, const char *path, const char *currency)
{
    return row_with(find(reply->json, path), "currency", currency);
}

int64_t figure(const cJSON *row, const char *name)
{
    cr_assert(!row || cJSON_IsNumber(json_get(row, name)), "%s is not a number", name);
    return json_int(row, name, 0);
}

void expect_figure(const Period *period, const char *what, int64_t reported, int64_t truth)
{
    cr_assert(reported == truth,
              "%s from %" PRId64 " to %" PRId64 "%s is %" PRId64 ", and should be %" PRId64, what,
              period->from, period->to, period->account ? text(" on %s", period->account) : "",
              reported, truth);
}

static void expect_figures(const Period *period, const char *what, const cJSON *reported,
                           const cJSON *truth, const char *const *names)
{
    for (; *names; names++)
        expect_figure(period, text("%s %s", what, *names), figure(reported, *names),
                      figure(truth, *names));
}

/* A stand-alone fee is a negative amount, and any other fee is its transaction's `fee`. */
static void expect_costs(const Period *period, const char *currency, const cJSON *truth)
{
    const cJSON *categories = json_get(truth, "by_category");
    int64_t separate_tax = -figure(row_with(categories, "category", "tax"), "gross");
    int64_t amount = separate_tax - figure(row_with(categories, "category", "fee"), "gross");
    const cJSON *category;
    cJSON_ArrayForEach (category, categories)
        amount += figure(category, "fee");
    int64_t tax =
        separate_tax + figure(row_with(json_get(truth, "fee_details"), "type", "tax"), "amount");
    const cJSON *costs = row_in(period->report, "costs.data", currency);
    expect_figure(period, text("%s costs", currency), figure(costs, "amount"), amount);
    expect_figure(period, text("%s tax", currency), figure(costs, "tax"), tax);
}

/* Gives the number of transactions. */
static int64_t expect_currency(const Period *period, const char *currency, const Reply *books)
{
    const cJSON *truth = row_in(books, "data", currency);
    const cJSON *reported = row_in(period->report, "balances.data", currency);
    expect_figures(period, currency, reported, truth,
                   LIST("opening", "activity", "payouts", "closing", "in_transit"));
    expect_figure(period, text("%s difference", currency), figure(reported, "difference"), 0);
    expect_costs(period, currency, truth);

    const cJSON *categories = json_get(reported, "by_category");
    expect_figure(period, text("The number of %s categories", currency),
                  cJSON_GetArraySize(categories),
                  cJSON_GetArraySize(json_get(truth, "by_category")));
    int64_t transactions = 0;
    const cJSON *sums;
    cJSON_ArrayForEach (sums, json_get(truth, "by_category")) {
        const char *category = json_string(sums, "category");
        expect_figures(period, text("%s %s", currency, category),
                       row_with(categories, "category", category), sums,
                       LIST("count", "gross", "fee", "net"));
        transactions += figure(sums, "count");
    }
    return transactions;
}

const char *items_of(World *world, const Reply *report)
{
    const Reply *items = get(world->api, "/v1/reports/%s/items", at(report, "id"));
    cr_assert_eq(items->status, 200, "%s", items->body);
    return strchr(items->body, '\n') + 1;
}

void expect_true_figures(World *world, const Period *period)
{
    const Reply *books = books_of(world, period);
    int64_t transactions = 0;
    for (const char *const *currency = TRADED_CURRENCIES; *currency; currency++)
        transactions += expect_currency(period, *currency, books);
    expect_figure(period, "items.total", number_at(period->report, "items.total"), transactions);
    int64_t rows = 0;
    for (const char *next = items_of(world, period->report); *next; next++)
        rows += *next == '\n';
    expect_figure(period, "The number of items", rows, transactions);
}
