// Stands in for Stripe. A request with the header Recorded-Call gets that call's recorded reply,
// with two changes that Stripe would make today: Date is now, and an object keeps the stamp that it
// was made with. GET /played/N then tells what was received and sent. Closeout's own reads get the
// last copy of an object that has been played, or an empty list.
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { calls, idOf, objectsIn } from "./load.mjs";

const played = new Map();
const stamps = new Map();
const copies = new Map();

function play(number, request, body) {
  const call = calls[number];
  const reply = structuredClone(call.reply);
  const stamp = new URLSearchParams(body).get("metadata[closeout_operation]");
  if (stamp && reply.id) stamps.set(reply.id, stamp);
  for (const object of objectsIn(reply)) {
    // Stripe copies an intent's metadata to its charges.
    const owner = object.object === "charge" ? idOf(object.payment_intent) : object.id;
    if (stamps.has(owner))
      object.metadata = { ...object.metadata, closeout_operation: stamps.get(owner) };
    copies.set(object.id, object);
  }
  const sent = {
    status: call.status,
    headers: { ...call.reply_headers, date: new Date().toUTCString() },
    body: JSON.stringify(reply, null, 2),
  };
  const received = { method: request.method, url: request.url, headers: request.headers, body };
  played.set(number, [...(played.get(number) ?? []), { received, sent }]);
  return sent;
}

function read(request) {
  const { pathname, searchParams } = new URL(request.url, "http://localhost");
  const last = pathname.split("/").at(-1);
  if (pathname.startsWith("/played/")) return played.get(Number(last)) ?? [];
  if (pathname === "/v1/account") return { id: "acct_recorded", object: "account" };
  if (searchParams.has("limit")) return { object: "list", data: [], has_more: false };
  return copies.get(last);
}

function answer(request, body) {
  const number = request.headers["recorded-call"];
  if (number) return play(Number(number), request, body);
  const found = request.method === "GET" ? read(request) : undefined;
  const missing = { error: { type: "invalid_request_error", code: "resource_missing" } };
  return { status: found ? 200 : 404, headers: {}, body: JSON.stringify(found ?? missing) };
}

const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
  const { status, headers, body } = answer(request, await text(request));
  response.writeHead(status, headers).end(body);
});
server.listen(0, "127.0.0.1", () => {
  const url = `http://127.0.0.1:${server.address().port}`;
  console.error(JSON.stringify({ message: "listening", listener: "stand_in", url }));
});
process.on("SIGTERM", () => process.exit(0));
