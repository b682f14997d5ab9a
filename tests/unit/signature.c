#include "stripe/signature.h"

#include <criterion/criterion.h>

/* NEW is under the secret whsec_vector_new, and OLD under whsec_vector_old. */
#define BODY "{\"id\":\"evt_vector_1\",\"object\":\"event\"}"
#define NEW "c81b207504d7d491c787a4ccf9dced7bc0bacc71af439a335809f57d8279d005"
#define OLD "cae09d3db31fbb34919729ed5f8681df7ec3e66704bf73031a08a1a6220557b5"
#define AT "t=1700000000"

Test(signature, each_header_gives_its_verdict)
{
    static const struct {
        const char *header, *body;
        int age;
        const char *code;
    } cases[] = {
        {AT ",v1=" NEW, BODY, 0, NULL},
        {AT ",v1=" OLD ",v1=" NEW ",v0=00", BODY, 0, NULL},
        {AT ", v1=zz, secret=****abcd,destination=we_1,v1=" NEW, BODY, 0, NULL},
        {AT ",v1=" NEW, BODY, 300, NULL},
        {AT ",v1=" NEW, BODY, -300, NULL},
        {AT ",v1=" NEW, BODY, 301, "signature_expired"},
        {AT ",v1=" NEW, BODY, -301, "signature_expired"},
        {AT ",v1=" OLD, BODY, 0, "signature_mismatch"},
        {AT ",v1=" NEW, BODY "\n", 0, "signature_mismatch"},
        {"t=1700000001,v1=" NEW, BODY, 0, "signature_mismatch"},
        {AT ",v1=" NEW ",t=1700009999", BODY, 9999, "signature_mismatch"},
        {AT ",v0=" NEW, BODY, 0, "signature_malformed"},
        {AT ",v1=" NEW "00", BODY, 0, "signature_malformed"},
        {"v1=" NEW, BODY, 0, "signature_malformed"},
        {"t=99999999999999999999,v1=" NEW, BODY, 0, "signature_malformed"},
        {"", BODY, 0, "signature_malformed"},
        {NULL, BODY, 0, "signature_missing"},
    };
    char *secrets[] = {"whsec_unrelated", "whsec_vector_new", NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Error error = {0};
        bool passed = signature_check(cases[i].header, bytes_of(cases[i].body), secrets,
                                      (1700000000 + cases[i].age) * SECOND, &error);
        cr_expect(cases[i].code ? !passed && same(error.code, cases[i].code) : passed,
                  "case %zu: %s", i, error.message);
    }
}
