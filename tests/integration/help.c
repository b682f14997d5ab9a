/* Help, the man page and completion. */
#include "support/commands.h"

#define printed(...) ended_with(run(LIST(program_path("closeout"), __VA_ARGS__), NULL), 0).output

static const char *completions(const char *line)
{
    static const char script[] = "source <(\"$0\" completion); read -ra COMP_WORDS <<<\"$1\";"
                                 "COMP_WORDS[-1]=${COMP_WORDS[-1]%^};"
                                 "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _closeout;"
                                 "printf %s \"${COMPREPLY[*]}\"";
    Outcome outcome = run(LIST("bash", "-euc", script, program_path("closeout"), line), NULL);
    cr_assert_str_empty(outcome.errors);
    return outcome.output;
}

Example(help, every_command_has_help_and_its_options_are_in_the_man_page)
{
    g_autoptr(GString) manual = g_string_new(printed("help", "--man"));
    g_string_replace(manual, "\\-", "-", 0);
    g_auto(GStrv) names = g_strsplit(completions("closeout ^"), " ", -1);
    cr_assert(g_strv_length(names) > 10);
    for (char **name = names; *name; name++) {
        if (**name == '-')
            continue;
        const char *help = printed(*name, "--help");
        expect_contains(printed("--help"), text("\n  %s ", *name));
        expect_contains(help, text("closeout %s", *name));
        cr_assert_str_eq(printed("help", *name), help);
        expect_contains(manual->str, text("closeout %s ", *name));

        g_auto(GStrv) words = g_strsplit(completions(text("closeout %s --^", *name)), " ", -1);
        for (char **word = words; *word; word++) {
            expect_contains(manual->str, *word);
            if (!same(*word, "--help"))
                expect_contains(help, *word);
        }
    }
    const char *one = printed("operations", "decide", "--help");
    expect_contains(one, "executed, absent, allow_replacement");
    cr_assert(!strstr(one, "--limit"));
}

Example(help, completion_knows_actions_options_and_choices)
{
    cr_assert_str_eq(completions("closeout op^"), "operations");
    cr_assert_str_eq(completions("closeout operations re^"), "recheck");
    cr_assert_str_eq(completions("closeout operations list --state re^"), "refused review");
    cr_assert_str_eq(completions("closeout operations --state = un^"), "unknown");
    cr_assert_str_eq(completions("closeout tokens create shop --ro^"), "--role");
    cr_assert_str_eq(completions("closeout import pay^"), "payment_intents payouts payment_links");
    cr_assert_str_eq(completions("closeout serve --tls^"), "--tls-cert --tls-key");
    cr_assert_str_empty(completions("closeout serve --tls-cert ^"));
    cr_assert_str_empty(completions("closeout nonsense ^"));
}

Example(help, output_that_cannot_be_written_is_a_failure)
{
    Outcome outcome =
        run(LIST("sh", "-c", "\"$0\" help --man >/dev/full", program_path("closeout")), NULL);
    expect_contains(ended_with(outcome, FAILED).errors, "could not be written");
}
