// Signed events over HTTPS, against the peers.
import { startCloseout } from "../lib/closeout.js";
import { USUAL_TYPES } from "../lib/events.js";
import {
  checkPeerStored,
  ingestIntoCloseout,
  operationsFor,
  sendUsualEvents,
} from "../lib/ingest.js";
import { startPeer } from "../lib/peers.js";
import { peakMegabytes } from "../lib/processes.js";
import { fasterPeer, listPeers, milliseconds, number, perSecond, times } from "../lib/report.js";
import { emptySql, operationIds, takeOriginals } from "../lib/rows.js";
import { startSim } from "../lib/sim.js";

const PEER_WARM_UP_SECONDS = 10;

async function ingestIntoPeer(bench, peer, plan) {
  await peer.database.query(`TRUNCATE ${USUAL_TYPES.map((type) => `stripe.${type}s`)} CASCADE`);
  await bench.postgres.checkpoint();
  const operations = operationIds(1, operationsFor(plan));
  const result = await bench.metered(peer, () => sendUsualEvents(bench, peer, operations, plan));
  await checkPeerStored(peer, result.count);
  return result;
}

async function warmPeer(bench, sim, engine) {
  const peer = await startPeer(bench, sim, engine);
  const plan = { seconds: bench.size(PEER_WARM_UP_SECONDS), connections: 64 };
  await sendUsualEvents(bench, peer, operationIds(1, operationsFor(plan)), plan);
  return peer;
}

// The least that a webhook can cost: TLS, HTTP and the signature, with nothing parsed or stored.
function sendBadlySigned(bench, closeout, plan) {
  const operations = operationIds(1, operationsFor(plan));
  const refused = { ...plan, secret: "whsec_wrong", status: 400 };
  return bench.metered(closeout, () => sendUsualEvents(bench, closeout, operations, refused));
}

// Gives Closeout's result, then the peers'. Each run starts on empty tables, and the runs of one
// round send the same events.
async function race(bench, work, connections) {
  const sim = await startSim(bench);
  const peers = await Promise.all(bench.engines.map((engine) => warmPeer(bench, sim, engine)));
  const closeout = await startCloseout(bench, sim);
  await takeOriginals(bench, closeout);
  await ingestIntoCloseout(bench, closeout, { seconds: 0.3, connections });

  const plan = (round) => ({ seconds: bench.seconds, connections, seed: round });
  const results = await bench.interleave([
    async (round) => {
      await closeout.database.query(emptySql());
      return ingestIntoCloseout(bench, closeout, {
        ...plan(round),
        profile: bench.inLastRound(round, work),
      });
    },
    ...peers.map((peer) => (round) => ingestIntoPeer(bench, peer, plan(round))),
    (round) => sendBadlySigned(bench, closeout, plan(round)),
  ]);
  bench.report.cost(work, "Closeout, refusing the signature", results.at(-1));
  return [closeout, ...peers].map(({ name, child }, index) => {
    bench.report.cost(work, name, results[index]);
    return { ...results[index], name, megabytes: peakMegabytes(child.pid) };
  });
}

function reportRate(bench, work, [ours, ...peers], targets) {
  const best = fasterPeer(peers);
  const against = listPeers(peers, ({ rate }) => perSecond(rate));
  const score = best && ours.rate / best.rate;
  bench.report.target({
    work,
    figure: perSecond(ours.rate),
    against,
    score,
    show: times,
    ...targets,
  });
}

export async function webhooks(bench) {
  const work = "Webhooks, 64 connections";
  const results = await race(bench, work, 64);
  reportRate(bench, work, results, { must: 4, aim: 5 });
  bench.report.notes.push(
    "The operations that webhooks close are copies, made in SQL, of one that met a 500, with their scans put off.",
  );

  const [ours, ...peers] = results;
  const best = fasterPeer(peers);
  bench.report.target({
    work: "Their p99",
    figure: milliseconds(ours.p99),
    against: listPeers(peers, ({ p99 }) => milliseconds(p99)),
    score: best && ours.p99 / best.p99,
    show: times,
    atMost: true,
    must: 1 / 3,
  });
  const show = (megabytes) => `${number(megabytes)} MB`;
  bench.report.target({
    work: "Peak memory under them",
    figure: show(ours.megabytes),
    against: listPeers(peers, ({ megabytes }) => show(megabytes)),
    score: ours.megabytes,
    show,
    atMost: true,
    must: 30,
    aim: 20,
  });
}

export async function singleWebhooks(bench) {
  const work = "Webhooks, one connection";
  reportRate(bench, work, await race(bench, work, 1), { must: 1.5, aim: 2 });
}
