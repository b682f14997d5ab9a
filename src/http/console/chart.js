/** Outcomes over time, as stacked bars that link to their operations. */
import { withQuery } from "./api.js";
import { h } from "./dom.js";
import { count, date } from "./format.js";
import { empty, facts } from "./widgets.js";

/** @import {Period} from "./types.js" */
/** @typedef {"hour" | "day"} Interval */

/** From the bottom up. */
const SERIES = [
  { label: "Succeeded", tone: "good", outcomes: ["succeeded"] },
  { label: "In progress", tone: "busy", outcomes: ["processing", "pending"] },
  { label: "Did not run", tone: "plain", outcomes: ["refused", "absent"] },
  { label: "Failed", tone: "bad", outcomes: ["failed"] },
  { label: "Unresolved", tone: "warn", outcomes: ["unknown", "review"] },
];
const GRID_STEPS = 4;
const BARS_PER_LABEL = 6;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @type {(period: Period, series: {outcomes: string[]}) => number} */
const countIn = (period, { outcomes }) =>
  period.complete ? sum(outcomes.map((outcome) => period.counts[outcome] ?? 0)) : 0;

/** @param {Period} period */
const totalOf = (period) => sum(SERIES.map((series) => countIn(period, series)));

/** @param {number} highest */
function gridStep(highest) {
  const least = Math.ceil(highest / GRID_STEPS);
  const magnitude = 10 ** Math.floor(Math.log10(least));
  return Math.ceil(least / magnitude) * magnitude;
}

/**
 * A day is named by its middle, which a change to daylight saving cannot move out of it.
 * @type {(period: Period, interval: Interval) => string}
 */
const nameOf = ({ from, to }, interval) =>
  date(interval === "day" ? (from + to) / 2 : from, interval);

/** @type {(period: Period, name: string, top: number) => HTMLElement} */
function bar(period, name, top) {
  const present = SERIES.filter((series) => countIn(period, series) > 0);
  const pieces = present.map((series) => {
    const piece = h("i", series.tone);
    piece.style.height = `${(100 * countIn(period, series)) / top}%`;
    return piece;
  });
  const numbers = present.map((series) => [series.label, count(countIn(period, series))]);
  const nothing = period.complete ? "No operations" : "Not counted";
  const detail = numbers.length ? facts(Object.fromEntries(numbers)) : h("p", "muted", nothing);
  const properties = {
    href: withQuery("#/operations", { "created[gte]": period.from, "created[lte]": period.to }),
    className: period.complete ? "bar" : "bar uncounted",
    ariaLabel: `${name}: ${numbers.flat().join(" ") || nothing}`,
    tabIndex: -1,
  };
  return h("a", properties, pieces, h("div", "tip", h("strong", "", name), detail));
}

/** @param {KeyboardEvent} event */
function stepWithArrows({ key, target }) {
  if (!(target instanceof HTMLElement)) return;
  const next = { ArrowLeft: target.previousSibling, ArrowRight: target.nextSibling }[key];
  if (next instanceof HTMLElement) next.focus();
}

/**
 * @param {Period[]} periods
 * @param {Interval} interval
 */
export function outcomesChart(periods, interval) {
  const highest = Math.max(...periods.map(totalOf));
  const complete = periods.every((period) => period.complete);
  if (!highest) {
    return complete
      ? empty("operations", "No operations in this time", "They are charted as they are recorded.")
      : empty("operations", "Too many to chart", "A report counts any number of operations.");
  }
  const step = gridStep(highest);
  const scale = Array.from({ length: GRID_STEPS + 1 }, (_, line) =>
    h("span", "", count(step * (GRID_STEPS - line))),
  );
  const bars = periods.map((period) => bar(period, nameOf(period, interval), step * GRID_STEPS));
  bars[bars.length - 1].tabIndex = 0;
  const labels = periods
    .filter((_, index) => index % BARS_PER_LABEL === 0)
    .map((period) => h("span", "", nameOf(period, interval)));
  const legend = SERIES.map((series) => {
    const total = sum(periods.map((period) => countIn(period, series)));
    return h("li", "", h("i", series.tone), series.label, h("b", "", count(total)));
  });
  return h(
    "figure",
    "chart",
    h("div", "scale", scale),
    h("div", { className: "bars", onkeydown: stepWithArrows }, bars),
    h("div", "labels", labels),
    h("ul", "legend", legend, !complete && h("li", "", "Hatched: too far back to count")),
  );
}
