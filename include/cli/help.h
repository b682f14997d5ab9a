/* Help and the man page, made from the tables of commands and settings. */
#pragma once

#include "cli/actions.h"
#include "config/settings.h"

#define TAGLINE "finds out whether calls to Stripe happened"
#define SETTINGS_ORDER \
    "Settings come from flags, then the environment, then a file of NAME=value lines."
#define SETTINGS_FILES "A secret can also be read from the file that NAME_FILE names."

bool asks_for_help(const char *word);

void help_overview(const Command *commands, FILE *stream);

/* For one action, or for all of the command's if `only` is NULL. */
void help_command(const Command *command, const Action *only);
void help_serve(void);
void print_man_page(const Command *commands);

/* Such as "closeout tokens create NAME --role ROLE [OPTION...]". The caller frees these. */
char *action_usage(const Command *command, const Action *action);
char *option_usage(const Option *option);
char *option_description(const Option *option);
char *setting_usage(const Setting *setting);
char *setting_description(const Setting *setting);
