// Prints the page's size and times, and takes the README's picture: node tests/measure.js

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { start } from "./browser.js";
import { FIXED_SEED, GAMES, play } from "./player.js";

const LOADS = 5;

const site = await start();
const files = readdirSync("page", { recursive: true, encoding: "utf8" });
const loaded = files.filter((name) => /\.(html|css|js|wasm)$/.test(name) && name !== "types.js");
const sizes = loaded.map((name) => gzipSync(readFileSync(`page/${name}`)).length);
console.log(`download: ${sizes.reduce((a, b) => a + b)} bytes gzipped`);

/**
 * Plays a game by hints inside the page. It returns, in milliseconds, the longest wait for a hint,
 * the wait for the review, and the longest time for which the page did not respond meanwhile.
 * @param {string} wasted If it is not empty, this guess is played in place of each hint.
 */
async function timeOneGame(wasted) {
  const get = (/** @type {string} */ id) =>
    /** @type {HTMLInputElement} */ (document.getElementById(id));
  const times = { hint: 0, review: 0, blocked: 0 };
  /** @type {(job: "hint" | "review", button: string, isDone: () => unknown) => Promise<void>} */
  const time = async (job, button, isDone) => {
    const began = performance.now();
    let last = began;
    get(button).click();
    do {
      await new Promise((resolve) => setTimeout(resolve, 1));
      times.blocked = Math.max(times.blocked, performance.now() - last);
      last = performance.now();
    } while (!isDone());
    times[job] = Math.max(times[job], last - began);
  };
  while (!get("hint").disabled) {
    await time("hint", "hint", () => get("guess").value);
    get("guess").value = wasted || get("guess").value;
    await time("review", "enter", () => !get("hint").disabled || get("turns").hasChildNodes());
  }
  return times;
}

// A game that wastes every turn leaves many secrets and no sure win, so it has the longest waits.
for (const [game, wasted] of [
  ...Object.keys(GAMES).map((game) => [game, ""]),
  ["baseball", "123"],
  ["pnz", "000"],
  ["mastermind", "RRRR"],
  ["primes", "11113"],
]) {
  const runs = [];
  for (let load = 0; load < LOADS; load++) {
    const page = await site.browser.newPage();
    await page.goto(`${site.address}#${game}`);
    await page.locator("#main").waitFor();
    runs.push(await page.evaluate(timeOneGame, wasted));
    await page.close();
  }
  for (const job of /** @type {const} */ (["hint", "review", "blocked"])) {
    const sorted = runs.map((run) => Math.round(run[job])).sort((a, b) => a - b);
    console.log(
      `${game} by ${wasted || "hints"}, ${job}: median ${sorted[LOADS >> 1]} ms, slowest ${sorted.at(-1)} ms`,
    );
  }
}

const page = await site.browser.newPage({ viewport: { width: 800, height: 520 } });
await page.addInitScript(FIXED_SEED);
await page.goto(`${site.address}#primes`);
await play(page, "12347", "56809");
await page.fill("#guess", "83");
await page.screenshot({ path: "../../docs/page.png" });
await site.stop();
