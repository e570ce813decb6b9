// Prints the page's size and its slowest hint and review, and takes the README's picture:
// node tests/measure.js

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { play, start } from "./browser.js";

const site = await start();
const files = readdirSync("page", { recursive: true, encoding: "utf8" });
const loaded = files.filter((name) => /\.(html|css|js|wasm)$/.test(name) && name !== "types.js");
const sizes = loaded.map((name) => gzipSync(readFileSync(`page/${name}`)).length);
console.log(`download: ${sizes.reduce((a, b) => a + b)} bytes gzipped`);

/**
 * Plays 30 games inside the page, and returns the slowest time of each job in milliseconds.
 * @param {string} name
 */
async function slowestTimes(name) {
  const { Table } = await import(`${location.origin}/pkg/strikeball_web.js`);
  const slowest = { start: 0, draw: 0, hint: 0, reviewInWorker: 0 };
  /** @type {<T>(job: keyof typeof slowest, work: () => T) => T} */
  const timed = (job, work) => {
    const began = performance.now();
    const result = work();
    slowest[job] = Math.max(slowest[job], Math.round(performance.now() - began));
    return result;
  };
  for (let seed = 0; seed < 30; seed++) {
    const table = timed("start", () => new Table(name, seed));
    while (timed("draw", () => table.view("")).status === "playing") {
      table.play(timed("hint", () => table.hint()));
    }
    timed("reviewInWorker", () => table.review());
  }
  return slowest;
}

for (const game of ["baseball", "pnz", "mastermind", "primes"]) {
  const { page } = await site.open(game);
  console.log(`${game}, just after loading:`, await page.evaluate(slowestTimes, game));
  console.log(`${game}, the same games again:`, await page.evaluate(slowestTimes, game));
}

const { page } = await site.open("primes", { viewport: { width: 760, height: 520 } }, (page) =>
  page.addInitScript("crypto.getRandomValues = (array) => array.fill(42)"),
);
for (const guess of ["12347", "56809"]) await play(page, guess);
await page.fill("#guess", "83");
await page.screenshot({ path: "../../docs/page.png" });
await site.stop();
