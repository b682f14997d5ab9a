// Prints a line for each string field in the SDK's types, for tests/unit/redact.c: "blank" or "keep",
// the call's path or "-", and a document that holds only that field. A field with a suspicious name
// must be blanked unless it is listed here, so a newer SDK shows its new ones.
import assert from "node:assert/strict";
import { ELEMENT, stringFields } from "./string_fields.mjs";

const SUSPICIOUS =
  /number|iban|clabe|(^|_)(ssn|pin|cpf|cnpj|cvc|tin)(_|$)|(tax|vat|national|license)_id$|passport|passw|passphrase|secret|credential|token$|_key$|cryptogram|^(payload|value|code)$|url$|pdf$/;

// A name alone is harmless anywhere. Otherwise it follows its holder: a field, a type or a path.
const HARMLESS = {
  "names a bank, or is the end of a number": `routing_number refund_routing_number bsb_number
    institution_number transit_number service_user_number account_number_last4 iban_last4`,
  "numbers a document, a parcel or a thing": `receipt_number tracking_number serial_number
    shipping_tracking_number flight_number vehicle_number phone_number confirmation_number
    system_trace_audit_number invoice.number credit_note.number quote.number /v1/invoices.number
    /v1/invoices/id_1.number oxxo.number oxxo_display_details.number boleto_display_details.number`,
  "is the id of an object, or a name": `token account_token person_token confirmation_token cvc_token
    persistent_token cvc_check lookup_key idempotency_key event_payload_key promotion_code.code
    /v1/promotion_codes.code`,
  "is spent by the call that carries it": `cryptogram application_cryptogram blik.code`,
  "is the user's own text": `custom_fields.value options.value dropdown.value numeric.value text.value
    email.value phone.value signature.value trace_id.value radar.value_list_item.value
    /v1/radar/value_list_items.value`,
  "lets a buyer pay, or see, one bill": `hosted_invoice_url invoice_pdf pdf receipt_url mandate_url
    hosted_instructions_url hosted_voucher_url hosted_verification_url hosted_regulatory_receipt_url
    mobile_auth_url native_url qr_code_url image_data_url pay_later_redirect_url pay_now_redirect_url
    pay_over_time_redirect_url klarna.redirect_url checkout.session.url recovery.url payment_link.url
    redirect_to_url.url alipay_handle_redirect.url redirect.url au_becs_debit.url bacs_debit.url
    sepa_debit.url`,
  "is a public address, or one that needs a key or a sign-in": `return_url default_return_url
    success_url cancel_url refresh_url business_url support_url privacy_policy_url terms_of_service_url
    custom_mandate_url doc_url info_url registry_url request_log_url tracking_url image_url logo_url
    background_image_url product_url business_profile.url support.url merchant_data.url icon.url logo.url
    login_page.url file.url related_object.url product.url /v1/products.url /v1/products/id_1.url
    webhook_endpoint.url /v1/webhook_endpoints.url /v1/webhook_endpoints/id_1.url
    forwarding.request.url /v1/forwarding/requests.url`,
  "is the path of a list": `external_accounts.url refunds.url lines.url sources.url subscriptions.url
    tax_ids.url line_items.url items.url entitlements.url links.url payments.url reversals.url
    owners.url accounts.url list_items.url entries.url`,
};

// It passes a card's checksum, which must not make an invoice's number a card's.
const VALUE = "4242424242424242";

const harmless = new Set(Object.values(HARMLESS).flatMap((names) => names.split(/\s+/)));
const unused = new Set(harmless);

function mustBeBlanked({ object, path, names }) {
  const [name, holder = object ?? path] = names.filter((part) => part !== ELEMENT).reverse();
  const listed = [name, `${holder}.${name}`].find((entry) => harmless.has(entry));
  unused.delete(listed);
  return SUSPICIOUS.test(name) && !listed;
}

const nest = (value, name) => (name === ELEMENT ? [value] : { [name]: value });

const lines = new Set();
for (const field of stringFields()) {
  // Events repeat the objects' own fields, and OAuth is on another host.
  if (field.names.includes("previous_attributes") || field.path?.startsWith("/oauth/")) continue;
  // The type comes last, as it can in jsonb.
  const document = { ...field.names.reduceRight(nest, VALUE), object: field.object };
  const verdict = mustBeBlanked(field) ? "blank" : "keep";
  lines.add(`${verdict} ${field.path ?? "-"} ${JSON.stringify(document)}`);
}
assert.deepEqual([...unused], [], "These are listed as harmless, and are not in the SDK.");
process.stdout.write([...lines].join("\n"));
