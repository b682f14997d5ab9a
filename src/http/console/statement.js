/** Draws the balances and tables of a report's view. The API has already put them into words. */
import { h } from "./dom.js";
import { card, table } from "./widgets.js";

/** @import {Child} from "./dom.js" */
/** @import {BalanceView, Bar, TableView} from "./types.js" */

/** @param {Bar} bar */
function track({ label, amount, tone, start, length }) {
  const fill = h("i", tone);
  fill.style.setProperty("--start", String(start));
  fill.style.setProperty("--length", String(length));
  return h("span", { className: "track", title: `${label}: ${amount}` }, fill);
}

/** @type {(title: string, aside: Child) => HTMLElement} */
const caption = (title, aside) => h("figcaption", "muted", h("strong", "", title), " ", aside);

/** @param {Bar} bar */
const step = (bar) =>
  h("p", bar.tone, h("span", "", bar.label), track(bar), h("span", "number", bar.amount));

/** @param {BalanceView} balance */
const overTime = ({ over_time: bars, range }) =>
  h(
    "figure",
    "over-time",
    caption("Through the period", range),
    h("div", "", bars.map(track)),
    h("p", "muted", h("span", "", bars[0].label), h("span", "", bars.at(-1)?.label)),
  );

/** @param {BalanceView} balance */
export function balanceCard(balance) {
  const { title, proof, proven, figures, steps, over_time } = balance;
  const items = figures.map(({ key, label, amount }) =>
    h("li", key, label, h("strong", "", amount)),
  );
  const charts = [
    h("figure", "steps", caption("From opening to closing", "net of fees"), steps.map(step)),
    over_time.length > 0 && overTime(balance),
  ];
  return card(
    title,
    [h("ul", "figures", items), steps.length > 0 && h("div", "charts", charts)],
    h("small", `proof ${proven ? "good" : "bad"}`, proof),
  );
}

/** @param {TableView} view */
function rowsOf({ title, columns, rows, shortfall }) {
  const element = table(
    rows,
    columns.map(({ key, heading, style }) => [
      heading,
      (row) => (row.is_sum ? h("strong", "", row[key]) : row[key]),
      style,
    ]),
  );
  return [
    h("div", { className: "ledger", tabIndex: 0, role: "group", ariaLabel: title }, element),
    shortfall && h("p", "muted about", shortfall),
  ];
}

/**
 * Only a section's first table is open, so that the page stays short.
 * @param {TableView} view
 */
function tableOf(view) {
  if (!view.continues && !view.folded) return rowsOf(view);
  const about = view.continues && view.about && h("p", "muted about", view.about);
  const summary = h("summary", "", view.continues ? view.title : "The list");
  return h("details", "", summary, about, rowsOf(view));
}

/** @param {TableView[]} section */
function sectionOf([first, ...rest]) {
  const { title, about } = first;
  if (first.rows.length === 0 && rest.length === 0)
    return h("section", "card nothing", h("h2", "", title), h("p", "muted", about));
  const tables = [first, ...rest].filter(({ rows }) => rows.length > 0);
  return card(title, tables.map(tableOf), h("small", "muted", about));
}

/** @param {TableView[]} tables */
export function sectionCards(tables) {
  /** @type {TableView[][]} */
  const sections = [];
  for (const view of tables) {
    if (view.continues) sections.at(-1)?.push(view);
    else sections.push([view]);
  }
  return sections.map(sectionOf);
}
