// A report over a million operations: its time, its memory, and what it does to webhooks.
import assert from "node:assert/strict";
import { startCloseout } from "../lib/closeout.js";
import { chargeEvent } from "../lib/events.js";
import { loadApi, loadWebhooks } from "../lib/load.js";
import { peakMegabytes } from "../lib/processes.js";
import { milliseconds, number } from "../lib/report.js";
import { fillHistory, HISTORY_DAYS, takeOriginals } from "../lib/rows.js";
import { startSim, unixNow } from "../lib/sim.js";

export async function largeReport(bench) {
  const count = bench.size(1_000_000);
  const closeout = await startCloseout(bench, await startSim(bench));
  await takeOriginals(bench, closeout);
  await fillHistory(closeout.database, count);
  await bench.postgres.checkpoint();
  const sendWebhooks = () => loadWebhooks(bench, closeout, { requests: [chargeEvent] });
  const describe = ({ p50, p99 }) =>
    `${number(peakMegabytes(closeout.child.pid))} MB at peak, and webhooks on one connection take ` +
    `${milliseconds(p50)}, p99 ${milliseconds(p99)}`;
  // These also bring charges, of which the planner's statistics know nothing.
  const before = describe(await sendWebhooks());

  const to = unixNow();
  const period = { from: to - (HISTORY_DAYS + 1) * 86400, to, deliver: false };
  const began = performance.now();
  const [report, beside] = await Promise.all([
    closeout.api.post("/v1/reports", period),
    sendWebhooks(),
  ]);
  const seconds = (performance.now() - began) / 1000;
  assert.equal(report.operations.total, count, "operations in the report");
  for (const format of ["csv", "html"]) {
    const line = `GET /v1/reports/${report.id}?format=${format}`;
    await loadApi(bench, closeout, { line, count: 1, expect: report.id });
  }
  bench.report.notes.push(
    `One report over ${number(count)} operations took ${number(seconds)} s. ` +
      `Before it: ${before}. With it: ${describe(beside)}.`,
  );
}
