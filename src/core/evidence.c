#include "core/evidence.h"

const char *const source_names[] = {NULL,         "response",    "webhook",
                                    "event_list", "object_list", "decision"};
const char *const result_names[] = {NULL, "failed", "processing", "succeeded"};
const char *const effect_names[] = {NULL, "unreadable", "unclear", "unseen", "absent", "shown"};

Evidence *evidence_new(void)
{
    Evidence *evidence = g_new(Evidence, 1);
    *evidence = (Evidence){
        .events = g_ptr_array_new_with_free_func(g_free),
        .sightings = g_ptr_array_new_with_free_func(g_free),
        .fetches = g_ptr_array_new_with_free_func(g_free),
        .whole_lists = g_ptr_array_new_with_free_func(g_free),
        .buffers = g_ptr_array_new_with_free_func(g_free),
        .strings = g_string_chunk_new(512),
    };
    return evidence;
}

void evidence_free(Evidence *evidence)
{
    if (!evidence)
        return;
    g_ptr_array_unref(evidence->events);
    g_ptr_array_unref(evidence->sightings);
    g_ptr_array_unref(evidence->fetches);
    g_ptr_array_unref(evidence->whole_lists);
    g_ptr_array_unref(evidence->buffers);
    g_string_chunk_free(evidence->strings);
    g_free(evidence);
}

const char *evidence_keep(Evidence *evidence, const char *text)
{
    return text ? g_string_chunk_insert(evidence->strings, text) : NULL;
}

Bytes evidence_take(Evidence *evidence, GString *buffer)
{
    Bytes view = bytes_in(buffer);
    evidence->size += view.size;
    g_ptr_array_add(evidence->buffers, g_string_free(buffer, false));
    return view;
}

void *evidence_add(GPtrArray *list, const void *item, size_t size)
{
    void *copy = g_memdup2(item, size);
    g_ptr_array_add(list, copy);
    return copy;
}

EvidenceMark evidence_mark(const Evidence *evidence)
{
    return (EvidenceMark){evidence->events->len, evidence->sightings->len, evidence->fetches->len,
                          evidence->whole_lists->len};
}

void evidence_rewind(Evidence *evidence, EvidenceMark mark)
{
    g_ptr_array_set_size(evidence->events, (gint)mark.events);
    g_ptr_array_set_size(evidence->sightings, (gint)mark.sightings);
    g_ptr_array_set_size(evidence->fetches, (gint)mark.fetches);
    g_ptr_array_set_size(evidence->whole_lists, (gint)mark.whole_lists);
}
