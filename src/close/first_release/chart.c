/* Stacked bars. Nothing here is a user's text. */
#include "close/first_release.h"

#include <inttypes.h>

enum {
    LEFT = 56,
    WIDTH = 900,
    BASE = 160,
    HEIGHT = 150,
    MOST_LABELS = 12,
};

static const struct {
    const char *key, *label;
} outcomes[] = {{"succeeded", "Succeeded"},
                {"processing", "Processing"},
                {"failed", "Failed or never ran"},
                {"unresolved", "Unresolved"}};

/* A round, even number that no bar is taller than. */
static int64_t scale_for(const cJSON *bars)
{
    int64_t tallest = 0, step = 2;
    for (const cJSON *bar = bars->child; bar; bar = bar->next) {
        int64_t height = 0;
        for (size_t i = 0; i < G_N_ELEMENTS(outcomes); i++)
            height += json_int(bar, outcomes[i].key, 0);
        tallest = MAX(tallest, height);
    }
    while (step * 25 < tallest)
        step *= 10;
    return (tallest + step - 1) / step * step;
}

static void put_bar(GString *out, const cJSON *bar, double x, double width, int64_t scale)
{
    double top = BASE;
    for (size_t i = 0; i < G_N_ELEMENTS(outcomes); i++) {
        int64_t count = json_int(bar, outcomes[i].key, 0);
        if (count == 0)
            continue;
        /* One unresolved operation among thousands must still show. */
        double height = MAX((double)count * HEIGHT / (double)scale, 1.5);
        top -= height;
        g_string_append_printf(out,
                               "<rect class=\"%s\" x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" "
                               "height=\"%.1f\"><title>%s: %" PRId64 "</title></rect>\n",
                               outcomes[i].key, x, top, width, height, outcomes[i].label, count);
    }
}

static void put_axis(GString *out, int64_t scale)
{
    for (int half = 0; half <= 2; half++) {
        int y = BASE - half * HEIGHT / 2;
        g_string_append_printf(out,
                               "<line x1=\"%d\" x2=\"%d\" y1=\"%d\" y2=\"%d\"/>"
                               "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%" PRId64 "</text>\n",
                               LEFT, LEFT + WIDTH, y, y, LEFT - 8, y + 4, scale * half / 2);
    }
}

void first_release_put_chart(const Report *report, GString *out)
{
    const cJSON *bars = json_get(json_get(report->tree, "operations"), "over_time");
    int count = cJSON_GetArraySize(bars), place = 0;
    int64_t scale = scale_for(bars);
    if (scale == 0)
        return;
    g_string_append(out,
                    "<figure><figcaption><strong>Operations by when they were recorded</strong>");
    for (size_t i = 0; i < G_N_ELEMENTS(outcomes); i++)
        g_string_append_printf(out, "<span class=\"%s\">%s</span>", outcomes[i].key,
                               outcomes[i].label);
    g_string_append_printf(out,
                           "</figcaption>\n<svg viewBox=\"0 0 %d %d\" role=\"img\" "
                           "aria-label=\"Operations over time, by outcome\">\n",
                           LEFT + WIDTH, BASE + 24);
    put_axis(out, scale);

    double slot = (double)WIDTH / count;
    for (const cJSON *bar = bars->child; bar; bar = bar->next, place++) {
        put_bar(out, bar, LEFT + (place + 0.15) * slot, 0.7 * slot, scale);
        g_autofree char *label = report_time(report, bar, "from", report_bar_time_format(report));
        if (place % ((count + MOST_LABELS - 1) / MOST_LABELS) == 0)
            g_string_append_printf(out,
                                   "<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">%s</text>\n",
                                   LEFT + (place + 0.5) * slot, BASE + 18, label);
    }
    g_string_append(out, "</svg></figure>\n");
}
