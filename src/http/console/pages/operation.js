/** One operation: where it stands, why, and what to do about it. */
import { actionButton, ask, button, field, reasonField } from "../actions.js";
import { get, may, path, post } from "../api.js";
import { h } from "../dom.js";
import { count, date, money, plural, words } from "../format.js";
import { DECISIONS, timeline } from "../timeline.js";
import { badge, card, code, columns, facts, heading } from "../widgets.js";
import { idLink, json, notice, time, toneOf } from "../widgets.js";
import { findingsList } from "./findings.js";

/** @import {Finding, List, Operation, Page, TimelineEntry} from "../types.js" */

/** @type {Record<string, string>} */
const CONSEQUENCES = {
  executed: "Closeout reads its object from Stripe, and links the two.",
  absent: "Closes it, and lets the app try again under a new key. Later evidence opens a finding.",
  allow_replacement:
    "Lets the app try again under a new key. If this one ran too, both take effect.",
};

/** @type {(operation: Operation, entries: TimelineEntry[]) => boolean} */
const awaitsReplacement = ({ superseded_by }, entries) =>
  !superseded_by && entries.some(({ detail }) => detail.decision === "allow_replacement");

/** @type {(operation: Operation, entries: TimelineEntry[]) => string | null} */
function nextStep(operation, entries) {
  const { next_action, state, next_check, retry_until } = operation;
  switch (next_action) {
    case "send":
    case "resend":
      return `The app should ${next_action} it with its key, until ${date(retry_until)}.`;
    case "wait":
      return next_check ? `Wait. Closeout looks again at ${date(next_check)}.` : "Wait.";
    case "decide":
      if (state === "executed") return "Deal with the open finding below, then close it.";
      return awaitsReplacement(operation, entries)
        ? "The app may now record a replacement. If it will not, decide that this did not happen."
        : "Check in Stripe's Dashboard whether it ran, then record a decision.";
    case "none":
      return null;
  }
}

/**
 * Stripe's own evidence outranks a decision, and leaves only a replacement to allow.
 * @param {Operation} operation
 */
const isProven = ({ state, resolved_by }) =>
  (state === "executed" || state === "refused") && resolved_by !== "decision";

/** @param {Operation} operation */
const canRecheck = ({ state, resolved_by }) =>
  state === "unknown" ||
  state === "review" ||
  (state === "absent" && resolved_by === "object_list");

/** @param {Operation} operation */
function decide(operation) {
  const object = h("input", { name: "object", disabled: true, spellcheck: false });
  const kinds = isProven(operation) ? ["allow_replacement"] : Object.keys(DECISIONS);
  const choices = kinds.map((value) => {
    const onchange = () => (object.disabled = value !== "executed");
    const radio = h("input", { type: "radio", name: "decision", value, required: true, onchange });
    const text = [h("strong", "", DECISIONS[value]), h("small", "muted", CONSEQUENCES[value])];
    return h("label", "choice", radio, text);
  });
  ask({
    title: "Record a decision",
    fields: [
      h("p", "muted", operation.reference, " ", h("strong", "", money(operation))),
      h("div", { role: "radiogroup", ariaLabel: "Decision", className: "choices" }, choices),
      field(
        "Stripe object",
        object,
        "The id of what it made. Leave empty for an update or action.",
      ),
      reasonField("Kept in the timeline and in reports, with your name."),
    ],
    submit: "Record decision",
    act: (answers) => post(path`operations/${operation.id}/decisions`, answers),
    confirmation: "The decision is recorded.",
  });
}

/** @param {Operation} operation */
function decisionButton(operation) {
  const { state, result, superseded_by, next_action } = operation;
  const open = () => decide(operation);
  if (!isProven(operation))
    return button("Decide", open, next_action === "decide" ? "primary" : "");
  const blocksReplacement = state === "executed" && result !== "failed" && !superseded_by;
  return blocksReplacement && button("Allow a replacement", open);
}

/** @param {Operation} operation */
const details = (operation) =>
  facts({
    Operation: code(operation.id),
    State: [badge(operation.state), " ", operation.result && badge(operation.result)],
    Amount: money(operation),
    "Stripe object": idLink("objects", operation.stripe_object?.id),
    "Its status": operation.stripe_object?.status,
    "Resolved by": operation.resolved_by && words(operation.resolved_by),
    Attempts: [
      count(operation.attempts),
      operation.replays > 0 && ` (${plural(operation.replays, "replay")})`,
    ],
    "Way in": words(operation.way),
    Account: operation.account && code(operation.account),
    Key: code(operation.idempotency_key),
    Recorded: time(operation.created),
    "Retry until": time(operation.retry_until),
    Replaces: idLink("operations", operation.supersedes),
    "Replaced by": idLink("operations", operation.superseded_by),
  });

/** @param {string} id */
async function wholeTimeline(id) {
  /** @type {TimelineEntry[]} */
  const entries = [];
  for (let more = true; more;) {
    /** @type {List<TimelineEntry>} */
    const page = await get(path`operations/${id}/timeline`, { starting_after: entries.at(-1)?.id });
    entries.push(...page.data);
    more = page.has_more;
  }
  return entries;
}

/** @type {Page} */
export async function operationPage({ id, status }) {
  /** @type {[Operation, TimelineEntry[], List<Finding>]} */
  const [operation, entries, findings] = await Promise.all([
    get(path`operations/${id}`),
    wholeTimeline(id),
    get("findings", { operation: id, limit: 100 }),
  ]);
  const wanted = operation.next_action === "decide";
  const recheck = () => post(path`operations/${id}/recheck`);
  const step = nextStep(operation, entries);
  return [
    heading(
      operation.reference,
      [`${operation.method} ${operation.path}`, money(operation)].filter(Boolean).join(" · "),
      may(status, "write") &&
        canRecheck(operation) &&
        actionButton("Recheck now", recheck, "Closeout is looking for it again."),
      may(status, "operator") && decisionButton(operation),
    ),
    notice(
      wanted ? "warn" : toneOf(operation.result ?? operation.state),
      words(operation.result ?? operation.state),
      operation.reason,
      step && [h("strong", "", "Next step: "), step],
    ),
    findings.data.length > 0 && card("Findings", findingsList(findings.data, status)),
    columns(card("Timeline", timeline(entries)), [
      card("Details", details(operation)),
      card("Parameters", json(operation.params)),
    ]),
  ];
}
