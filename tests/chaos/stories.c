#include "stories.h"

#define CHANCE_OF_REPEAT 0.1
#define CHANCE_OF_SHORT_WINDOW 0.2
#define CHANCE_OF_NO_REFERENCE 0.25
#define CHANCE_OF_STAFF_REFUND 0.05

#define PAYS "confirm=true&payment_method=pm_card_visa"
#define IS_DECLINED "confirm=true&payment_method=pm_card_chargeDeclined"
#define JSON_HEADERS LIST("Content-Type: application/json")

static bool by_chance(App *app, double chance)
{
    return g_rand_double(app->dice) < chance;
}

void story_repeat(Shop *shop, GArray *orders)
{
    pthread_mutex_lock(&shop->lock);
    g_queue_push_tail(&shop->repeats, orders);
    pthread_mutex_unlock(&shop->lock);
}

/* Chooses the way in and the retry window. A second app may place it too, at about the
 * same time. */
static Answer place(App *app, Order order)
{
    order.way = (Way)g_rand_int_range(app->dice, RECORDED, GATEWAY + 1);
    bool is_short = app->mortal && by_chance(app, CHANCE_OF_SHORT_WINDOW);
    order.retry_window = is_short ? g_rand_int_range(app->dice, 1, 5) : 3600;
    if (by_chance(app, CHANCE_OF_REPEAT))
        story_repeat(app->shop, g_array_append_val(g_array_new(false, false, sizeof order), order));
    g_array_append_val(app->story, order);
    return order_place(app, &order);
}

/* Without a reference an order can be neither repeated nor replaced. */
static Answer place_carelessly(App *app, Order order)
{
    if (app->always_references || !by_chance(app, CHANCE_OF_NO_REFERENCE))
        return place(app, order);
    order.way = UNREFERENCED;
    return order_place(app, &order);
}

static Order payment(App *app, unsigned number, const char *how)
{
    Order order = {.number = number, .path = "/v1/payment_intents"};
    g_snprintf(order.params, sizeof order.params, "amount=%d&currency=usd&%s",
               g_rand_int_range(app->dice, 1000, 100000), how);
    return order;
}

static Order action(unsigned number, const char *list, const Answer *target, const char *verb,
                    const char *params)
{
    Order order = {.number = number, .is_action = true};
    g_snprintf(order.path, sizeof order.path, "/v1/%s/%s%s", list, target->object, verb);
    g_strlcpy(order.params, params, sizeof order.params);
    return order;
}

static Order refund(unsigned number, const Answer *paid, int amount)
{
    Order order = {.number = number, .path = "/v1/refunds"};
    g_snprintf(order.params, sizeof order.params, "payment_intent=%s&amount=%d", paid->object,
               amount);
    return order;
}

static void replace(App *app, unsigned number, const Answer *first)
{
    Order order = payment(app, REPLACEMENTS + number, PAYS);
    g_strlcpy(order.supersedes, first->operation, sizeof order.supersedes);
    place(app, order);
}

static void pay_in_browser(App *app, const Answer *intent, const char *method)
{
    g_autofree char *path = g_strdup_printf("/sim/objects/%s/pay", intent->object);
    g_autofree char *body = g_strdup_printf("{\"payment_method\": \"%s\"}", method);
    g_autoptr(HttpReply) reply = app_call(app, app->shop->stripe, path, JSON_HEADERS, body);
    app_note(app, reply->status == 200 ? "browser" : "trouble", path, json_new_object());
}

/* The Dashboard's refund has no metadata. It may meet a fault too, and the ledger knows it by its
 * key. */
static void refund_by_hand(App *app, const Order *order)
{
    g_autofree char *key = g_strdup_printf("Idempotency-Key: staff-%u", order->number);
    http_reply_free(app_call(app, app->shop->stripe, order->path, LIST(STRIPE_AUTHORIZATION, key),
                             order->params));
}

static void two_payments(App *app, unsigned number)
{
    for (unsigned i = 0; i < 2; i++) {
        Order order = payment(app, number + i, by_chance(app, 0.2) ? IS_DECLINED : PAYS);
        if (by_chance(app, 0.05))
            g_strlcpy(order.params, "amount=10&currency=usd&" PAYS, sizeof order.params);
        place_carelessly(app, order);
    }
}

/* The refund is partial, so a second one would work too. */
static void payment_and_refund(App *app, unsigned number)
{
    Answer paid = place_carelessly(app, payment(app, number, PAYS));
    if (!*paid.object)
        return;
    Order order = refund(number + 1, &paid, by_chance(app, 0.05) ? 1000000 : 100);
    if (place_carelessly(app, order).in_doubt && by_chance(app, CHANCE_OF_STAFF_REFUND))
        refund_by_hand(app, &order);
}

static void hold_and_its_end(App *app, unsigned number)
{
    Answer held = place(app, payment(app, number, PAYS "&capture_method=manual"));
    if (*held.object)
        place(app, action(number + 1, "payment_intents", &held,
                          by_chance(app, 0.6) ? "/capture" : "/cancel", ""));
}

static void intent_and_confirm(App *app, unsigned number)
{
    Answer intent = place(app, payment(app, number, "payment_method=pm_card_visa"));
    if (*intent.object)
        place(app, action(number + 1, "payment_intents", &intent, "/confirm", ""));
}

static void customer_and_update(App *app, unsigned number)
{
    Answer customer =
        place(app, (Order){.number = number, .path = "/v1/customers", .params = "name=Before"});
    if (*customer.object)
        place(app, action(number + 1, "customers", &customer, "", "name=After"));
}

/* Two times in three the declined intent is paid after all, and then its replacement must
 * not be. */
static void decline_and_replacement(App *app, unsigned number)
{
    Answer first = place(app, payment(app, number, IS_DECLINED));
    if (!first.declined || !*first.object)
        return;
    int twist = g_rand_int_range(app->dice, 0, 3);
    if (twist == 0)
        pay_in_browser(app, &first, "pm_card_visa");
    else if (twist == 1)
        place(app, action(number + 1, "payment_intents", &first, "/confirm",
                          "payment_method=pm_card_visa"));
    replace(app, number, &first);
}

/* The buyer still has the page open when the shop gives up on it. */
static void decline_in_the_browser(App *app, unsigned number)
{
    Answer first = place(app, payment(app, number, "description=Page"));
    if (!*first.object)
        return;
    pay_in_browser(app, &first, "pm_card_chargeDeclined");
    replace(app, number, &first);
    pay_in_browser(app, &first, "pm_card_visa");
}

void story_play(App *app, unsigned number)
{
    static const struct {
        int percent;
        void (*play)(App *, unsigned);
    } stories[] = {
        {25, two_payments},          {25, payment_and_refund}, {18, hold_and_its_end},
        {8, intent_and_confirm},     {8, customer_and_update}, {12, decline_and_replacement},
        {4, decline_in_the_browser},
    };
    size_t chosen = 0;
    for (int roll = g_rand_int_range(app->dice, 0, 100); roll >= stories[chosen].percent; chosen++)
        roll -= stories[chosen].percent;
    stories[chosen].play(app, number);
}

void story_play_staff_refund(App *app, unsigned number)
{
    Answer paid = place(app, payment(app, number, PAYS));
    http_reply_free(
        app_call(app, app->shop->stripe, "/sim/faults", JSON_HEADERS,
                 "{\"kind\": \"500_before\", \"method\": \"POST\", \"path\": \"/v1/refunds\"}"));
    Order order = refund(number + 1, &paid, 100);
    place(app, order);
    refund_by_hand(app, &order);
}
