// Makes each recorded call through the gateway, to stand_in.mjs, and then sends the webhooks that
// such a call causes.
import assert from "node:assert/strict";
import { api, sim as standIn } from "../sdk/clients.mjs";
import { compare, conclude, deliver, inParallel } from "./harness.mjs";
import { calls, objectsIn, recordings } from "./load.mjs";
import { creates, isTracked, outcomeOf } from "./outcomes.mjs";

const numbers = new Map(calls.map((call, number) => [call, number]));
const states = new Map();

const targetOf = (call) => call.path + (call.query ? `?${call.query}` : "");
const pick = (object, names) => Object.fromEntries(names.map((name) => [name, object[name]]));

function checkRequest(check, call, received, operation) {
  const stamp = `metadata[closeout_operation]=${operation}`;
  const pairs = (body) => [...new URLSearchParams(body)];
  const isStamped = creates(call);
  check("target", `${received.method} ${received.url}`, `${call.method} ${targetOf(call)}`);
  check("parameters", pairs(received.body), pairs(isStamped ? `${call.body}&${stamp}` : call.body));
  check("bytes", received.body.slice(0, call.body.length), call.body);
  const names = Object.keys(call.headers).filter((name) => call.body || name !== "content-type");
  check("request headers", pick(received.headers, names), pick(call.headers, names));
}

function checkReply(check, reply, body, sent) {
  const ours = ["closeout-operation", "connection", "content-length"];
  const headers = [...reply.headers].filter(([name]) => !ours.includes(name));
  check("status", reply.status, sent.status);
  check("body", body, sent.body);
  check("reply headers", Object.fromEntries(headers), sent.headers);
}

function eventType(call, object, isReply) {
  if (call.method === "DELETE" && isReply) return "customer.subscription.deleted";
  if (object.object === "charge") return `charge.${object.status}`;
  const name = object.object === "subscription" ? "customer.subscription" : object.object;
  return `${name}.${creates(call) ? "created" : "updated"}`;
}

// The recordings have no events for their calls. These show the reply's object, and the payments
// and invoices that it expands, under the call's key.
async function sendEvents(call, { received, sent }) {
  const reply = JSON.parse(sent.body);
  const shown = [...objectsIn(reply)].filter(
    (object) => object === reply || ["payment_intent", "charge", "invoice"].includes(object.object),
  );
  for (const [index, object] of shown.entries())
    await deliver({
      id: `evt_${numbers.get(call)}_${index}`,
      object: "event",
      type: eventType(call, object, object === reply),
      account: call.headers["stripe-account"],
      api_version: sent.headers["stripe-version"],
      created: Math.floor(Date.now() / 1000),
      livemode: false,
      request: {
        id: sent.headers["request-id"],
        idempotency_key: received.headers["idempotency-key"],
      },
      data: { object },
    });
}

async function replay(call) {
  const number = numbers.get(call);
  const route = `${call.method} ${call.path.replace(/^(\/v1\/\w+\/)[a-z]+_[^/]+/, "$1*")}`;
  const example = `call ${number}, ${call.path} (${call.reply_headers["request-id"]})`;
  const check = (what, found, wanted) =>
    compare(`${what} of ${route} ${call.status}`, example, found, wanted);

  const reply = await fetch(process.env.GATEWAY_URL + targetOf(call), {
    method: call.method,
    headers: {
      ...call.headers,
      Authorization: `Bearer ${process.env.STRIPE_API_KEY}`,
      "Recorded-Call": number,
    },
    body: call.body || undefined,
  });
  const body = await reply.text();
  const id = reply.headers.get("Closeout-Operation");
  const played = await standIn(`/played/${number}`);
  // An app's empty id gives a path such as /v1/customers/. Stripe answers 404, and the gateway
  // refuses it first, since it cannot tell what kind of call that would be.
  if (call.path.endsWith("/")) return check("refusal", [reply.status, played.length], [400, 0]);
  check("times sent", played.length || body, 1);
  if (played.length === 0) return;
  checkRequest(check, call, played[0].received, id);
  checkReply(check, reply, body, played[0].sent);
  check("tracking", id !== null, isTracked(call));
  if (!id) return;

  const operation = await api(`/v1/operations/${id}`);
  const outcome = outcomeOf(call);
  for (const [name, value] of Object.entries(outcome)) check(name, operation[name], value);
  states.set(id, outcome.state);
  if (call.status === 200) await sendEvents(call, played[0]);
}

// One test's calls can be spread over several lines, so Stripe's dates put them back in order.
function callsOfEachTest() {
  const tests = new Map();
  for (const { file, calls = [] } of recordings)
    tests.set(file, [...(tests.get(file) ?? []), ...calls]);
  const timeOf = (call) => Date.parse(call.reply_headers.date);
  return [...tests.values()].map((calls) =>
    calls.sort((a, b) => timeOf(a) - timeOf(b) || creates(b) - creates(a)),
  );
}

await inParallel(callsOfEachTest(), async (calls) => {
  for (const call of calls) await replay(call);
});
assert.ok(states.size > 0, "The recordings hold no write");

// No later call or event may have changed a state, and there is no other operation.
const finalStates = new Map();
for (let page = { has_more: true }, after = ""; page.has_more;) {
  page = await api(`/v1/operations?limit=100${after}`);
  for (const { id, state } of page.data) finalStates.set(id, state);
  after = `&starting_after=${page.data.at(-1).id}`;
}
for (const [id, state] of finalStates) compare("the final state", id, state, states.get(id));
compare("the number of operations", "the end", finalStates.size, states.size);
await conclude();
console.log(`${calls.length} calls, ${states.size} operations`);
