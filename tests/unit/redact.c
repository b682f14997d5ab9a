#include "base/redact.h"
#include "support/scratch.h"

static const char *redacted(const char *input)
{
    const char *source = json("%s", input);
    return keep(g_string_free(redact_json(bytes_of(source)), false), g_free);
}

Example(redact, secrets_are_blanked_by_name_and_by_shape)
{
    static const struct {
        const char *input, *output;
    } cases[] = {
        {"{'client_secret' : 'x', 'n': 1.10}", "{'client_secret' : '[redacted]', 'n': 1.10}"},
        {"{'card': {'number': '42', 'cvc': 123}}",
         "{'card': {'number': '[redacted]', 'cvc': '[redacted]'}}"},
        {"{'number': '4242424242424242', 'exp_month': 1}",
         "{'number': '[redacted]', 'exp_month': 1}"},
        {"{'source': {'number': '4242424242424242'}}", "{'source': {'number': '[redacted]'}}"},
        {"{'a': 'key sk_live_abcdefgh1234.'}", "{'a': 'key [redacted].'}"},
        {"{'a': 'line\\nrk_test_abcdefgh1234'}", "{'a': 'line\\n[redacted]'}"},
        {"{'a': ['whsec_abcdefgh1234']}", "{'a': ['[redacted]']}"},
        {"{'a': 'whsec_abc+defgh/1234== next'}", "{'a': '[redacted] next'}"},
        {"{'url': '/r?s=pi_1_secret_2&t=1'}", "{'url': '/r?s=[redacted]&t=1'}"},
        {"{'url': '/r?to=s%3Dseti_1_secret_2'}", "{'url': '/r?to=s%3D[redacted]'}"},
        {"{'note': 'use 4242 4242 4242 4242 now'}", "{'note': 'use [redacted] now'}"},
        {"{'sk_live_abcdefgh12345678abcdefgh': 1}", "{'[redacted]': 1}"},
        {"{'a': 'sk_test_abcdefgh1234", "{'a': '[redacted]"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        cr_assert_str_eq(redacted(cases[i].input), json("%s", cases[i].output));
}

Example(redact, ordinary_text_is_kept)
{
    static const char *const cases[] = {
        "{'object': 'invoice', 'number': '20270102000010'}",
        "{'client_secret': null, 'number': 'INV-0001'}",
        "{'metadata': {'secret': 'santa', 'order': '4242424242424242'}}",
        "{'a': 'keys start with sk_live_ or whsec_'}",
        "{'a': 'task_test_abcdefgh1234', 'b': 'my_secret_plan_of_action'}",
        "{'a': '1234 5678 9012 3456', 'b': '4242-4242-4242-4242-4242'}",
        "",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        cr_assert_str_eq(redacted(cases[i]), json("%s", cases[i]));
}

Example(redact, plain_text_loses_only_its_secrets)
{
    g_autofree char *output = redact_text("Invalid key: sk_test_abcdefgh1234 (100%)");
    cr_assert_str_eq(output, "Invalid key: [redacted] (100%)");
}
