// Recorded Stripe traffic: a folder of *.jsonl.gz files. Each line has `file`, and one of:
//   event    an event
//   object   an object alone
//   calls    the calls of one test, in order, each with `method`, `path`, `query`, `headers`,
//            `body`, `status`, `reply_headers` and `reply`
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

export function readRecordings(folder) {
  return readdirSync(folder)
    .filter((name) => name.endsWith(".jsonl.gz"))
    .sort()
    .flatMap((name) =>
      gunzipSync(readFileSync(join(folder, name)))
        .toString()
        .split("\n"),
    )
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
