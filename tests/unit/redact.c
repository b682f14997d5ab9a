#include "base/redact.h"
#include "support/programs.h"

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
        {"{'a': 'use rkcs_test_abcdefgh1234'}", "{'a': 'use [redacted]'}"},
        {"{'individual': {'id_number': 123456789}}", "{'individual': {'id_number': '[redacted]'}}"},
        {"{'legal_entity': {'personal_id_number': '1'}}",
         "{'legal_entity': {'personal_id_number': '[redacted]'}}"},
        {"{'tax_id_data': {'0': {'value': 'DE1'}}}",
         "{'tax_id_data': {'0': {'value': '[redacted]'}}}"},
        {"{'data': [{'object': 'file_link', 'url': 'a'}], 'object': 'list', 'url': 'b'}",
         "{'data': [{'object': 'file_link', 'url': '[redacted]'}], 'object': 'list', 'url': 'b'}"},
        {"{'previous_attributes': {'value': 'DE1'}, 'object': {'object': 'tax_id'}}",
         "{'previous_attributes': {'value': '[redacted]'}, 'object': {'object': 'tax_id'}}"},
        {"{'message': 'DE89 3704 is no IBAN', 'param': 'sepa_debit[iban]'}",
         "{'message': '[redacted]', 'param': 'sepa_debit[iban]'}"},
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
        "{'metadata': {'account_number': 'C-17', 'password': 'reset', 'tax_id': '12'}}",
        "{'tax_id': 'txi_123', 'account_number': '', 'iban': null}",
        "{'object': 'checkout.session', 'url': 'a', 'link': {'object': 'file_link'}}",
        "{'previous_attributes': {'url': 'a'}, 'object': {'object': 'checkout.session'}}",
        "{'message': 'The security code is incorrect.', 'param': 'cvc'}",
        "{'message': 'The amount must be at least 50.', 'param': 'amount'}",
        "{'message': '1', 'param': '['}",
        "{'payload': 'a', 'value': 'b', '': 'c'}",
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

Example(redact, the_sdks_suspicious_fields_are_blanked_and_no_others)
{
    Outcome fields = run(LIST("node", source_path("tests/sdk/sensitive_fields.mjs")), NULL);
    expect_exit(fields, 0);
    g_autoptr(GString) wrong = g_string_new(NULL);
    g_autofree char *lines = g_strdup(fields.output);
    unsigned count = 0;
    for (char *rest = lines; rest; count++) {
        const char *verdict = strsep(&rest, " ");
        const char *path = strsep(&rest, " ");
        const char *document = strsep(&rest, "\n");
        g_autoptr(GString) kept = redact_params(bytes_of(document), same(path, "-") ? NULL : path);
        if (same(verdict, "keep") != same(kept->str, document))
            g_string_append_printf(wrong, "Must %s: %s %s\n", verdict, path, document);
    }
    cr_assert_gt(count, 5000);
    cr_assert(wrong->len == 0, "%.6000s", wrong->str);
}
