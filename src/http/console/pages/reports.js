/** The list of reports, and the dialog that writes one. */
import { ask, button, field } from "../actions.js";
import { get, may, path, post } from "../api.js";
import { h } from "../dom.js";
import { plural, words } from "../format.js";
import { badge, empty, heading, link, listQuery, paged } from "../widgets.js";
import { table, time, twoLines } from "../widgets.js";

/** @import {List, Page, Preparation, ReportRequest, ReportSummary, Status} from "../types.js" */

const POLL_MS = 500;

/** @param {ReportSummary} report */
export const periodOf = ({ id, period }) => period ?? id;

/** @param {ReportSummary} report */
export function verdictBadge({ can_close, blocker_count, sign_off }) {
  if (!can_close) return badge(plural(blocker_count, "blocker"), "bad");
  return badge(sign_off ? "signed_off" : "ready_to_close", "good");
}

/** Where `write` shows its progress. */
export const readingMeter = () => h("div", { className: "reading", role: "status" });

/**
 * @param {HTMLElement} meter
 * @param {Preparation} preparation
 */
function showReading(meter, { progress, lists }) {
  const unread = lists.filter(({ complete }) => !complete);
  const names = unread.map((list) => list.path.replace("/v1/", "").replaceAll("_", " "));
  meter.replaceChildren(
    h("strong", "", `Reading from Stripe: ${progress}%`),
    h("progress", { max: 100, value: progress, ariaLabel: "Reading from Stripe" }),
    h("small", "muted", `Still to read: ${[...new Set(names)].join(", ")}`),
  );
}

/**
 * Waits while Closeout reads what the period needs, writes the report, and opens it. If the person
 * leaves first, which takes `meter` off the page, no report is written.
 * @param {ReportRequest} request
 * @param {HTMLElement} meter
 */
export async function write({ deliver = false, ...period }, meter) {
  try {
    for (;;) {
      /** @type {Preparation} */
      const preparation = await post("reports/prepare", period);
      if (!meter.isConnected) throw new Error("No report was written. The reading goes on.");
      if (!preparation.reading) break;
      showReading(meter, preparation);
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
    meter.replaceChildren(h("strong", "", "Adding it up"), h("progress", { ariaLabel: "Writing" }));
    /** @type {ReportSummary} */
    const { id } = await post("reports", { ...period, deliver });
    location.hash = path`#/reports/${id}`;
  } finally {
    meter.replaceChildren();
  }
}

/**
 * The first and last day of the month before the one that `timeZone` is in.
 * @param {number} now
 * @param {string} timeZone
 */
function lastMonth(now, timeZone) {
  const today = new Date(now * 1000).toLocaleDateString("sv", { timeZone });
  const [year, month] = today.split("-").map(Number);
  const days = [Date.UTC(year, month - 2, 1), Date.UTC(year, month - 1, 0)];
  return days.map((day) => new Date(day).toISOString().slice(0, 10));
}

/** @param {string} usual The zone that Closeout uses if none is given. */
function zoneField(usual) {
  const zones = Intl.supportedValuesOf("timeZone").map((value) => h("option", { value }));
  const zone = h("input", { name: "timezone", placeholder: usual, spellcheck: false });
  zone.setAttribute("list", "zones");
  const hint = h("small", "muted");
  const explain = () => {
    hint.textContent = `Days will begin and end at midnight in ${zone.value.trim() || usual}.`;
  };
  zone.oninput = explain;
  explain();
  const label = field("Time zone", zone);
  label.append(hint);
  return [label, h("datalist", { id: "zones" }, zones)];
}

/** @param {Status} status */
function make({ now, report_timezone }) {
  const [from, to] = lastMonth(now, report_timezone);
  const account = h("input", { name: "account", placeholder: "acct_…", spellcheck: false });
  const meter = readingMeter();
  ask({
    title: "Make a report",
    fields: [
      h(
        "div",
        "pair",
        field("First day", h("input", { name: "from", type: "date", value: from })),
        field("Last day", h("input", { name: "to", type: "date", value: to }), "Included"),
      ),
      zoneField(report_timezone),
      field("Connected account", account, "Leave it empty for your own account."),
      h(
        "label",
        "choice",
        h("input", { type: "checkbox", name: "deliver" }),
        h("strong", "", "Deliver it too"),
        h("small", "muted", "To the folder, callback and e-mail that scheduled reports go to."),
      ),
      meter,
    ],
    submit: "Make report",
    act: ({ deliver, ...period }) => write({ ...period, deliver: Boolean(deliver) }, meter),
    confirmation: "The report is written.",
  });
}

/** @param {ReportSummary} report */
const kindOf = ({ schedule, timezone, connected_account }) =>
  [words(schedule), timezone, connected_account].filter(Boolean).join(" · ");

/** @param {ReportSummary} report */
const deliveries = (report) =>
  report.deliveries?.map(({ channel, delivered_at, last_error }) => {
    const state = delivered_at ? "delivered" : last_error ? `failing (${last_error})` : "waiting";
    return h("div", "", `${words(channel)}: ${state}`);
  });

/** @param {ReportSummary} report */
const signer = ({ sign_off }) => sign_off && h("div", "muted", `by ${sign_off.by}`);

/** @param {ReportSummary[]} reports */
export const reportsTable = (reports) =>
  table(reports, [
    ["Period", (row) => twoLines(link(path`#/reports/${row.id}`, periodOf(row)), kindOf(row))],
    ["Verdict", (row) => [verdictBadge(row), signer(row)]],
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
      "Whether a period's money adds up. Once written, a report's figures never change.",
      may(status, "write") && button("Make a report", () => make(status), "primary"),
    ),
    paged(query, list, reportsTable, nothing),
  ];
}
