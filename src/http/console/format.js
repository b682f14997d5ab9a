/** Numbers, money and times as text. */

/** @import {Money} from "./types.js" */

/* Stripe's own rules, which differ from ISO 4217: it gives ISK, UGX and HUF two decimals. */
const NO_DECIMALS = "bif clp djf gnf jpy kmf krw mga pyg rwf vnd vuv xaf xof xpf".split(" ");
const THREE_DECIMALS = "bhd jod kwd omr tnd".split(" ");

/** @param {number} value */
export const count = (value) => value.toLocaleString("en-US");

/**
 * @param {number} value
 * @param {string} noun
 */
export const plural = (value, noun) => `${count(value)} ${noun}${value === 1 ? "" : "s"}`;

/**
 * "1,200.00 USD", or "" if there is no amount.
 * @param {Money} money
 */
export function money({ amount, currency }) {
  if (amount === null) return "";
  if (currency === null) return `${count(amount)} minor units`;
  const code = currency.toLowerCase();
  const decimals = NO_DECIMALS.includes(code) ? 0 : THREE_DECIMALS.includes(code) ? 3 : 2;
  const units = (amount / 10 ** decimals).toLocaleString("en-US", {
    minimumFractionDigits: decimals,
  });
  return `${units} ${code.toUpperCase()}`;
}

/**
 * "late_effect" becomes "Late effect".
 * @param {string} name
 */
export const words = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

/** @param {number} seconds */
export function duration(seconds) {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return `${Math.max(seconds, 0)} s`;
  if (hours < 1) return `${minutes} min`;
  if (hours < 48) return `${hours} h ${minutes % 60} min`;
  return `${Math.floor(hours / 24)} days`;
}

/**
 * @param {number} time Unix seconds, like `now`.
 * @param {number} now
 */
export const ago = (time, now) => (now - time < 60 ? "just now" : `${duration(now - time)} ago`);

/** @satisfies {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  hour: { hour: "2-digit", minute: "2-digit" },
  day: { month: "short", day: "numeric" },
  date: { dateStyle: "medium" },
  minute: { dateStyle: "medium", timeStyle: "short" },
  second: { dateStyle: "medium", timeStyle: "medium" },
};

/**
 * @param {number} time Unix seconds.
 * @param {keyof typeof STYLES} [style]
 * @param {string} [timeZone] The browser's if left out.
 */
export const date = (time, style = "second", timeZone) =>
  new Date(time * 1000).toLocaleString("en-US", { ...STYLES[style], hourCycle: "h23", timeZone });

export const localZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
