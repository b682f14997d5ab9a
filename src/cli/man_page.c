#include "cli/help.h"

/* Prints `macro` and one line of text, escaping the characters that are special to roff. */
G_GNUC_PRINTF(2, 3)
static void put(const char *macro, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_vprintf(text, format, arguments);
    va_end(arguments);
    g_string_replace(text, "\\", "\\e", 0);
    g_string_replace(text, "-", "\\-", 0);
    g_string_replace(text, "\"", "\\(dq", 0);
    g_string_replace(text, "'", "\\(aq", 0);
    printf("%s\\&%s\n", macro, text->str);
}

static void put_entry(const char *term, const char *description)
{
    put(".TP\n.B ", "%s", term);
    put("", "%s.", description);
}

static void put_option(const Option *option)
{
    g_autofree char *usage = option_usage(option);
    g_autofree char *description = option_description(option);
    put_entry(usage, description);
}

static void put_command(const Command *command)
{
    if (!command->actions) {
        put(".SS ", "closeout %s [OPTION...]", command->name);
        put("", "%s. Its options are the settings, below.", command->summary);
    }
    for (const Action *action = command->actions; action && action->name; action++) {
        g_autofree char *usage = action_usage(command, action);
        put(".SS ", "%s", usage);
        put("", "%s.", action->summary);
        for (const Option *option = action->options; option && option->name; option++)
            put_option(option);
    }
}

static void put_settings(void)
{
    put("", SETTINGS_ORDER " " SETTINGS_FILES);
    put_entry("--config, " CONFIG_SETTING, "That file");
    for (const Setting *setting = settings; setting->name; setting++) {
        g_autofree char *usage = setting_usage(setting);
        g_autofree char *description = setting_description(setting);
        put_entry(usage, description);
    }
}

void print_man_page(const Command *commands)
{
    puts(".TH CLOSEOUT 1 \"\" \"Closeout " CLOSEOUT_VERSION "\"\n.nh\n.ad l\n"
         ".SH NAME\ncloseout \\- " TAGLINE "\n"
         ".SH SYNOPSIS\n.B closeout\n.I COMMAND\n.RI [ OPTION ...]\n.SH DESCRIPTION");
    put("", "Closeout records each call to Stripe before it is made, gathers evidence from "
            "webhooks and lists, and closes every timeout and 500 without charging anyone twice. "
            "Most commands call the API of a running service, which they find by its settings.");
    puts(".SH COMMANDS");
    for (const Command *command = commands; command->name; command++)
        put_command(command);

    puts(".SH SHARED OPTIONS");
    g_autoptr(GPtrArray) shared = action_options(&(Action){.needs = NEEDS_SERVICE});
    EACH (const Option, option, shared)
        put_option(option);
    puts(".SH SETTINGS");
    put_settings();

    puts(".SH EXIT STATUS");
    put_entry("0", "Done, and nothing needs attention");
    put_entry("1", "It failed or was refused");
    put_entry("2", "A mistake in the command or the settings");
    put_entry("3", "It ran, and found something: an open item, a period that cannot close, an "
                   "import that is not complete, or a problem with the installation");
    put_entry("4", "The service or its database did not answer");
    put_entry("130", "Interrupted");
}
