#include "cli/import_progress.h"

#include "cli/print.h"

#include <inttypes.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define PLAIN_LINE_PAUSE (5 * SECOND)

enum {
    BAR_WIDTH = 20
};

Progress progress_of(const cJSON *imports)
{
    Progress progress = {0};
    const cJSON *import;
    cJSON_ArrayForEach (import, imports) {
        progress.imports++;
        progress.objects += json_int(import, "objects", 0);
        progress.complete += same(json_string(import, "state"), "complete");
        if (!same(json_string(import, "state"), "running"))
            continue;
        int64_t left = json_int(import, "estimated_remaining", -1);
        progress.running++;
        progress.remaining = left < 0 || progress.remaining < 0 ? -1 : progress.remaining + left;
    }
    return progress;
}

Meter meter_start(const Progress *progress)
{
    return (Meter){.on_terminal = isatty(STDERR_FILENO),
                   .began = clock_steady(),
                   .objects_at_start = progress->objects};
}

static GString *progress_line(const Meter *meter, const Progress *progress)
{
    Millis elapsed = clock_steady() - meter->began;
    int64_t rate = (progress->objects - meter->objects_at_start) * SECOND / MAX(elapsed, 1);
    int64_t expected = progress->objects + progress->remaining;
    GString *line = g_string_new(NULL);
    if (meter->on_terminal) {
        int64_t filled = progress->remaining >= 0 && expected > 0
                             ? BAR_WIDTH * progress->objects / expected
                             : BAR_WIDTH * progress->complete / MAX(progress->imports, 1);
        g_autofree char *bar = g_strnfill(filled, '#');
        g_string_append_printf(line, "[%-*s] ", BAR_WIDTH, bar);
    }
    g_string_append_printf(line, "%" PRId64 " objects, %" PRId64 "/s", progress->objects, rate);
    if (progress->remaining > 0 && rate > 0) {
        g_autofree char *left = duration_text(progress->remaining / rate + 1);
        g_string_append_printf(line, ", about %s left", left);
    }
    if (progress->imports > 1)
        g_string_append_printf(line, ", %" PRId64 " of %" PRId64 " lists", progress->complete,
                               progress->imports);
    if (progress->child_lists > 0)
        g_string_append_printf(line, ", %" PRId64 " child lists to go", progress->child_lists);
    return line;
}

void meter_clear(const Meter *meter)
{
    if (meter->on_terminal)
        (void)fputs("\r\033[K", stderr);
}

void meter_show(Meter *meter, const Progress *progress)
{
    g_autoptr(GString) line = progress_line(meter, progress);
    meter_say(meter, line->str);
}

void meter_say(Meter *meter, const char *line)
{
    if (meter->on_terminal) {
        /* A line that wraps cannot be written over. */
        struct winsize window = {0};
        ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
        meter_clear(meter);
        (void)fprintf(stderr, "%.*s", window.ws_col > 0 ? window.ws_col - 1 : (int)strlen(line),
                      line);
    } else if (!meter->last_line || clock_steady() - meter->last_line >= PLAIN_LINE_PAUSE) {
        say_to(stderr, "%s", line);
        meter->last_line = clock_steady();
    }
}
