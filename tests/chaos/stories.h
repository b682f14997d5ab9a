/* What a customer and the shop do, as a few orders that follow from each other. */
#pragma once

#include "orders.h"

/* A story that the app's dice choose. Its orders have this number and the next. */
void story_play(App *app, unsigned number);

/* A refund meets a 500 and does not run, and staff make it in the Dashboard. No other refund may be
 * on its way. */
void story_play_staff_refund(App *app, unsigned number);

/* Has the next free app place these orders again, one after the other. It takes `orders`. */
void story_repeat(Shop *shop, GArray *orders);
