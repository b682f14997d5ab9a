/* From a command line to an action, and from its outcome to an exit status. */
#include "cli/commands.h"
#include "cli/connect.h"
#include "cli/help.h"
#include "config/settings.h"

#include <errno.h>

/* What GOption found for one option. */
typedef struct {
    gboolean present;
    char **values;
} Found;

static const Action *action_named(const Command *command, const char *name)
{
    for (const Action *action = command->actions; action->name; action++) {
        if (*action->name && same(action->name, name))
            return action;
    }
    return NULL;
}

static bool take_option(const Option *option, const Found *found, cJSON *given, Error *error)
{
    if (found->present)
        cJSON_AddStringToObject(given, option->name, "");
    for (char **value = found->values; value && *value; value++) {
        g_autofree char *choices = option_choices(option, ", ");
        if (value != found->values && !option->repeats)
            return fail(error, ERROR_INVALID, "--%s is given twice.", option->name);
        if (!g_utf8_validate(*value, -1, NULL))
            return fail(error, ERROR_INVALID, "--%s is not UTF-8.", option->name);
        if (option->choices && name_index(option->choices, option->choice_count, *value) < 0)
            return fail(error, ERROR_INVALID, "--%s must be one of: %s.", option->name, choices);
        cJSON_AddStringToObject(given, option->name, *value);
    }
    return true;
}

/* The words that are not options go to `*rest`. */
static bool parse_options(const GPtrArray *options, int argc, char **argv, cJSON *given,
                          char ***rest, Error *error)
{
    g_autofree Found *found = g_new0(Found, options->len);
    g_autofree GOptionEntry *entries = g_new0(GOptionEntry, options->len + 2);
    /* Values are read as file names, which GLib leaves as they are. It would convert strings from
     * the locale's encoding. */
    for (guint i = 0; i < options->len; i++) {
        const Option *option = options->pdata[i];
        entries[i] = (GOptionEntry){
            .long_name = option->name,
            .short_name = same(option->name, "help") ? 'h' : '\0',
            .arg = option->value ? G_OPTION_ARG_FILENAME_ARRAY : G_OPTION_ARG_NONE,
            .arg_data = option->value ? (void *)&found[i].values : (void *)&found[i].present};
    }
    entries[options->len] = (GOptionEntry){
        .long_name = G_OPTION_REMAINING, .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_data = rest};
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, false);
    g_option_context_add_main_entries(context, entries, NULL);

    g_autoptr(GError) problem = NULL;
    bool valid =
        g_option_context_parse(context, &argc, &argv, &problem) ||
        fail(error, ERROR_INVALID, "%.*s.", (int)strcspn(problem->message, "="), problem->message);
    for (guint i = 0; i < options->len; i++) {
        valid = valid && take_option(options->pdata[i], &found[i], given, error);
        g_strfreev(found[i].values);
    }
    return valid;
}

static bool check_complete(const Action *action, const Invocation *invocation, char **words,
                           Error *error)
{
    guint count = words ? g_strv_length(words) : 0, allowed = action->argument != NULL;
    if (count > allowed)
        return fail(error, ERROR_INVALID, "\"%.80s\" does not belong here.", words[allowed]);
    if (count > 0 ? !*words[0] : allowed && *action->argument != '[')
        return fail(error, ERROR_INVALID, "%s is missing.", action->argument);
    for (const Option *wanted = action->options; wanted && wanted->name; wanted++) {
        if (wanted->required && !option(invocation, wanted->name))
            return fail(error, ERROR_INVALID, "--%s is required.", wanted->name);
    }
    return true;
}

static Outcome prepare_and_run(const Action *action, GHashTable *flags, Invocation invocation,
                               Error *error)
{
    g_autoptr(Config) config = NULL;
    g_autoptr(Remote) remote = NULL;
    if (action->needs != NEEDS_NOTHING) {
        invocation.config = config = settings_load(flags, false, error);
        if (!config)
            return OUTCOME_ERROR;
    }
    if (action->needs == NEEDS_SERVICE) {
        invocation.remote = remote = connect_to_service(config, option(&invocation, "url"), error);
        if (!remote)
            return OUTCOME_ERROR;
    }
    return action->run(&invocation, error);
}

static Outcome invoke(const Command *command, int argc, char **argv, Error *error)
{
    g_autoptr(GHashTable) flags = settings_take_flags(&argc, argv, error);
    if (!flags)
        return OUTCOME_ERROR;
    const Action *named = action_named(command, argv[1]);
    const Action *action = named ? named : command->actions;
    g_autoptr(GPtrArray) options = action_options(action);
    g_autoptr(cJSON) given = cJSON_CreateObject();
    g_auto(GStrv) words = NULL;
    int skipped = named != NULL;
    bool parsed = parse_options(options, argc - skipped, argv + skipped, given, &words, error);

    Invocation invocation = {.commands = commands,
                             .argument = words ? words[0] : NULL,
                             .options = given,
                             .json = json_get(given, "json") != NULL};
    if (parsed && option(&invocation, "help")) {
        help_command(command, named);
        return OUTCOME_DONE;
    }
    if (parsed && check_complete(action, &invocation, words, error))
        return prepare_and_run(action, flags, invocation, error);
    fail(error, ERROR_INVALID, "%s See `closeout %s --help`.", error->message, command->name);
    return OUTCOME_ERROR;
}

int command_run(const Command *command, int argc, char **argv)
{
    static const int statuses[] = {[OUTCOME_DONE] = EXIT_SUCCESS,
                                   [OUTCOME_ATTENTION] = EXIT_ATTENTION,
                                   [OUTCOME_INTERRUPTED] = EXIT_INTERRUPTED};
    if (command->run)
        return command->run(argc, argv);
    Error error = {0};
    Outcome outcome = invoke(command, argc, argv, &error);
    /* A reader such as `head` may leave early, but a full disk must not pass for success. */
    if ((fflush(stdout) != 0 || ferror(stdout)) && errno != EPIPE)
        fail(&error, ERROR_INTERNAL, "The output could not be written.");
    else if (outcome != OUTCOME_ERROR)
        return statuses[outcome];
    int status = command_failed(&error);
    return error.kind == ERROR_UNAVAILABLE ? EXIT_UNREACHABLE : status;
}
