// Clients for the scripts that tests run, all aimed at the addresses in the environment.
import Stripe from "stripe";

export function stripeAt(address, key = process.env.STRIPE_API_KEY) {
  const url = new URL(address);
  return new Stripe(key, {
    host: url.hostname,
    port: url.port,
    protocol: url.protocol.slice(0, -1),
    telemetry: false,
  });
}

async function request(url, body, headers) {
  const method = body ? "POST" : "GET";
  const reply = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  if (!reply.ok) throw new Error(`${url} gave ${reply.status}: ${await reply.text()}`);
  return reply.json();
}

export const api = (path, body) =>
  request(process.env.API_URL + path, body, {
    Authorization: `Bearer ${process.env.CLOSEOUT_API_TOKEN}`,
  });

export const sim = (path, body) => request(process.env.STRIPE_API_BASE + path, body);
