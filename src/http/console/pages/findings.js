/** What a person must see, until it clears by itself or is accepted with a reason. */
import { ask, button, reasonField } from "../actions.js";
import { get, may, path, post } from "../api.js";
import { h } from "../dom.js";
import { words } from "../format.js";
import { badge, card, code, empty, heading, idLink } from "../widgets.js";
import { listQuery, paged, tabs, time } from "../widgets.js";

/** @import {Finding, List, Page, Status} from "../types.js" */

/** @type {(id: string, title: string, message: string) => void} */
export const accept = (id, title, message) =>
  ask({
    title: `Accept: ${title}`,
    fields: [
      h("p", "muted", message),
      reasonField(
        "Say what was done, or why it can stand. Reports show this with your name. It changes nothing at Stripe, and is final.",
      ),
    ],
    submit: "Accept finding",
    act: (answers) => post(path`findings/${id}/decisions`, answers),
    confirmation: "The finding is accepted.",
  });

/** @type {(finding: Finding, status: Status) => HTMLElement} */
function item(finding, status) {
  /* An orphan's operation id is, by definition, not one of ours. */
  const operation = finding.kind !== "orphan" && idLink("operations", finding.operation);
  const cleared = finding.decided_by === "closeout";
  const action = finding.open
    ? may(status, "operator") &&
      button("Accept", () => accept(finding.id, words(finding.kind), finding.message))
    : badge(cleared ? "cleared" : "accepted");
  const closing = [
    cleared ? "Cleared by itself, " : `Accepted by ${finding.decided_by}, `,
    time(finding.decided_at),
  ];
  return h(
    "li",
    "",
    h("header", "", badge(finding.kind, finding.open ? "bad" : "plain"), action),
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
    ? empty("check", "No open findings", "Money that does not add up appears here.")
    : empty("findings", "No closed findings", "Each is kept with its reason once it is closed.");
  return [
    heading(
      "Findings",
      "Each blocks a close until it clears by itself, or someone accepts it with a reason.",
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
