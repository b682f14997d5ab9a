/** What a person must see, and close with a reason. */
import { ask, button, reasonField } from "../actions.js";
import { get, may, path, post } from "../api.js";
import { h } from "../dom.js";
import { words } from "../format.js";
import { badge, card, code, empty, heading, idLink } from "../widgets.js";
import { listQuery, paged, tabs, time } from "../widgets.js";

/** @import {Finding, List, Page, Status} from "../types.js" */

/** @param {Finding} finding */
const close = ({ id, kind, message }) =>
  ask({
    title: `Close finding: ${words(kind)}`,
    fields: [
      h("p", "muted", message),
      reasonField("Say what was done about it. Closing changes nothing at Stripe, and is final."),
    ],
    submit: "Close finding",
    act: (answers) => post(path`findings/${id}/decisions`, answers),
    confirmation: "The finding is closed.",
  });

/** @type {(finding: Finding, status: Status) => HTMLElement} */
function item(finding, status) {
  /* An orphan's operation id is, by definition, not one of ours. */
  const operation = finding.kind !== "orphan" && idLink("operations", finding.operation);
  const action = finding.open
    ? may(status, "operator") && button("Close", () => close(finding))
    : badge("closed");
  const closing = [`Closed by ${finding.decided_by}, `, time(finding.decided_at)];
  return h(
    "li",
    "",
    h("header", "", badge(finding.kind, finding.open ? "warn" : "plain"), action),
    h("p", "", finding.message),
    h(
      "p",
      "muted spaced",
      time(finding.created),
      operation,
      idLink("objects", finding.stripe_object),
    ),
    !finding.open && h("p", "muted", closing, h("q", "", finding.reason)),
  );
}

/** @type {(findings: Finding[], status: Status) => HTMLElement} */
export const findingsList = (findings, status) =>
  h(
    "ul",
    "rows",
    findings.map((finding) => item(finding, status)),
  );

/** @type {Page} */
export async function findingsPage({ query, status }) {
  const open = !query.has("show");
  /** @type {List<Finding>} */
  const list = await get("findings", { ...listQuery(query), open });
  const nothing = open
    ? empty("check", "No open findings", "Duplicates, mismatches and late effects appear here.")
    : empty("findings", "No closed findings", "Each is kept with its reason once it is closed.");
  return [
    heading(
      "Findings",
      "What needs a person. Each stays open until someone says what was done.",
      tabs(query, "show", [
        ["", "Open"],
        ["closed", "Closed"],
      ]),
    ),
    paged(query, list, (findings) => findingsList(findings, status), nothing),
  ];
}

/** @type {Page} */
export async function findingPage({ id, status }) {
  /** @type {Finding} */
  const finding = await get(path`findings/${id}`);
  return [heading("Finding", code(id)), card("", findingsList([finding], status))];
}
