// What both replays need: Closeout's webhook endpoint, and a list of all that went wrong.
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import Stripe from "stripe";
import { api } from "../sdk/clients.mjs";

export async function deliver(event) {
  const payload = JSON.stringify(event, null, 2);
  const secret = process.env.STRIPE_WEBHOOK_SECRET;
  const reply = await fetch(`${process.env.WEBHOOK_URL}/webhooks/stripe`, {
    method: "POST",
    headers: { "Stripe-Signature": Stripe.webhooks.generateTestHeaderString({ payload, secret }) },
    body: payload,
  });
  assert.equal(reply.status, 200, `${event.id}: ${await reply.text()}`);
}

/** Runs `work` on each item, eight at a time. */
export async function inParallel(items, work) {
  const queue = items.values();
  const worker = async () => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: 8 }, worker));
}

const differences = new Map();

/** Notes a difference and goes on, so that one run shows the first example of each kind. */
export function compare(kind, example, found, wanted) {
  if (isDeepStrictEqual(found, wanted)) return;
  const text = `${example}: ${JSON.stringify(found)}, not ${JSON.stringify(wanted)}`;
  differences.set(kind, [...(differences.get(kind) ?? []), text.slice(0, 500)]);
}

export async function conclude() {
  for (const finding of (await api("/v1/findings?limit=100")).data)
    compare(`the finding ${finding.kind}`, finding.operation, finding.message, "none");
  for (const [kind, examples] of differences)
    console.error(`${kind} (${examples.length} times), as in ${examples[0]}`);
  process.exitCode = differences.size ? 1 : 0;
}
