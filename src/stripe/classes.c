#include "stripe/classes.h"

#include "stripe/params.h"
#include "stripe/path.h"

static const char *verb_under(const ClassRow *row, const char *method, const char *path)
{
    const char *rest = path_after(path, row->path);
    if (!rest)
        return NULL;
    const char *action = *rest ? strchr(rest + 1, '/') : NULL;
    if (same(method, "DELETE"))
        return action ? NULL : "delete";
    if (!same(method, "POST"))
        return NULL;
    if (action)
        return word_in(action + 1, "create update delete") ? NULL : action + 1;
    return *rest ? "update" : "create";
}

const ClassRow *class_row_of(const char *method, const char *path)
{
    /* The longest fit wins, so that /v1/invoices/create_preview is not an invoice's update. */
    const ClassRow *found = NULL;
    for (const ClassRow *row = class_rows; row->path; row++) {
        if (word_in(verb_under(row, method, path), row->verbs) &&
            (!found || strlen(row->path) > strlen(found->path)))
            found = row;
    }
    return found;
}

static bool has_only_notes_and(const cJSON *params, const char *names)
{
    for (const cJSON *param = params ? params->child : NULL; param; param = param->next) {
        if (!word_in(param->string, "metadata description expand") &&
            !word_in(param->string, names))
            return false;
    }
    return true;
}

bool class_moves_money(const char *method, const char *path, const cJSON *params)
{
    const ClassRow *row = class_row_of(method, path);
    if (!row || row->call_class == CLASS_MONEY)
        return true;
    if (row->call_class == CLASS_MONEY_WITH)
        return params_have_any(params, row->params);
    return row->call_class == CLASS_MONEY_EXCEPT && !has_only_notes_and(params, row->params);
}
