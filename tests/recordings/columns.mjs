// The row that docs/sql.md promises for each kind of object. Times are Unix seconds.
import { idOf } from "./load.mjs";

const own = (object, names) =>
  Object.fromEntries(names.split(" ").map((name) => [name, object[name]]));

/** `customer` gives the column `customer_id`. */
const links = (object, names) =>
  Object.fromEntries(names.split(" ").map((name) => [`${name}_id`, idOf(object[name])]));

// The first endpoint versions gave a subscription's items as a bare array.
const itemsOf = (list) => (Array.isArray(list) ? list : (list?.data ?? []));

function capturedOf(charge) {
  if ("amount_captured" in charge) return charge.amount_captured;
  if (!charge.captured) return 0;
  return charge.amount_refunded ? null : charge.amount;
}

function lineRow(line, invoice) {
  const isShared = line.type === "subscription" && !line.id.startsWith("il_");
  return {
    view: "invoice_lines",
    id: line.unique_id ?? (isShared ? `${invoice.id}:${line.id}` : line.id),
    invoice_id: invoice.id,
    ...own(line, "amount currency description quantity"),
    price_id: idOf(line.pricing?.price_details?.price ?? line.price ?? line.plan),
  };
}

function itemRow(item, subscription) {
  return {
    view: "subscription_items",
    ...own(item, "id quantity"),
    subscription_id: subscription,
    price_id: idOf(item.price ?? item.plan),
  };
}

const feeOf = (transaction, ...types) =>
  transaction.fee_details
    .filter((part) => types.includes(part.type))
    .reduce((sum, part) => sum + part.amount, 0);

const ROWS = {
  payment_intent: (intent) => [
    {
      view: "payments",
      ...own(intent, "id created status amount currency amount_received description metadata"),
      ...links(intent, "customer"),
      latest_charge_id: idOf(intent.latest_charge ?? intent.charges?.data[0]),
      failure_code: intent.last_payment_error?.code,
    },
  ],
  charge: (charge) => [
    {
      view: "charges",
      ...own(charge, "id created amount currency amount_refunded failure_code metadata"),
      ...links(charge, "customer balance_transaction"),
      status: charge.status ?? (charge.paid ? "succeeded" : "failed"),
      amount_captured: capturedOf(charge),
      payment_id: idOf(charge.payment_intent),
    },
  ],
  refund: (refund) => [
    {
      view: "refunds",
      ...own(refund, "id created status amount currency reason failure_reason metadata"),
      ...links(refund, "charge balance_transaction"),
      payment_id: idOf(refund.payment_intent),
    },
  ],
  customer: (customer, wasDeleted) => [
    {
      view: "customers",
      ...own(customer, "id created name email currency metadata"),
      balance: customer.balance ?? customer.account_balance,
      deleted: wasDeleted || customer.deleted === true,
    },
  ],
  subscription: (subscription) => {
    const items = itemsOf(subscription.items);
    const billed = "current_period_end" in subscription ? subscription : (items[0] ?? {});
    return [
      {
        view: "subscriptions",
        ...own(subscription, "id created status cancel_at_period_end ended_at metadata"),
        ...own(billed, "current_period_start current_period_end"),
        ...links(subscription, "customer latest_invoice"),
        currency: subscription.currency ?? (items[0].price ?? items[0].plan).currency,
      },
      ...items.map((item) => itemRow(item, subscription.id)),
    ];
  },
  subscription_item: (item) => [itemRow(item, item.subscription)],
  invoice: (invoice, wasDeleted) => [
    {
      view: "invoices",
      ...own(invoice, "id status number total currency amount_due amount_paid metadata"),
      ...links(invoice, "customer"),
      created: invoice.created ?? invoice.date,
      deleted: wasDeleted,
      subscription_id: idOf(
        invoice.subscription ?? invoice.parent?.subscription_details?.subscription,
      ),
      paid_at: invoice.status_transitions?.paid_at,
    },
    ...itemsOf(invoice.lines).map((line) => lineRow(line, invoice)),
  ],
  payout: (payout) => [
    {
      view: "payouts",
      ...own(payout, "id created status amount currency arrival_date automatic failure_code"),
      ...own(payout, "metadata"),
    },
  ],
  balance_transaction: (transaction) => [
    {
      view: "balance_transactions",
      ...own(transaction, "id created status type amount currency fee net available_on"),
      ...own(transaction, "reporting_category exchange_rate"),
      ...links(transaction, "source"),
      balance_type: transaction.balance_type ?? "payments",
      stripe_fee: feeOf(transaction, "stripe_fee", "payment_method_passthrough_fee"),
      application_fee: feeOf(transaction, "application_fee"),
      fee_tax: feeOf(transaction, "tax", "withheld_tax"),
    },
  ],
};

/** The rows that an event must leave in the views. Each names its view in `view`. */
export function rowsOf(event) {
  const { object } = event.data;
  if (event.livemode || !object.id || object.id.startsWith("upcoming_in")) return [];
  const rows = ROWS[object.object]?.(object, event.type.endsWith(".deleted")) ?? [];
  return rows.map((row) => ({
    ...row,
    account: event.account ?? "",
    api_version: event.api_version,
  }));
}

export const VIEWS = `payments charges refunds customers subscriptions subscription_items invoices
  invoice_lines payouts balance_transactions`.split(/\s+/);

export const TIMES = `created current_period_start current_period_end ended_at paid_at arrival_date
  available_on`.split(/\s+/);
