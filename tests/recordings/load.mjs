// Recorded Stripe traffic: a folder of *.jsonl.gz files. Each line has `file`, and one of:
//   event    an event
//   object   an object alone
//   calls    the calls of one test, in order, each with `method`, `path`, `query`, `headers`,
//            `body`, `status`, `reply_headers` and `reply`
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

export const recordings = readdirSync(process.argv[2])
  .filter((name) => name.endsWith(".jsonl.gz"))
  .sort()
  .flatMap((name) =>
    gunzipSync(readFileSync(join(process.argv[2], name)))
      .toString()
      .split("\n"),
  )
  .filter(Boolean)
  .map((line) => JSON.parse(line));

export const calls = recordings.flatMap((recording) => recording.calls ?? []);

/** Every Stripe object in a value: itself, and those that are expanded or embedded in it. */
export function* objectsIn(value) {
  if (value === null || typeof value !== "object") return;
  if (typeof value.object === "string" && value.id) yield value;
  for (const member of Object.values(value)) yield* objectsIn(member);
}

/** The id in a field that may have been expanded. */
export const idOf = (value) => value?.id ?? value;
