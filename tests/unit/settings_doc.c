#include "config/settings.h"
#include "support/scratch.h"

Example(settings, the_manual_agrees_with_the_table)
{
    const char *manual = read_file(source_path("docs/settings.md"));
    guint count = 0;
    for (const Setting *setting = settings; setting->name; setting++, count++) {
        g_autofree char *flag = setting_flag(setting);
        const char *usual = setting->fallback ? setting->fallback : setting->unset;
        const char *row = text("| `%s` | `%s` | %s | %s |", setting->name, flag,
                               usual ? usual : "required", setting->help);
        cr_expect(strstr(manual, row), "docs/settings.md lacks the row:\n%s", row);
    }
    g_auto(GStrv) around_rows = g_strsplit(manual, "` | `--", -1);
    cr_assert_eq(g_strv_length(around_rows) - 1, count,
                 "docs/settings.md has too many or few rows");
}
