#include "http/console.h"
#include "base/asset.h"

extern const Asset console_files[];

/* The page holds an operator's token and shows users' text. So it runs only its own files, talks
 * only to this listener, cannot be framed, and may not turn a string into markup. */
static const char policy[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'";

static const struct {
    const char *suffix, *content_type;
} file_types[] = {{".html", "text/html; charset=utf-8"},
                  {".js", "text/javascript; charset=utf-8"},
                  {".css", "text/css; charset=utf-8"},
                  {".svg", "image/svg+xml"}};

static const char *content_type_of(const Asset *file)
{
    for (size_t i = 0; i < G_N_ELEMENTS(file_types); i++) {
        if (g_str_has_suffix(file->name, file_types[i].suffix))
            return file_types[i].content_type;
    }
    return "application/octet-stream";
}

static const Asset *file_at(const char *path)
{
    static const char folder[] = "/console/";
    if (same(path, "/"))
        return asset_find(console_files, "index.html");
    return g_str_has_prefix(path, folder) ? asset_find(console_files, path + strlen(folder)) : NULL;
}

bool console_serve(HttpRequest *request)
{
    const Asset *file = file_at(http_path(request));
    if (!file || !same(http_method(request), "GET"))
        return false;
    http_add_header(request, "Content-Security-Policy", policy);
    http_add_header(request, "X-Content-Type-Options", "nosniff");
    http_add_header(request, "X-Frame-Options", "DENY");
    http_add_header(request, "Referrer-Policy", "no-referrer");
    http_add_header(request, "Cache-Control", "no-cache");
    http_respond(request, 200, content_type_of(file),
                 g_string_new_len(file->content.data, (gssize)file->content.size));
    return true;
}
