/* Finance's words for the API's names. */
#pragma once

/* "payment_intent" gives "Payment", and "/v1/balance_transactions" gives "Balance transactions".
 * A name that is not known is only made readable. The caller frees it. */
char *term_for(const char *name);
