/* Threads that call one function over and over, resting in between. */
#pragma once

#include "base/clock.h"

#include <stdbool.h>

typedef struct Ticker Ticker;

/* Returns how long to rest before the next call. */
typedef Millis (*Tick)(void *context);

/* The threads wait for ticker_start, so that a tick can rely on the ticker being stored. */
Ticker *ticker_new(const char *name, unsigned threads, Tick tick, void *context);
void ticker_start(Ticker *ticker);

/* Ends one thread's rest, or skips the next rest if all are busy. */
void ticker_wake(Ticker *ticker);

/* For a tick that has to wait. False, at once, when the ticker is stopping. */
bool ticker_sleep(Ticker *ticker, Millis duration);

/* Tells the threads to end after their current tick; ticker_join waits for that. */
void ticker_stop(Ticker *ticker);
void ticker_join(Ticker *ticker);
void ticker_free(Ticker *ticker);
