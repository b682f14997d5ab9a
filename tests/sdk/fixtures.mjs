// Sends each of Stripe's sample objects in an event that Stripe's SDK signs, and reads it back.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { api, stripeAt } from "./clients.mjs";

const { resources } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const { webhooks } = stripeAt(process.env.STRIPE_API_BASE);

const LINKS = ["account_link", "billing_portal.session", "file_link", "login_link"];

const isSensitive = (holder, key) =>
  ["client_secret", "secret", "account_number"].includes(key) ||
  (key === "url" && LINKS.includes(holder.object)) ||
  (key === "redirect_url" && holder.object === "terminal.onboarding_link") ||
  (key === "value" && (holder.object === "tax_id" || headers.has(holder)));

const { request_details, response_details } = resources["forwarding.request"];
const headers = new Set([...request_details.headers, ...response_details.headers]);

const withoutSecrets = (value) =>
  JSON.parse(
    JSON.stringify(value, function (key, member) {
      return isSensitive(this, key) && member ? "[redacted]" : member;
    }),
  );

let created = 1700000000;
let mirrored = 0;
for (const [name, object] of Object.entries(resources)) {
  const event = {
    id: `evt_${name}`,
    object: "event",
    type: `${name}.updated`,
    created: created++,
    livemode: false,
    data: { object },
  };
  const payload = JSON.stringify(event, null, 2);
  const secret = process.env.STRIPE_WEBHOOK_SECRET;
  const reply = await fetch(`${process.env.WEBHOOK_URL}/webhooks/stripe`, {
    method: "POST",
    headers: { "Stripe-Signature": webhooks.generateTestHeaderString({ payload, secret }) },
    body: payload,
  });
  assert.equal(reply.status, 200, `${name}: ${await reply.text()}`);
  assert.deepEqual((await api(`/v1/events/${event.id}`)).data, withoutSecrets(event));

  if (!object.id || !object.object) continue;
  const stored = await api(`/v1/objects/${encodeURIComponent(object.id)}?type=${object.object}`);
  assert.deepEqual(stored.data, withoutSecrets(object));
  mirrored++;
}
assert.ok(mirrored > 100, `only ${mirrored} objects were compared`);
