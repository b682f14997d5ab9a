#include "core/finding_json.h"

#include "base/json_write.h"

void finding_put_members(GString *out, const StoredFinding *finding)
{
    json_put_string(out, "id", finding->id);
    json_put_string(out, "object", "finding");
    json_put_string(out, "kind", finding->kind);
    json_put_string(out, "operation", finding->operation_id);
    json_put_string(out, "stripe_object", finding->object_id);
    json_put_string(out, "message", finding->message);
    json_put_bool(out, "open", !finding->decided_at);
    json_put_time(out, "created", finding->created);
    json_put_time(out, "decided_at", finding->decided_at);
    json_put_string(out, "decided_by", finding->decided_by);
    json_put_string(out, "reason", finding->reason);
}
