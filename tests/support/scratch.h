/* What a test leaves lying about. Every test is a process of its own, and whatever the support
 * code returns lasts until the test ends, so tests free nothing. */
#pragma once

#include "base/bytes.h"
#include "base/clock.h"

#include <criterion/criterion.h>

/* How long to wait for anything. Tests never measure speed, so it is generous. */
#define PATIENCE (60 * SECOND)

/* A test that may use the support code, but needs no World. All share one timeout, since Criterion
 * loses track of unequal ones. */
#define Example(suite, name)                                 \
    static void suite##_##name##_example(void);              \
    Test(suite, name, .timeout = 600, .fini = scratch_clear) \
    {                                                        \
        suite##_##name##_example();                          \
        scratch_passed();                                    \
    }                                                        \
    static void suite##_##name##_example(void)

/* Fails the test unless `condition` comes true. */
#define wait_until(condition) poll_until(25, condition, #condition)
#define poll_until(pause, condition, wanted)                                            \
    for (Millis give_up_ = clock_steady() + PATIENCE; !(condition); clock_sleep(pause)) \
    cr_assert(clock_steady() < give_up_, "Gave up waiting until %s", wanted)

#define expect_contains(haystack, needle)                                                   \
    do {                                                                                    \
        const char *haystack_ = (haystack), *needle_ = (needle);                            \
        cr_assert(strstr(haystack_, needle_), "No \"%s\" in: %.4000s", needle_, haystack_); \
    } while (0)

/* Returns `thing`, and passes it to `release` when the test ends: last kept, first released. */
void *keep(void *thing, GDestroyNotify release);

const char *text(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The same with each ' turned into ", so that JSON reads well in C. Write \\u0027 for a
 * real one. */
const char *json(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* A path in this test's own temporary folder; one in the source tree; a built program's. */
const char *scratch_path(const char *name);
const char *source_path(const char *name);
const char *program_path(const char *name);

/* Writes scratch_path(name) and returns it. */
const char *write_file(const char *name, const char *content);

/* "" if there is no such file. */
const char *read_file(const char *path);

/* A loopback port that refuses connections, and that the kernel gives to no one else until the test
 * ends. A server with SO_REUSEADDR can listen on it, stop, and come back. */
unsigned reserved_port(void);

/* Prints the end of this file if the test fails. */
void show_on_failure(const char *path);

void scratch_passed(void);
void scratch_clear(void);
