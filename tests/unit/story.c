#include "story.h"

#include "base/json.h"
#include "stripe/target.h"

#include <inttypes.h>

static const Tenant tenant = {"acct_own", false, "closeout_operation", "seed"};

Operation *propose(Call call, const char *params, Error *error)
{
    g_autofree char *text = g_strdelimit(g_strdup(params), "'", '"');
    g_autoptr(cJSON) tree = json_parse_input(bytes_of(text), error);
    cr_assert_not_null(tree, "%s", error->message);
    call.params = tree;
    call.reference = call.reference ? call.reference : "order-1";
    call.method = call.method ? call.method : "POST";
    call.path = call.path ? call.path : "/v1/payment_intents";
    return call_propose(&call, &tenant, "hash key", START, error);
}

Story story_of(Way way, const char *method, const char *path, const char *params)
{
    Error error = {0};
    Story story = {propose((Call){.way = way, .method = method, .path = path, .retry_window = HOUR},
                           params, &error),
                   evidence_new(),
                   {START, SETTLE_AFTER, 0.5, findings_new()},
                   NULL};
    cr_assert_not_null(story.operation, "%s", error.message);
    story.operation->id = story.operation->idempotency_key = "op_1";
    operation_recorded(story.operation, &story.moment);
    return story;
}

Story payment_story(Way way)
{
    return story_of(way, "POST", "/v1/payment_intents", PAYMENT);
}

void story_clear(Story *story)
{
    operation_free(story->operation);
    evidence_free(story->evidence);
    g_ptr_array_unref(story->moment.findings);
}

Origin story_origin(Story *story, Source source)
{
    return (Origin){.evidence = story->evidence,
                    .tenant = &tenant,
                    .source = source,
                    .account = OWN_ACCOUNT,
                    .now = story->moment.now + MINUTE};
}

Bytes story_json(Story *story, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdelimit(g_strdup_vprintf(format, arguments), "'", '"');
    va_end(arguments);
    return observe_keep(story->evidence, bytes_of(text));
}

void time_passes(Story *story, Millis duration)
{
    story->moment.now += duration;
    operation_time_passed(story->operation, &story->moment);
}

ReplyClass attempt(Story *story, Reply head, const char *body)
{
    if (story->operation->way != WAY_RECORDED)
        operation_attempt_began(story->operation, story->moment.now + MINUTE, &story->moment);
    Origin origin = story_origin(story, SOURCE_RESPONSE);
    if (body)
        observe_reply(&origin, story->operation, story_json(story, "%s", body), &head);
    return operation_attempt_ended(story->operation, &head, &story->moment);
}

static Match show_from(Story *story, guint first)
{
    cr_assert_gt(story->evidence->sightings->len, first);
    const Sighting *sighting = story->evidence->sightings->pdata[first];
    Operation *operation = story->operation;
    if (operation->repeat != REPEAT_UNKNOWN && operation_targets(operation, sighting)) {
        g_autoptr(cJSON) target = json_parse(sighting->data);
        g_autoptr(GPtrArray) others = g_ptr_array_new();
        if (story->rival)
            g_ptr_array_add(others, story->rival);
        operation_saw_target(operation, sighting, target_effect(operation, target), others,
                             &story->moment);
    }
    return operation_saw(operation, sighting, &story->moment);
}

Match event_shows(Story *story, const char *type, int second, const char *key, const char *object)
{
    guint first = story->evidence->sightings->len;
    Origin origin = story_origin(story, SOURCE_WEBHOOK);
    observe_event(&origin,
                  story_json(story,
                             "{'id':'evt_%u','type':'%s','created':%" PRId64
                             ",'request':{'idempotency_key':'%s'},'data':{'object':%s}}",
                             first, type, START / SECOND + second, key ? key : "", object));
    return show_from(story, first);
}

Match list_shows(Story *story, int second, const char *object)
{
    guint first = story->evidence->sightings->len;
    Origin origin = story_origin(story, SOURCE_OBJECT_LIST);
    origin.read_at = START + second * SECOND;
    observe_object(&origin, story_json(story, "%s", object));
    return show_from(story, first);
}

Search full_search(const Story *story)
{
    return (Search){.id = "imp_1",
                    .metadata_key = tenant.metadata_key,
                    .began = story->moment.now,
                    .from = START,
                    .settling = true,
                    .complete = true};
}

void settle(Story *story, bool look_alike)
{
    time_passes(story, HOUR + SETTLE_AFTER);
    Search search = full_search(story);
    search.look_alike = look_alike ? "pi_alike" : NULL;
    operation_searched(story->operation, &search, &story->moment);
}

bool has_finding(const Story *story, FindingKind kind)
{
    EACH (const Finding, finding, story->moment.findings) {
        if (finding->kind == kind)
            return true;
    }
    return false;
}
