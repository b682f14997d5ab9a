#include "stripe/path.h"

static bool segment_is_safe(const char *segment)
{
    g_autofree char *decoded = g_uri_unescape_string(segment, "/\\");
    return decoded && *decoded && strlen(decoded) <= MAX_ID_SIZE &&
           g_utf8_validate(decoded, -1, NULL) && !same(decoded, ".") && !same(decoded, "..");
}

bool path_is_stripes(const char *path)
{
    static const char allowed[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "/_-.~%!*'()@:+";
    if (!path || (!g_str_has_prefix(path, "/v1/") && !g_str_has_prefix(path, "/v2/")) ||
        strlen(path) > MAX_PATH_SIZE || path[strspn(path, allowed)])
        return false;
    g_auto(GStrv) segments = g_strsplit(path + 1, "/", -1);
    for (char **segment = segments; *segment; segment++) {
        if (!segment_is_safe(*segment))
            return false;
    }
    return true;
}

const char *path_after(const char *path, const char *pattern)
{
    for (; *pattern; pattern++) {
        if (*pattern == '*' && *path)
            path += strcspn(path, "/");
        else if (*pattern != *path++)
            return NULL;
    }
    return *path == '\0' || *path == '/' ? path : NULL;
}
char *path_segment(const char *start)
{
    return g_uri_unescape_segment(start, start + strcspn(start, "/"), NULL);
}

char *path_id_at_star(const char *pattern, const char *path)
{
    const char *star = strchr(pattern, '*');
    return star ? path_segment(path + (star - pattern)) : NULL;
}
