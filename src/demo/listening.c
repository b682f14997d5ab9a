#include "demo/listening.h"

#include "base/json.h"

#define POLL_EVERY (SECOND / 100)

static char *find_url(const char *log_path, const char *listener)
{
    g_autofree char *log = NULL;
    if (!g_file_get_contents(log_path, &log, NULL, NULL))
        return NULL;
    for (char *rest = log, *text; (text = strsep(&rest, "\n"));) {
        g_autoptr(cJSON) line = json_parse(bytes_of(text));
        if (same(json_string(line, "message"), "listening") &&
            same(json_string(line, "listener"), listener))
            return g_strdup(json_string(line, "url"));
    }
    return NULL;
}

char *listening_url(Process *process, const char *log_path, const char *listener, Millis patience)
{
    Millis give_up = clock_steady() + patience;
    char *url = NULL;
    while (!url && clock_steady() < give_up && !process_wait(process, POLL_EVERY))
        url = find_url(log_path, listener);
    return url;
}
