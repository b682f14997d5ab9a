// What a recorded call means, worked out from Stripe's reply alone.

const CREATES_UNDER_A_PARENT = /^\/v1\/customers\/[^/]+\/subscriptions$/;
const CREATES = /^\/v1\/(checkout\/sessions|[a-z_]+)$/;

export const creates = ({ method, path }) =>
  method === "POST" && (CREATES.test(path) || CREATES_UNDER_A_PARENT.test(path));

/** A portal session is only a link that expires, so there is nothing to keep track of. */
export const isTracked = ({ method, path }) =>
  method !== "GET" && path !== "/v1/billing_portal/sessions";

// A recording with a status that is not here fails the test, so that somebody decides what it means.
const RESULTS = {
  payment_intent: {
    succeeded: "succeeded",
    requires_capture: "processing",
    requires_action: "processing",
  },
  setup_intent: { requires_payment_method: "processing" },
  subscription: { active: "succeeded", trialing: "succeeded", incomplete: "processing" },
  invoice: { draft: "processing", paid: "succeeded" },
  refund: { succeeded: "succeeded" },
  credit_note: { issued: "succeeded" },
  // Sessions had no status until 2021, and a new one is always still to be paid.
  "checkout.session": { open: "processing", undefined: "processing" },
};

function resultOf(call) {
  const { object, status } = call.reply;
  const collects = call.path.endsWith("/pay");
  return (creates(call) || collects) && RESULTS[object] ? RESULTS[object][status] : "succeeded";
}

const AMOUNTS = {
  payment_intent: "amount",
  refund: "amount",
  transfer: "amount",
  invoiceitem: "amount",
  invoice: "total",
  credit_note: "total",
  "checkout.session": "amount_total",
};

const MOVES_MONEY = /\/(refunds|transfers|subscriptions|invoiceitems|credit_notes|capture|pay)$/;
const MOVES_NO_MONEY = /\/(customers|payment_methods|checkout\/sessions|setup_intents)$/;

// An update is left out, since whether it moves money depends on the fields that it changes.
function classOf({ path, body }) {
  if (path === "/v1/payment_intents")
    return { moves_money: new URLSearchParams(body).get("confirm") === "true" };
  if (MOVES_MONEY.test(path)) return { moves_money: true };
  return MOVES_NO_MONEY.test(path) ? { moves_money: false } : {};
}

/** The members that the call's operation must have, just after its reply. */
export function outcomeOf(call) {
  const { status, reply } = call;
  if (status !== 200) {
    const asked = new URLSearchParams(call.body);
    return {
      // Stripe did not look at a call with a bad key, so the app may still make it.
      state: status === 401 ? "pending" : "refused",
      result: null,
      ...classOf(call),
      stripe_object: null,
      amount: asked.has("amount") ? Number(asked.get("amount")) : null,
    };
  }
  const amount = reply[AMOUNTS[reply.object]] ?? null;
  return {
    state: "executed",
    result: resultOf(call),
    resolved_by: "response",
    ...classOf(call),
    amount,
    ...(amount !== null && { currency: reply.currency }),
    ...(creates(call) && {
      stripe_object: { id: reply.id, object: reply.object, status: reply.status ?? null },
    }),
  };
}
