// Sends every recorded event, and every object of the recorded replies in an event of its own,
// through the webhook endpoint, and compares each documented column of the views.
// The arguments are the recordings' folder, psql and the database's URL.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { rowsOf, TIMES, VIEWS } from "./columns.mjs";
import { compare, conclude, deliver, inParallel } from "./harness.mjs";
import { calls, objectsIn, recordings } from "./load.mjs";

const [psql, database] = process.argv.slice(3);

const eventAbout = (object, api_version) => ({
  object: "event",
  type: `${object.object}.updated`,
  api_version,
  created: 1700000000,
  livemode: false,
  data: { object },
});

function allEvents() {
  const recorded = recordings.flatMap(({ event, object }) =>
    object ? [eventAbout(object)] : (event ?? []),
  );
  const fromReplies = calls
    .flatMap(({ reply, reply_headers }) =>
      [...objectsIn(reply)].map((object) => eventAbout(object, reply_headers["stripe-version"])),
    )
    .filter((event) => rowsOf(event).length > 0);
  const distinct = new Map(fromReplies.map((event) => [JSON.stringify(event), event]));
  // Most recorded events share an id, and would be taken for repeats.
  return [...recorded, ...distinct.values()].map((event, n) => ({ ...event, id: `evt_${n}` }));
}

const keyOf = (row) => `${row.view} ${row.id}`;

// A copy of an object replaces the last. So that every copy is compared, no two share a round.
function inRounds(events) {
  const rounds = [];
  for (const event of events) {
    const rows = rowsOf(event);
    let round = rounds.find(({ wanted }) => rows.every((row) => !wanted.has(keyOf(row))));
    if (!round) rounds.push((round = { events: [], wanted: new Map() }));
    round.events.push(event);
    for (const row of rows) round.wanted.set(keyOf(row), row);
  }
  return rounds;
}

/** Gives all rows of all views, and empties the mirror. */
function takeRows() {
  const selects = VIEWS.map(
    (view) => `SELECT to_jsonb(v) - 'data' || '{"view": "${view}"}' FROM closeout.${view} v`,
  );
  const statements = ["-c", selects.join(" UNION ALL "), "-c", "DELETE FROM closeout.objects"];
  const options = { encoding: "utf8", maxBuffer: Infinity };
  const lines = execFileSync(psql, ["-XAtq", ...statements, database], options).split("\n");
  const withSeconds = (key, value) =>
    TIMES.includes(key) && value ? Date.parse(value) / 1000 : value;
  return lines.filter(Boolean).map((line) => JSON.parse(line, withSeconds));
}

const events = allEvents();
const compared = new Map(VIEWS.map((view) => [view, 0]));
for (const round of inRounds(events)) {
  await inParallel(round.events, deliver);
  const found = new Map(takeRows().map((row) => [keyOf(row), row]));
  for (const key of new Set([...round.wanted.keys(), ...found.keys()])) {
    const [row, wanted] = [found.get(key), round.wanted.get(key)];
    const { view, api_version } = wanted ?? row;
    const example = `${key} in ${api_version}`;
    compare(`a row of ${view}`, example, Boolean(row), Boolean(wanted));
    if (!row || !wanted) continue;
    for (const column of Object.keys({ ...row, ...wanted }))
      compare(`${view}.${column}`, example, row[column], wanted[column] ?? null);
    compared.set(view, compared.get(view) + 1);
  }
}
for (const [view, count] of compared) assert.ok(count > 0, `The recordings hold no ${view}`);
await conclude();
console.log(`${events.length} events`, compared);
