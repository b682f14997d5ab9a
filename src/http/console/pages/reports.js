/** Whether a period can be closed. The downloads hold the whole of each report. */
import { actionButton, ask, button, field } from "../actions.js";
import { get, getFile, may, path, post } from "../api.js";
import { h, icon } from "../dom.js";
import { count, money, moneyLines, plural, words } from "../format.js";
import { badge, card, code, columns, empty, facts, heading, idLink, link } from "../widgets.js";
import { listQuery, notice, paged, table, time, twoLines } from "../widgets.js";
import { outcomeBadge } from "./operations.js";

/** @import {List, Page, Report, ReportSummary} from "../types.js" */

/** @param {ReportSummary} report */
export const periodOf = ({ id, period }) => period ?? id;

/** @param {ReportSummary} report */
export const verdictBadge = ({ can_close, blocker_count }) =>
  can_close ? badge("can_close", "good") : badge(plural(blocker_count, "blocker"), "warn");

/** @param {Partial<Record<string, string>>} answers */
async function create({ deliver, ...period }) {
  /** @type {Report} */
  const { id } = await post("reports", { ...period, deliver: Boolean(deliver) });
  location.hash = path`#/reports/${id}`;
}

function make() {
  const zones = Intl.supportedValuesOf("timeZone").map((value) => h("option", { value }));
  const zone = h("input", { name: "timezone", placeholder: "The configured one" });
  zone.setAttribute("list", "zones");
  ask({
    title: "Make a report",
    fields: [
      h(
        "div",
        "pair",
        field(
          "First day",
          h("input", { name: "from", type: "date" }),
          "Yesterday if both are empty",
        ),
        field("Last day", h("input", { name: "to", type: "date" }), "Included"),
      ),
      field("Time zone", zone),
      h("datalist", { id: "zones" }, zones),
      h(
        "label",
        "choice",
        h("input", { type: "checkbox", name: "deliver" }),
        h("strong", "", "Deliver it too"),
        h("small", "muted", "To the folder, callback and e-mail that scheduled reports go to."),
      ),
    ],
    submit: "Make report",
    act: create,
    confirmation: "The report is written.",
  });
}

/** @type {(id: string, format: string) => Promise<void>} */
async function save(id, format) {
  const href = URL.createObjectURL(await getFile(path`reports/${id}`, { format }));
  h("a", { href, download: `closeout-${id}.${format}` }).click();
  URL.revokeObjectURL(href);
}

/** @param {ReportSummary} report */
const kindOf = ({ schedule, timezone }) => `${words(schedule)} · ${timezone}`;

/** @param {ReportSummary} report */
const deliveries = (report) =>
  report.deliveries?.map(({ channel, delivered_at, last_error }) => {
    const state = delivered_at ? "delivered" : last_error ? `failing (${last_error})` : "waiting";
    return h("div", "", `${words(channel)}: ${state}`);
  });

/** @param {ReportSummary[]} reports */
export const reportsTable = (reports) =>
  table(reports, [
    ["Period", (row) => twoLines(link(path`#/reports/${row.id}`, periodOf(row)), kindOf(row))],
    ["Verdict", verdictBadge],
    ["Delivery", deliveries, "muted"],
    ["Written", (row) => time(row.created), "number muted"],
  ]);

/** @type {Page} */
export async function reportsPage({ query, status }) {
  /** @type {List<ReportSummary>} */
  const list = await get("reports", listQuery(query));
  const nothing = empty("reports", "No reports yet", "Make one now, or wait for the schedule.");
  return [
    heading(
      "Reports",
      "Whether a period can be closed. Once written, a report never changes.",
      may(status, "write") && button("Make a report", make, "primary"),
    ),
    paged(query, list, reportsTable, nothing),
  ];
}

/** @param {Report} report */
function verdict({ can_close, blocker_count, notes }) {
  if (can_close) {
    const why = "No call with money is unresolved, no finding is open, and the imports cover it.";
    return notice("good", "This period can be closed", why, ...notes);
  }
  const title = `This period cannot be closed yet: ${plural(blocker_count, "blocker")}`;
  return notice("warn", title, "Deal with each, then make a new report.", ...notes);
}

/** @param {Report} report */
function blockers({ blockers: listed, blocker_count }) {
  const items = listed.map(({ kind, id, message, next_step }) => {
    const subject = (kind === "operation" || kind === "finding") && idLink(`${kind}s`, id);
    const lines = [next_step, subject].map((line) => line && h("p", "muted", line));
    return h("li", "", h("p", "lead", message), lines);
  });
  const part =
    listed.length < blocker_count && `${count(listed.length)} of ${count(blocker_count)}`;
  return card("Blockers", h("ul", "rows", items), h("span", "muted", part));
}

/** @param {Report["operations"]["money"]} sums */
const moneyTable = (sums) =>
  table(sums, [
    ["Type", ({ type }) => words(type ?? "other")],
    ["Amount", money, "number"],
    ["Outcome", outcomeBadge],
    ["Operations", (sum) => plural(sum.count, "operation"), "number muted"],
  ]);

/** @param {Report} report */
function moneyAtRisk({ open_items: { at_risk, unpriced = 0 } }) {
  const lines = moneyLines(at_risk, unpriced).map((line, index) => {
    const sum = at_risk.at(index);
    const about = sum && `${words(sum.type ?? "other")} · ${plural(sum.count, "operation")}`;
    return h("li", "", h("header", "", h("strong", "", line), h("span", "muted", about)));
  });
  return lines.length > 0 && card("Money at risk", h("ul", "rows", lines));
}

/** @param {Report} report */
const contents = (report) =>
  facts({
    Written: time(report.created),
    Operations: count(report.operations.total),
    "Open items": count(report.open_items.total),
    "Met a 500": count(report.server_errors.total),
    Adjustments: count(report.adjustments.total),
    "Missed webhooks": count(report.missed_webhooks.total),
    "No operation": count(report.untracked.total),
    Payouts: count(report.payouts.total),
  });

/**
 * A report can be large and never changes, so refreshing its page does not fetch it again.
 * @type {Report | null}
 */
let shown = null;

/** @type {Page} */
export async function reportPage({ id }) {
  /** @type {Report} */
  const report = shown?.id === id ? shown : await get(path`reports/${id}`);
  shown = report;
  const downloads = ["HTML", "CSV", "JSON"].map((format) =>
    actionButton([icon("imports"), format], () => save(id, format.toLowerCase()), "Downloaded."),
  );
  const sums = report.operations.money;
  const nothing = empty(
    "operations",
    "No money moved",
    "No operation of this period has an amount.",
  );
  return [
    heading(periodOf(report), [kindOf(report), " · ", code(id)], downloads),
    verdict(report),
    columns(
      [
        !report.can_close && blockers(report),
        card("Money by currency", sums.length ? moneyTable(sums) : nothing),
      ],
      [moneyAtRisk(report), card("In the full report", contents(report))],
    ),
  ];
}
