import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "./processes.js";

// Runs `script` on 64 connections, with a kept plan. Its variable `done` starts at 0 on each.
export async function pgbench(bench, database, script) {
  const file = bench.file("pgbench.sql");
  writeFileSync(file, script);
  const flags = ["-n", "-M", "prepared", "-c", 64, "-T", Math.ceil(bench.seconds), "-D", "done=0"];
  const env = { PGOPTIONS: "-c plan_cache_mode=force_generic_plan -c jit=off" };
  const output = await run(
    join(bench.postgres.bin, "pgbench"),
    [...flags, "-f", file, database.url],
    { env },
  );
  assert.match(output, /failed transactions: 0 /);
  return {
    count: Number(/actually processed: (\d+)/.exec(output)[1]),
    rate: Number(/tps = ([\d.]+)/.exec(output)[1]),
  };
}
