// The recordings in the folder that the script was given.
import { readRecordings } from "./read.mjs";

export const recordings = readRecordings(process.argv[2]);

export const calls = recordings.flatMap((recording) => recording.calls ?? []);

/** Every Stripe object in a value: itself, and those that are expanded or embedded in it. */
export function* objectsIn(value) {
  if (value === null || typeof value !== "object") return;
  if (typeof value.object === "string" && value.id) yield value;
  for (const member of Object.values(value)) yield* objectsIn(member);
}

/** The id in a field that may have been expanded. */
export const idOf = (value) => value?.id ?? value;
