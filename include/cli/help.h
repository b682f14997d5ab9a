/* Help and the man page, made from the tables of commands and settings. */
#pragma once

#include "cli/commands.h"

#define TAGLINE "finds out whether calls to Stripe happened"

void help_overview(FILE *stream);

/* For one action, or for all of the command's if `only` is NULL. */
void help_command(const Command *command, const Action *only);
void print_man_page(void);

/* Such as "closeout tokens create NAME --role ROLE [OPTION...]". The caller frees these. */
char *action_usage(const Command *command, const Action *action);
char *option_usage(const Option *option);
char *option_description(const Option *option);
