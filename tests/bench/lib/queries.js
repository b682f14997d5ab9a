// Reads through the API, each reply checked.
import { loadApi, randomNumbers } from "./load.js";
import { operationId, searchableIds } from "./rows.js";

export function loadStatus(bench, closeout, history, plan) {
  const values = randomNumbers(history).map(operationId);
  return loadApi(bench, closeout, {
    line: "GET /v1/operations/{{value}}",
    values,
    expect: '"executed"',
    ...plan,
  });
}

export async function loadSearch(bench, closeout, history, plan) {
  const values = await searchableIds(
    closeout.database,
    randomNumbers(history, plan.count ?? 20_000),
  );
  return loadApi(bench, closeout, {
    line: "GET /v1/operations?q={{value}}",
    values,
    expect: '"executed"',
    ...plan,
  });
}
