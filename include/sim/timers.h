/* Work put off for a while. Every function here, and every task, runs under the given lock. */
#pragma once

#include "base/clock.h"

#include <pthread.h>

typedef struct Timers Timers;
typedef void (*Task)(void *context);

Timers *timers_new(pthread_mutex_t *lock);

/* With no delay, or after timers_hurry, the task runs at once. */
void timers_add(Timers *timers, Millis delay, Task task, void *context);

/* Runs everything now. */
void timers_hurry(Timers *timers);

/* The exception: call it without the lock. */
void timers_free(Timers *timers);
