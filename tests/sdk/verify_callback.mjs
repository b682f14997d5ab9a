// Arguments: a callback's body, then its webhook-id, webhook-timestamp and webhook-signature.
import assert from "node:assert/strict";
import { Webhook } from "standardwebhooks";

const [body, id, timestamp, signature] = process.argv.slice(2);
const headers = { "webhook-id": id, "webhook-timestamp": timestamp, "webhook-signature": signature };
const verifier = new Webhook(process.env.CLOSEOUT_NOTIFY_SECRET);
assert.equal(verifier.verify(body, headers).id, id);
assert.throws(() => verifier.verify(`${body} `, headers));
