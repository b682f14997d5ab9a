// A shop that charges through Closeout's gateway, and learns doubtful outcomes from its callbacks.
//
//   npm install stripe standardwebhooks
//   CLOSEOUT_GATEWAY=http://127.0.0.1:8445 STRIPE_API_KEY=sk_test_… CLOSEOUT_NOTIFY_SECRET=whsec_… PORT=3000 node shop.mjs
//   curl -X POST 'localhost:3000/orders/1001?payment_method=pm_card_visa'
//
// Point CLOSEOUT_NOTIFY_URL at /closeout. A real shop keeps its orders in a database.
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import Stripe from 'stripe';

const gateway = new URL(process.env.CLOSEOUT_GATEWAY);
const stripe = new Stripe(process.env.STRIPE_API_KEY, {
  host: gateway.hostname,
  port: gateway.port,
  protocol: gateway.protocol.slice(0, -1),
});
const callbacks = new Webhook(process.env.CLOSEOUT_NOTIFY_SECRET);
const orders = new Map();

function orderFor(reference) {
  if (!orders.has(reference)) orders.set(reference, { status: 'checking', version: 0 });
  return orders.get(reference);
}

async function pay(number, paymentMethod) {
  const reference = `order-${number}/charge`;
  const order = orderFor(reference);
  let status;
  try {
    const intent = await stripe.paymentIntents.create(
      {
        amount: 1200,
        currency: 'usd',
        payment_method: paymentMethod,
        confirm: true,
        automatic_payment_methods: { enabled: true, allow_redirects: 'never' },
      },
      { headers: { 'Closeout-Reference': reference } },
    );
    status = intent.status === 'succeeded' ? 'paid' : 'checking';
  } catch (error) {
    // Only a decline is a no. After anything else the money may have moved, so the buyer waits.
    status = error.type === 'StripeCardError' ? 'declined' : 'checking';
  }
  if (order.status === 'checking') order.status = status;
  return order;
}

function onCallback({ type, data }) {
  if (type !== 'operation.updated') return;
  const order = orderFor(data.reference);
  if (data.version <= order.version) return;
  order.version = data.version;
  if (data.result === 'succeeded') order.status = 'paid';
  else if (data.result === 'failed' || data.state === 'refused') order.status = 'declined';
  else order.status = data.next_action === 'decide' ? 'needs a person' : 'checking';
}

async function answer(request) {
  const url = new URL(request.url, 'http://shop');
  if (url.pathname === '/closeout') return onCallback(callbacks.verify(await text(request), request.headers));
  const [, number] = url.pathname.match(/^\/orders\/(\d+)$/) ?? [];
  if (!number) throw new Error('There is no such page.');
  if (request.method === 'POST') return pay(number, url.searchParams.get('payment_method'));
  return orders.get(`order-${number}/charge`);
}

const server = createServer((request, response) => {
  answer(request).then(
    (body) => response.end(JSON.stringify(body ?? {})),
    (error) => response.writeHead(400).end(JSON.stringify({ error: error.message })),
  );
});
server.listen(Number(process.env.PORT ?? 3000), '127.0.0.1', () => console.log(`listening on ${server.address().port}`));
