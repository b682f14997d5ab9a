// Prints the body that Stripe's SDK sends for each argument, which is a call's parameters as JSON.
import Stripe from "stripe";

const printBody = async (url, { body }) => {
  console.log(body);
  return Response.json({});
};
const stripe = new Stripe("sk_test_unused", { httpClient: Stripe.createFetchHttpClient(printBody) });
for (const params of process.argv.slice(2)) await stripe.customers.update("cus_1", JSON.parse(params));
