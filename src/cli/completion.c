/* Completion for bash: tables of words, and one function that reads them. */
#include "cli/actions.h"
#include "config/settings.h"
#include "stripe/catalogue.h"

/* A key is a command, perhaps its action, and perhaps an option that takes a value. Where that
 * value has no choices, bash falls back to file names. */
/* clang-format off */
static const char lookup[] =
    "    )\n"
    "    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} key=closeout\n"
    "    if ((COMP_CWORD > 1)); then key=${COMP_WORDS[1]}; fi\n"
    "    if ((COMP_CWORD > 2)) && [[ ${words[$key ${COMP_WORDS[2]}]+set} && ${COMP_WORDS[2]} != -* ]]; then\n"
    "        key+=\" ${COMP_WORDS[2]}\"\n"
    "    fi\n"
    "    if [[ $word == = ]]; then word=; elif [[ $before == = ]]; then before=${COMP_WORDS[COMP_CWORD - 2]}; fi\n"
    "    local offered=${words[$key]-}\n"
    "    if [[ $before == --* && ${words[$key $before]+set} ]]; then\n"
    "        offered=${words[$key $before]}\n"
    "    elif [[ \" $settings \" == *\" $before \"* ]]; then\n"
    "        offered=\n"
    "    fi\n"
    "    mapfile -t COMPREPLY < <(compgen -W \"$offered\" -- \"$word\")\n"
    "}\n"
    "complete -o default -F _closeout closeout";
/* clang-format on */

static void print_action(const char *key, const Action *action, const char *first_words)
{
    g_autoptr(GString) words = g_string_new(first_words);
    g_autoptr(GPtrArray) options = action_options(action);
    EACH (const Option, option, options) {
        g_autofree char *choices = option_choices(option, " ");
        g_string_append_printf(words, " --%s", option->name);
        if (option->value)
            printf("        ['%s --%s']='%s'\n", key, option->name, choices);
    }
    printf("        ['%s']=\"%s%s\"\n", key, g_strchug(words->str),
           action->needs == NEEDS_NOTHING ? "" : " --config");
}

/* What may directly follow the command's name, besides options. */
static GString *first_words_of(const Command *command)
{
    GString *words = g_string_new(NULL);
    for (const Action *action = command->actions; action->name; action++)
        g_string_append_printf(words, " %s", action->name);
    for (const Resource *resource = catalogue; resource->type; resource++) {
        if (command->actions == import_actions && resource_lists_alone(resource))
            g_string_append_printf(words, " %s", resource_name(resource));
    }
    return words;
}

static void print_command(const Command *command)
{
    if (!command->actions) {
        printf("        ['%s']=\"--help $settings\"\n", command->name);
        return;
    }
    g_autoptr(GString) first_words = first_words_of(command);
    print_action(command->name, command->actions, first_words->str);
    for (const Action *action = command->actions; action->name; action++) {
        g_autofree char *key = g_strconcat(command->name, " ", action->name, NULL);
        if (*action->name)
            print_action(key, action, "");
    }
}

static Outcome print_completion(Invocation *invocation, Error *error G_GNUC_UNUSED)
{
    printf("# shellcheck shell=bash\n_closeout() {\n    local settings='--config");
    for (const Setting *setting = settings; setting->name; setting++) {
        g_autofree char *flag = setting_flag(setting);
        printf(" %s", flag);
    }
    printf("'\n    local -A words=(\n        ['closeout']='--help --version");
    for (const Command *command = invocation->commands; command->name; command++)
        printf(" %s", command->name);
    puts("'");
    for (const Command *command = invocation->commands; command->name; command++)
        print_command(command);
    puts(lookup);
    return OUTCOME_DONE;
}

const Action completion_actions[] = {
    {"", NULL, "Print a script for bash to source", NULL, print_completion, NEEDS_NOTHING}, {0}};
