// What a player does on the page, and what the player sees.

/** @import {Page} from "playwright-core" */

/** For each game: two legal guesses, and its turn limit. */
export const GAMES = {
  baseball: { legal: ["123", "456"], limit: 9 },
  pnz: { legal: ["001", "112"], limit: 10 },
  mastermind: { legal: ["RRGG", "BBYY"], limit: 10 },
  primes: { legal: ["10007", "99991"], limit: 6 },
};

/** Makes every random game the same one, whose secret is none of the legal guesses above. */
export const FIXED_SEED = "crypto.getRandomValues = (array) => array.fill(42)";

/** @type {(page: Page, selector: string) => Promise<string>} */
export const text = async (page, selector) => (await page.textContent(selector)) ?? "";

/** @type {(page: Page) => Promise<number>} */
export const turns = (page) => page.locator("#board .answer").count();

/** @type {(page: Page, key: string) => Promise<string>} */
export const stored = (page, key) =>
  page.evaluate((name) => localStorage.getItem(`strikeball:${name}`) ?? "", key);

/** @type {(page: Page, ...guesses: string[]) => Promise<void>} */
export async function play(page, ...guesses) {
  for (const guess of guesses) {
    await page.fill("#guess", guess);
    await page.press("#guess", "Enter");
  }
}

/** @param {Page} page */
export async function askForHint(page) {
  await page.fill("#guess", "");
  await page.click("#hint");
  await page.waitForFunction("document.getElementById('guess').value");
}

/** @param {Page} page */
export async function followHints(page) {
  while (await page.isEnabled("#hint")) {
    await askForHint(page);
    await page.click("#enter");
    if (await page.isVisible("#message.error")) throw new Error(await text(page, "#message"));
  }
}

/** @type {(page: Page) => Promise<string[]>} */
export async function reviewOf(page) {
  await page.locator("#turns li").first().waitFor();
  return page.locator("#turns li").allTextContents();
}

/** @type {(page: Page, isFull: boolean) => Promise<void>} */
export async function setStorageFull(page, isFull) {
  await page.evaluate(`
    window.setItem ??= Storage.prototype.setItem;
    Storage.prototype.setItem = ${isFull} ? () => { throw new DOMException("", "QuotaExceededError") } : setItem;
    undefined`);
}

/** @param {Page} page */
export async function reload(page) {
  await page.reload();
  await page.locator("#main").waitFor();
}

/** @type {(page: Page, key: string, save: string) => Promise<void>} */
export async function reloadWith(page, key, save) {
  await page.evaluate(([k, s]) => localStorage.setItem(`strikeball:${k}`, s), [key, save]);
  await reload(page);
}

/** @type {(page: Page, game: string) => Promise<void>} */
export async function visit(page, game) {
  await page.click(`nav a[href^="#${game}"]`);
  await page.locator(`nav a[href^="#${game}"][aria-current]`).waitFor();
}

/**
 * The secret as a player would type it, read from the save with this key.
 * @type {(page: Page, key: string) => Promise<string>}
 */
export async function secretOf(page, key) {
  const { code } = JSON.parse(await stored(page, key)).secret;
  const letter = (/** @type {string} */ digit) => "RGBYOP"[Number(digit)];
  return key.startsWith("mastermind") ? code.replace(/\d/g, letter) : code;
}
