#include "sim/billing.h"
#include "sim/events.h"

enum {
    MOST_UNITS = 1000000,
    LARGEST_UNIT_AMOUNT = 99999999
};

cJSON *price_of(Call *call, const cJSON *item)
{
    const char *id = json_string(item, "price");
    cJSON *price = store_load(call->account, "price", id);
    if (price)
        return price;
    price = object_new(call, "price");
    params_apply(price, json_get(item, "price_data"));
    if (id)
        tree_set_string(price, "id", id);
    return price;
}

int64_t cost_of(const cJSON *item)
{
    int64_t unit_amount = json_int(json_get(item, "price"), "unit_amount", 0);
    return CLAMP(unit_amount, 0, LARGEST_UNIT_AMOUNT) * json_int(item, "quantity", 1);
}

cJSON *item_new(Call *call, const char *type, cJSON *owner, const cJSON *params)
{
    cJSON *item = object_new(call, type);
    tree_set_int(item, "quantity", CLAMP(param_int(params, "quantity", 1), 0, MOST_UNITS));
    tree_copy(owner, tree_set(item, "price", price_of(call, params)), "currency");
    return item;
}
