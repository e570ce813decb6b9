// Runs a test on a fresh page. Any error in the console, or request that leaves the site, fails it.

/** @import {BrowserContextOptions, Page} from "playwright-core" */
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { start } from "./browser.js";
import { FIXED_SEED } from "./player.js";

export const site = await start();
after(site.stop);

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

/**
 * @typedef {object} Setup
 * @property {(page: Page) => Promise<unknown>} [prepare] Runs before the page loads.
 * @property {boolean} [isBroken] The page may fail to start, and may log errors.
 */

/**
 * @param {string} game The address, without its `#`.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} body
 * @param {BrowserContextOptions & Setup} setup
 */
export function pageTest(game, name, body, { prepare, isBroken, ...options } = {}) {
  test(`${game}: ${name}`, async () => {
    const context = await site.browser.newContext(options);
    /** @type {string[]} */
    const faults = [];
    context.setDefaultTimeout(30_000);
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (sent) => sent.url().startsWith(site.address) || faults.push(sent.url()));
    await context.addInitScript(FIXED_SEED);
    try {
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(`${site.address}#${game}`, { waitUntil: "domcontentloaded" });
      if (!isBroken) await page.locator("#main").waitFor();
      await body(page);
    } finally {
      await context.close();
    }
    if (!isBroken) assert.deepEqual(faults, []);
  });
}

/**
 * Another tab of the same browser.
 * @type {(page: Page, game: string) => Promise<Page>}
 */
export async function openTab(page, game) {
  const tab = await page.context().newPage();
  await tab.goto(`${site.address}#${game}`);
  await tab.locator("#main").waitFor();
  return tab;
}

/** @type {(time: string, timezoneId?: string) => BrowserContextOptions & Setup} */
export const at = (time, timezoneId = "UTC") => ({
  timezoneId,
  prepare: (page) => page.context().clock.setFixedTime(time),
});
