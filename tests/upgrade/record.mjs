// Runs a released Closeout against its own simulator, and keeps what it stored and what it answered.
// See README.md.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";

const [programs, database, output] = process.argv.slice(2);

// The same as in tests/support/world.h.
const KEY = "sk_test_0123456789abcdefghijWXYZ";
const TOKEN = "operator-token-for-the-tests";
const WEBHOOK_SECRET = "whsec_0123456789abcdefghijklmn";
const NOTIFY_SECRET = "whsec_c2lnbmluZyBrZXkgZm9yIHRoZSB0ZXN0cw==";
const HOUR = 3600;

async function start(name, args, env, listeners) {
  const child = spawn(`${programs}/${name}`, args, { env, stdio: ["ignore", "ignore", "pipe"] });
  process.on("exit", () => child.kill());
  const urls = {};
  for await (const line of createInterface(child.stderr)) {
    const { listener, url } = JSON.parse(line);
    if (listener) urls[listener] = url;
    if (Object.keys(urls).length === listeners) break;
  }
  child.stderr.resume();
  return { child, ...urls };
}

const simulator = await start("closeout-sim", ["--webhook-secret", WEBHOOK_SECRET], {}, 1);
const closeout = await start(
  "closeout",
  ["serve"],
  {
    STRIPE_API_KEY: KEY,
    STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
    STRIPE_API_BASE: simulator.sim,
    CLOSEOUT_API_TOKEN: TOKEN,
    CLOSEOUT_DATABASE_URL: database,
    CLOSEOUT_API_LISTEN: "http://127.0.0.1:0",
    CLOSEOUT_WEBHOOK_LISTEN: "http://127.0.0.1:0",
    CLOSEOUT_GATEWAY_LISTEN: "http://127.0.0.1:0",
    CLOSEOUT_IMPORT: "none",
    CLOSEOUT_STRIPE_RATE: "1000",
    // The simulator refuses these, so they stay as a backlog.
    CLOSEOUT_NOTIFY_URL: `${simulator.sim}/sim/callbacks`,
    CLOSEOUT_NOTIFY_SECRET: NOTIFY_SECRET,
  },
  3,
);

async function request(url, body, token, headers) {
  const method = body === undefined ? "GET" : "POST";
  const reply = await fetch(url, {
    method,
    body,
    headers: { Authorization: `Bearer ${token}`, ...headers },
  });
  // reply.text() would drop the byte-order mark of a CSV file.
  const text = Buffer.from(await reply.arrayBuffer()).toString();
  return { status: reply.status, headers: reply.headers, text };
}

async function succeed(url, body) {
  const { status, text } = await request(url, body && JSON.stringify(body), TOKEN);
  assert.ok(status < 300, `${url} gave ${status}: ${text}`);
  return JSON.parse(text);
}

const api = (path, body) => succeed(closeout.api + path, body);
const sim = (path, body) => succeed(simulator.sim + path, body);
const psql = (command) => execFileSync("psql", ["-AtXc", command, database], { encoding: "utf8" });

async function until(what, condition) {
  for (const deadline = Date.now() + 40_000; !(await condition()); await pause(100))
    assert.ok(Date.now() < deadline, `Gave up waiting until ${what}`);
}

let advanced = 0;
async function advance(seconds) {
  advanced += seconds;
  const { now } = await sim("/sim/clock", { advance: seconds });
  psql(`CREATE OR REPLACE FUNCTION closeout.now() RETURNS timestamptz LANGUAGE sql
        AS $$ SELECT clock_timestamp() + interval '${advanced} seconds' $$`);
  await until("the clock has moved", async () => (await api("/v1/status")).now >= now);
}

const pairs = (value, name) =>
  typeof value === "object"
    ? Object.entries(value).flatMap(([key, inner]) => pairs(inner, name ? `${name}[${key}]` : key))
    : [[name, value]];

const postForm = (url, params, headers) =>
  request(url, new URLSearchParams(pairs(params)), KEY, headers);

const calls = [];

// `reply` is what a Recorded caller reports in place of sending: false for nothing at all.
async function call(way, name, path, params, { fault, reply, ...fields } = {}) {
  const reference = `${name}/${way}`;
  if (fault) await sim("/sim/faults", { method: "POST", path, ...fault });
  const record = { reference, path, params, ...fields, ...(way === "sent" && { send: true }) };
  let id;
  if (way === "gateway") {
    const answer = await postForm(closeout.gateway + path, params, {
      "Closeout-Reference": reference,
      "Idempotency-Key": `key-${name}`,
    });
    id = answer.headers.get("Closeout-Operation");
  } else {
    const operation = await api("/v1/operations", record);
    id = operation.id;
    if (way === "recorded" && reply !== false)
      await api(`/v1/operations/${id}/attempts`, reply ?? (await attempt(operation, params)));
  }
  calls.push({ id, way, record });
  return id;
}

async function attempt({ path, metadata, idempotency_key }, params) {
  const { status, text, headers } = await postForm(
    simulator.sim + path,
    { ...params, metadata },
    { "Idempotency-Key": idempotency_key },
  );
  return { status, body: text, request_id: headers.get("Request-Id") };
}

const WAYS = ["recorded", "sent", "gateway"];
const INTENTS = "/v1/payment_intents";
let amount = 1000;
const payment = (payment_method = "pm_card_visa") => ({
  amount: (amount += 100),
  currency: "usd",
  confirm: true,
  payment_method,
});
const operation = (id) => api(`/v1/operations/${id}`);
const reaches = (id, state) =>
  until(`${id} is ${state}`, async () => (await operation(id)).state === state);
const decide = (id, decision, more) =>
  api(`/v1/operations/${id}/decisions`, { decision, reason: "Checked in the Dashboard.", ...more });
const make = (type, fields, event) => sim("/sim/objects", { type, fields, event });

await sim("/sim/webhooks", { urls: [`${closeout.webhook}/webhooks/stripe`] });
const reader = await api("/v1/tokens", { name: "reader", role: "read" });
const revoked = await api("/v1/tokens", { name: "revoked", role: "write" });
await api(`/v1/tokens/${revoked.id}/revoke`, {});
const firstDay = new Date().toISOString().slice(0, 10);

const failing = { fault: { kind: "500_before" } };
const settling = {};
for (const way of WAYS) {
  await call(way, "succeeded", INTENTS, payment());
  await call(way, "processing", INTENTS, payment("pm_usBankAccount_processing"));
  await call(way, "refused", INTENTS, { ...payment(), amount: 1 });
  await call(way, "failed", INTENTS, payment("pm_card_chargeDeclined"));
  settling[await call(way, "absent", INTENTS, payment(), failing)] = "absent";
  const hold = await make("payment_intent", { status: "requires_capture" });
  settling[await call(way, "review", `${INTENTS}/${hold.id}/capture`, {}, failing)] = "review";
}
const twin = payment();
settling[await call("recorded", "look-alike", INTENTS, twin, failing)] = "review";
await postForm(simulator.sim + INTENTS, twin);
const rename = [`/v1/customers/${(await make("customer")).id}`, { name: "New" }];
settling[await call("sent", "renamed", ...rename, failing)] = "review";
await call("recorded", "own-id", INTENTS, payment(), { id: "own-id-1" });
await reaches(
  await call("sent", "repaired", INTENTS, payment(), { fault: { kind: "500_after" } }),
  "executed",
);
const declined = await call("sent", "replaced", INTENTS, payment("pm_card_chargeDeclined"));
await call("sent", "replaced", INTENTS, payment(), { supersedes: declined });
const released = await call("sent", "released", INTENTS, payment(), failing);
const declaredAbsent = await call("sent", "declared-absent", INTENTS, payment(), failing);
const outside = payment();
const declaredExecuted = await call("sent", "declared-executed", INTENTS, outside, failing);
const madeOutside = JSON.parse((await postForm(simulator.sim + INTENTS, outside)).text);

for (const name of ["reversed", "reversed-and-accepted"]) {
  const paid = await operation(await call("sent", `${name}-payment`, INTENTS, payment()));
  const params = { payment_intent: paid.stripe_object.id };
  const refund = await operation(await call("sent", name, "/v1/refunds", params));
  await sim(`/sim/objects/${refund.stripe_object.id}`, {
    fields: { status: "failed" },
    event: "refund.failed",
  });
}

// Every value that an upgrade must blank holds the word SENSITIVE.
const taxId = { type: "eu_vat", value: "DESENSITIVE1" };
const debit = { type: "sepa_debit", sepa_debit: { iban: "DESENSITIVE2" } };
for (const way of WAYS)
  await call(way, "sensitive-customer", "/v1/customers", { tax_id_data: [taxId] });
await call("gateway", "sensitive-tax-id", "/v1/tax_ids", taxId);
await call("gateway", "sensitive-card", "/v1/payment_methods", {
  type: "card",
  card: { number: "4242424242424242", exp_month: 1, exp_year: 2040 },
  billing_details: { tax_id: "SENSITIVE3" },
});
const secret = { name: "key", payload: "SENSITIVE4", scope: { type: "account" } };
await call("recorded", "sensitive-secret", "/v1/apps/secrets", secret, {
  reply: { status: 200, body: { id: "appsecret_1", object: "apps.secret", ...secret } },
});
await call(
  "recorded",
  "sensitive-quoted",
  "/v1/accounts",
  { individual: { id_number: "SENSITIVE5" } },
  {
    reply: {
      status: 400,
      body: { error: { type: "invalid_request_error", message: "Invalid number: SENSITIVE5" } },
    },
  },
);
const portal = await make(
  "billing_portal.session",
  { url: "https://billing.stripe.com/p/session/SENSITIVE6" },
  "billing_portal.session.created",
);
await make("invoice", { customer_tax_ids: [taxId] }, "invoice.created");

await until("both reversals are found", async () => (await api("/v1/findings")).data.length === 2);
const imported = await api("/v1/imports", { path: "/v1/charges", page_size: 5 });
await api("/v1/imports", { path: "/v1/balance_transactions" });
await until("the imports end", async () => !(await api("/v1/imports?state=running")).data.length);

await advance(49 * HOUR);
for (const [id, state] of Object.entries(settling)) await reaches(id, state);
await reaches(released, "absent");
await decide(released, "allow_replacement");
await decide(declaredAbsent, "absent");
await decide(declaredExecuted, "executed", { object: madeOutside.id });
const [finding] = (await api("/v1/findings")).data;
await api("/v1/reports", { from: firstDay });
await api(`/v1/findings/${finding.id}/decisions`, { reason: "Seen with rkcs_test_SENSITIVE7." });
await advance(24 * HOUR);
const lastDay = new Date(Date.now() + 49 * HOUR * 1000).toISOString().slice(0, 10);
await api("/v1/reports", { from: firstDay, to: lastDay });
await until(
  "the daily reports are written",
  async () => (await api("/v1/reports")).data.length >= 5,
);

// These are still open when the database is dumped.
await sim("/sim/faults", { kind: "429", method: "POST", path: INTENTS, count: -1 });
await sim("/sim/faults", { kind: "502_before", method: "POST", path: "/v1/charges", count: -1 });
const charge = () => ({ amount: (amount += 100), currency: "usd", source: "tok_visa" });
for (const way of WAYS) {
  await call(way, "pending", INTENTS, payment(), { reply: false });
  await call(way, "unknown", "/v1/charges", charge());
}
await call("sent", "sensitive-pending", INTENTS, {
  amount: 700,
  currency: "eur",
  confirm: true,
  payment_method_data: debit,
});
await call("sent", "sensitive-unknown", "/v1/charges", { ...charge(), source: debit });

// From here on only Closeout's own reads could change anything.
await until("the resends pause", () =>
  psql(`SELECT bool_and(in_flight = 0 AND send_at > closeout.now() + interval '5 seconds')
        FROM closeout.operations WHERE way = 'sent' AND state IN ('pending', 'unknown')`).startsWith(
    "t",
  ),
);
const column = (query) => psql(query).trim().split("\n");
const reports = column("SELECT id FROM closeout.reports");
const paths = [
  ...calls.flatMap(({ id }) => [
    `/v1/operations/${id}`,
    `/v1/operations/${id}/timeline?limit=1000`,
  ]),
  ...reports.flatMap((id) => ["json", "csv", "html"].map((as) => `/v1/reports/${id}?format=${as}`)),
  ...column("SELECT DISTINCT ON (type) id FROM closeout.events").map((id) => `/v1/events/${id}`),
  ...column("SELECT DISTINCT ON (type) id FROM closeout.objects").map((id) => `/v1/objects/${id}`),
  `/v1/objects/${portal.id}`,
  `/v1/imports/${imported.id}`,
  `/v1/imports/${imported.id}/pages`,
  "/v1/operations?state=review",
  "/v1/findings",
  "/v1/reports",
  "/v1/tokens",
];
const answers = [];
for (const path of new Set(paths)) {
  const { status, text } = await request(closeout.api + path, undefined, TOKEN);
  assert.equal(status, 200, path);
  answers.push(/format=(csv|html)/.test(path) ? { path, text } : { path, json: JSON.parse(text) });
}
const { now } = await api("/v1/status");
closeout.child.kill();
await once(closeout.child, "exit");

const dump = execFileSync(
  "pg_dump",
  ["--data-only", "--rows-per-insert=1000", "--schema=closeout", database],
  { encoding: "utf8", maxBuffer: 1 << 26 },
);
const inserts = dump.replace(
  /^(--|SET |\\(un)?restrict |SELECT pg_catalog.set_config|$).*\n/gm,
  "",
);
writeFileSync(`${output}.sql`, inserts);
const lines = (list) => `[\n${list.map((item) => JSON.stringify(item)).join(",\n")}\n]`;
writeFileSync(
  `${output}.json`,
  `{"now": ${now}, "reader": "${reader.token}",\n"calls": ${lines(calls)},\n"answers": ${lines(answers)}}\n`,
);
process.exit();
