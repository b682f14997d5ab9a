#include "base/json_scratch.h"

#include "base/json.h"

#include <pthread.h>
#include <stdalign.h>

enum {
    BLOCK_SIZE = 64 * 1024
};

static _Thread_local struct {
    char *block;
    size_t used, live;
    bool parsing;
} scratch;

static pthread_key_t block_owner;
static bool installed;

static void *allocate(size_t size)
{
    size_t rounded = (size + alignof(cJSON) - 1) / alignof(cJSON) * alignof(cJSON);
    if (!scratch.parsing || rounded > BLOCK_SIZE - scratch.used)
        return g_malloc(size);
    scratch.live++;
    scratch.used += rounded;
    return scratch.block + scratch.used - rounded;
}

static void release(void *memory)
{
    if (!scratch.block || (uintptr_t)memory - (uintptr_t)scratch.block >= BLOCK_SIZE)
        g_free(memory);
    else if (--scratch.live == 0)
        scratch.used = 0;
}

void json_scratch_install(void)
{
    installed = pthread_key_create(&block_owner, g_free) == 0;
    cJSON_InitHooks(&(cJSON_Hooks){allocate, release});
}

cJSON *json_parse_briefly(Bytes text)
{
    if (installed && !scratch.block) {
        scratch.block = g_malloc(BLOCK_SIZE);
        pthread_setspecific(block_owner, scratch.block);
    }
    scratch.parsing = installed;
    cJSON *tree = json_parse(text);
    scratch.parsing = false;
    return tree;
}
