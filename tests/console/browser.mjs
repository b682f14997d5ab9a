// One browser for a file of tests, and the ways in which they use a page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { API_URL, CLOSEOUT_API_TOKEN, launch } from "./stage.mjs";

export const HOSTILE = `<img src=x onerror="alert(1)">'&amp;/?#%`;
export const browser = await launch();

/** A test with a tab of its own, in which any script error, alert or outside request fails it. */
export const scenario = (name, act, options = {}) =>
  test(name, async () => {
    const page = await browser.newPage({ timezoneId: "Asia/Kolkata", ...options });
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("dialog", (dialog) => problems.push(dialog.message()));
    page.on("console", (line) => /Security Policy/.test(line.text()) && problems.push(line.text()));
    page.on("request", (sent) => sent.url().includes(API_URL) || problems.push(sent.url()));
    try {
      await act(page);
      assert.equal(await page.locator("main img[src=x]").count(), 0);
      assert.deepEqual(problems, []);
    } catch (error) {
      console.error(JSON.stringify((await page.innerText("body")).slice(0, 800)), problems);
      throw error;
    } finally {
      await page.close();
    }
  });

export const see = (place, text) => place.getByText(text).first().waitFor();
export const press = (place, name) => place.getByRole("button", { name, exact: true }).click();
export const follow = (place, name) => place.getByRole("link", { name, exact: true }).click();

export async function open(page, address, token = CLOSEOUT_API_TOKEN) {
  if (page.url() === "about:blank") await page.goto(`${API_URL}/#token=${token}`);
  await page.goto(`${API_URL}/#/${address}`);
  await page.locator("main:not([aria-busy]) > *").first().waitFor();
}
