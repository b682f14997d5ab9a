/** Buttons and forms that change something. */
import { messageOf } from "./api.js";
import { h } from "./dom.js";

/** @import {Child} from "./dom.js" */

const TOAST_MS = 6000;

export const toasts = h("div", { className: "toasts", role: "status" });

/** Fires "change" when the page should be drawn again. */
export const changes = new EventTarget();

/** @param {string} message */
function toast(message, tone = "good") {
  const element = toasts.appendChild(h("p", tone, message));
  setTimeout(() => element.remove(), TOAST_MS);
}

const announceChange = () => changes.dispatchEvent(new Event("change"));

/** @param {string} message */
export function done(message) {
  toast(message);
  announceChange();
}

/** @type {(label: Child, onclick: () => unknown, className?: string) => HTMLButtonElement} */
export const button = (label, onclick, className = "") =>
  h("button", { type: "button", className, onclick }, label);

/**
 * Runs `work` unless `control` is still busy with it. Disabling it would lose the focus.
 * @param {HTMLElement} control
 * @param {() => Promise<void>} work
 * @param {(message: string) => void} onFailure
 */
async function once(control, work, onFailure) {
  if (control.ariaBusy) return;
  control.ariaBusy = "true";
  await work().catch((error) => onFailure(messageOf(error)));
  control.ariaBusy = null;
}

/**
 * A button that acts at once.
 * @param {Child} label
 * @param {() => Promise<unknown>} act
 * @param {string} confirmation
 */
export function actionButton(label, act, confirmation) {
  const work = () => act().then(() => done(confirmation));
  const element = button(label, () => once(element, work, (message) => toast(message, "bad")));
  return element;
}

/** @type {(label: string, control: HTMLElement, hint?: string) => HTMLElement} */
export const field = (label, control, hint) =>
  h("label", "field", h("span", "", label), control, hint && h("small", "muted", hint));

/** @param {string} hint */
export const reasonField = (hint) =>
  field("Reason", h("textarea", { name: "reason", required: true, rows: 3 }), hint);

/**
 * Shows what an action came to, over the page as it now is.
 * @param {string} title
 * @param {Child} content
 */
export function tell(title, content) {
  const close = button("Close", () => dialog.close(), "primary");
  const body = h("div", "stack", h("h2", "", title), content, h("div", "actions", close));
  const dialog = h("dialog", { ariaLabel: title, onclose: () => dialog.remove() }, body);
  document.body.appendChild(dialog).showModal();
  announceChange();
}

/**
 * @template Reply
 * @typedef {object} Question
 * @property {string} title
 * @property {Child} fields
 * @property {string} submit The button's label.
 * @property {(answers: Partial<Record<string, string>>) => Promise<Reply>} act Gets no empty one.
 * @property {string | ((reply: Reply) => void)} confirmation A toast, or what follows the form.
 */

/**
 * Shows a form, which stays open with what was typed if the API refuses it.
 * @template Reply
 * @param {Question<Reply>} question
 */
export function ask({ title, fields, submit, act, confirmation }) {
  const problem = h("p", { className: "problem", role: "alert" });
  const send = h("button", "primary", submit);
  const cancel = button("Cancel", () => dialog.close());
  const form = h("form", "stack", h("h2", "", title), fields, problem);
  form.append(h("div", "actions", cancel, send));
  const dialog = h("dialog", { ariaLabel: title, onclose: () => dialog.remove() }, form);

  async function work() {
    const answers = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()]);
    const reply = await act(Object.fromEntries(answers.filter(([, value]) => value)));
    dialog.close();
    if (typeof confirmation === "string") done(confirmation);
    else confirmation(reply);
  }
  form.onsubmit = (event) => {
    event.preventDefault();
    once(send, work, (message) => {
      if (dialog.open) problem.textContent = message;
      else toast(message, "bad");
    });
  };
  document.body.appendChild(dialog).showModal();
}
