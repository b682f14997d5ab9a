#include "base/json.h"
#include "base/json_text.h"
#include "base/json_write.h"
#include "support/scratch.h"

/* A copy with no NUL after it, so that reading one byte too far is caught. */
static Bytes exactly(const char *source)
{
    size_t size = strlen(source);
    return (Bytes){keep(g_memdup2(source, MAX(size, 1)), g_free), size};
}

static const char *string_of(Bytes bytes)
{
    return bytes.data ? text("%.*s", (int)bytes.size, bytes.data) : "(none)";
}

Example(json, bad_input_is_refused_with_its_cause)
{
    static const struct {
        const char *input, *cause;
    } cases[] = {
        {"", "empty"},
        {"[1]", "must be a JSON object"},
        {"{'a': 1", "not JSON"},
        {"{'a': 1} x", "byte 9"},
        {"{'a': 1,}", "not JSON"},
        {"{'a': {'b': 1, 'b': 2}}", "\"b\" appears twice"},
        {"{'a': 1, '\\u0061': 2}", "appears twice"},
        {"{'a': '\xff'}", "not UTF-8 at byte 7"},
        {"{'a': 'x\\u0000'}", "escape at byte 8"},
        {"{'a': '\\ud800'}", "escape"},
        {"{'a': '\\uZZZZ'}", "escape"},
        {"{'a': 007}", "007 is not a JSON number"},
        {"{'a': 1.}", "1. is not a JSON number"},
        {"{'a': -.5}", "not a JSON number"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Error error = {0};
        cr_assert_null(json_parse_input(exactly(json("%s", cases[i].input)), &error), "%s",
                       cases[i].input);
        expect_contains(error.message, cases[i].cause);
    }
}

static bool parses_at_depth(size_t depth)
{
    g_autofree char *opening = g_strnfill(depth - 1, '[');
    g_autofree char *closing = g_strnfill(depth - 1, ']');
    Error error = {0};
    g_autoptr(cJSON) value =
        json_parse_input(exactly(json("{'a': %s1%s}", opening, closing)), &error);
    return value != NULL;
}

Example(json, nesting_is_limited)
{
    cr_assert(parses_at_depth(JSON_MAX_INPUT_DEPTH));
    cr_assert(!parses_at_depth(JSON_MAX_INPUT_DEPTH + 1));
    cr_assert(!parses_at_depth(100000));
}

Example(json, the_canonical_form_sorts_keys_and_keeps_digits)
{
    static const struct {
        const char *input, *canonical;
    } cases[] = {
        {"{'b': 1, 'a': {'d': [], 'c': null}}", "{'a':{'c':null,'d':[]},'b':1}"},
        {"{'n': [5000000000000001, 1.10, -0, 1E3]}", "{'n':[5000000000000001,1.10,-0,1E3]}"},
        {"{'7': '8 \\' 9', 'n': 10}", "{'7':'8 \\' 9','n':10}"},
        {"{'s': '\\u00e9\\ud83d\\ude00\\t\\\\'}", "{'s':'é😀\\u0009\\\\'}"},
        {"\xef\xbb\xbf{'n': 1, 't': true}\r\n", "{'n':1,'t':true}"},
        {"\xef\xbb\xbf{'n':1}", "{'n':1}"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Error error = {0};
        g_autoptr(cJSON) value = json_parse_input(exactly(json("%s", cases[i].input)), &error);
        cr_assert(value, "%s: %s", cases[i].input, error.message);
        g_autoptr(GString) out = g_string_new(NULL);
        json_put_canonical(out, NULL, value);
        cr_assert_str_eq(out->str, json("%s", cases[i].canonical));
    }
}

Example(json, only_an_exact_whole_number_is_an_integer)
{
    g_autoptr(cJSON) value =
        json_parse(exactly(json("{'big': 3000000000, 'half': 1.5, 'huge': 1e16, 'text': '1'}")));
    cr_assert_eq(json_int(value, "big", -1), 3000000000);
    cr_assert_eq(json_int(value, "BIG", -1), -1);
    cr_assert_eq(json_int(value, "half", -1), -1);
    cr_assert_eq(json_int(value, "huge", -1), -1);
    cr_assert_eq(json_int(value, "text", -1), -1);
}

Example(json, a_member_is_sliced_out_as_it_was_written)
{
    static const struct {
        const char *object, *member;
    } cases[] = {
        {"{'k': 5000000000000001}", "5000000000000001"},
        {"{'a': {'k': 1}, 'k' : { 'x': [1, '}'] } }", "{ 'x': [1, '}'] }"},
        {"{'a': 'k', 'k': 'ends in \\\\'}", "'ends in \\\\'"},
        {"{'a': '\\'k\\': 1', 'k': null}", "null"},
        {"{'k':''}", "''"},
        {"{'a': {'k': 1}}", "(none)"},
        {"['k', 1]", "(none)"},
        {"", "(none)"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        cr_assert_str_eq(string_of(json_text_member(exactly(json("%s", cases[i].object)), "k")),
                         json("%s", cases[i].member));
}

Example(json, elements_come_one_by_one)
{
    JsonScanner elements = json_text_elements(exactly(json("[ {'a': [1]}, 'x,y' ,-2,[] ]")));
    const char *wanted[] = {"{'a': [1]}", "'x,y'", "-2", "[]", "(none)"};
    for (size_t i = 0; i < G_N_ELEMENTS(wanted); i++)
        cr_assert_str_eq(string_of(json_text_next(&elements)), json("%s", wanted[i]));
}

Example(json, a_slice_of_cut_off_text_stays_inside_it)
{
    const char *whole = json("{'a': [1, {'b': '\\\\\\'\\ud83d\\ude00'}], 'k': {'c': 'd'}}");
    for (int size = 0; whole[size]; size++) {
        Bytes cut = exactly(text("%.*s", size, whole));
        Bytes member = json_text_member(cut, "k");
        cr_assert(!member.data || member.data + member.size <= cut.data + cut.size);
        cr_assert_null(json_parse(cut));
    }
}

Example(json, escapes_that_postgresql_refuses_are_repaired)
{
    static const struct {
        const char *input, *repaired;
    } cases[] = {
        {"\"a\\u0000b\"", "\"a\\ufffdb\""},
        {"\"\\ud800\\ud83d\\ude00\\udc00\"", "\"\\ufffd\\ud83d\\ude00\\ufffd\""},
        {"\"\\\\u0000\"", "\"\\\\u0000\""},
        {"\"\\uxyzé\"", "\"??xyzé\""},
        {"[\"\\u\", 1, 2]", "[\"??\", 1, 2]"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) value = g_string_new(cases[i].input);
        json_repair_escapes(value);
        cr_assert_str_eq(value->str, cases[i].repaired);
    }
}

Example(json, a_member_is_the_one_that_the_tree_has)
{
    Bytes escaped = exactly(json("{'d\\u0061ta': 1, 'data': 2}"));
    cr_assert(bytes_equal(json_text_member(escaped, "data"), bytes_of("1")));
    Bytes marked = exactly(json("\xEF\xBB\xBF{'data': 1}"));
    cr_assert(bytes_equal(json_text_member(marked, "data"), bytes_of("1")));
}

Example(json, values_are_counted_without_their_keys)
{
    Bytes six = exactly(json("{'a': [1, 'b', {}], 'c': null}"));
    cr_assert(json_has_more_values(six, 5) && !json_has_more_values(six, 6));
}

Example(json, a_message_never_quotes_half_a_character)
{
    const char *key = text("%079dé%013dé", 0, 0);
    Error error = {0};
    cr_assert_null(json_parse_input(exactly(json("{'%s': 1, '%s': 2}", key, key)), &error));
    cr_assert(g_utf8_validate(error.message, -1, NULL) && g_utf8_validate(error.param, -1, NULL));
}
