#include "support/scratch.h"

#include "host/process.h"

#include <netinet/in.h>
#include <pthread.h>
#include <stdio.h>

enum {
    SHOWN_BYTES = 8000
};

typedef struct {
    void *thing;
    GDestroyNotify release;
} Kept;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static GQueue kept;
static bool passed;

void *keep(void *thing, GDestroyNotify release)
{
    pthread_mutex_lock(&lock);
    g_queue_push_head(&kept, g_memdup2(&(Kept){thing, release}, sizeof(Kept)));
    pthread_mutex_unlock(&lock);
    return thing;
}

const char *text(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *result = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return keep(result, g_free);
}

const char *json(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *result = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return keep(g_strdelimit(result, "'", '"'), g_free);
}

const char *scratch_path(const char *name)
{
    static char *folder;
    if (!folder) {
        folder = keep(g_dir_make_tmp("closeout-test-XXXXXX", NULL), g_free);
        cr_assert(folder, "Cannot make a temporary folder");
        keep(folder, (GDestroyNotify)remove_tree);
    }
    return text("%s/%s", folder, name);
}

const char *source_path(const char *name)
{
    return text("%s/%s", SOURCE_DIR, name);
}

const char *program_path(const char *name)
{
    const char *other_build = g_getenv("CLOSEOUT_TEST_PROGRAMS");
    return text("%s/%s", other_build ? other_build : PROGRAM_DIR, name);
}

const char *write_file(const char *name, const char *content)
{
    const char *path = scratch_path(name);
    cr_assert(g_file_set_contents(path, content, -1, NULL), "Cannot write %s", path);
    return path;
}

const char *read_file(const char *path)
{
    char *content;
    return g_file_get_contents(path, &content, NULL, NULL) ? keep(content, g_free) : "";
}

unsigned reserved_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    /* It never listens, and stays open for as long as the test's process. */
    int holder = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    cr_assert(holder >= 0 &&
              setsockopt(holder, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
              bind(holder, (struct sockaddr *)&address, size) == 0 &&
              getsockname(holder, (struct sockaddr *)&address, &size) == 0);
    return ntohs(address.sin_port);
}

static void show_unless_passed(void *path)
{
    if (passed)
        return;
    const char *content = read_file(path);
    size_t size = strlen(content);
    (void)fprintf(stderr, "---- %s::%s, the end of %s\n%s\n", criterion_current_suite->name,
                  criterion_current_test->name, strrchr(path, '/') + 1,
                  content + size - MIN(size, SHOWN_BYTES));
}

void show_on_failure(const char *path)
{
    keep((char *)text("%s", path), show_unless_passed);
}

void scratch_passed(void)
{
    passed = true;
}

void scratch_clear(void)
{
    for (;;) {
        pthread_mutex_lock(&lock);
        g_autofree Kept *last = g_queue_pop_head(&kept);
        pthread_mutex_unlock(&lock);
        if (!last)
            return;
        last->release(last->thing);
    }
}
