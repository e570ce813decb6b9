// Plays the page as a person does. Any error in the console fails a test.

/** @import {BrowserContextOptions, Page} from "playwright-core" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { followHints, play, start } from "./browser.js";

const site = await start();
after(site.stop);

/** For each game: two legal guesses, its turn limit, and a guess that it refuses. */
const GAMES = {
  baseball: { legal: ["123", "456"], limit: 9, refused: "112", why: /is a repeat/ },
  "baseball-ko": { legal: ["123", "456"], limit: 9, refused: "112", why: /중복된 숫자/ },
  pnz: { legal: ["001", "112"], limit: 10, refused: "12", why: /needs 3 symbols/ },
  mastermind: { legal: ["RRGG", "BBYY"], limit: 10, refused: "red pink", why: /"pink"/ },
  primes: { legal: ["10007", "99991"], limit: 6, refused: "12345", why: /not a five-digit prime/ },
};

/**
 * @param {string} name
 * @param {string} game
 * @param {(page: Page) => Promise<void>} body
 * @param {BrowserContextOptions} [options]
 * @param {(page: Page) => Promise<unknown>} [prepare]
 */
function pageTest(name, game, body, options, prepare) {
  test(`${game}: ${name}`, async () => {
    const { page, faults } = await site.open(game, options, prepare);
    await body(page);
    await page.context().close();
    assert.deepEqual(faults, []);
  });
}

/** @type {(page: Page, selector: string) => Promise<string>} */
const text = async (page, selector) => (await page.textContent(selector)) ?? "";
/** @type {(page: Page) => Promise<number>} */
const turns = (page) => page.locator("#board .answer").count();
/** @type {(page: Page, key: string) => Promise<string | null>} */
const stored = (page, key) => page.evaluate((k) => localStorage.getItem(`strikeball:${k}`), key);

/** @type {(page: Page, key: string, save: string) => Promise<void>} */
async function reloadWith(page, key, save) {
  await page.evaluate(([k, s]) => localStorage.setItem(`strikeball:${k}`, s), [key, save]);
  await page.reload();
  await page.locator("#main").waitFor();
}

/** @type {(page: Page, game: string) => Promise<void>} */
async function visit(page, game) {
  await page.click(`nav a[href="#${game}"]`);
  await page.locator(`nav a[href="#${game}"][aria-current]`).waitFor();
}

/**
 * The secret as a player would type it, read from the save.
 * @type {(page: Page, game: string) => Promise<string>}
 */
async function secretOf(page, game) {
  const { code } = JSON.parse((await stored(page, game.split("-")[0])) ?? "").secret;
  return game === "mastermind"
    ? code.replace(/\d/g, (/** @type {string} */ d) => "RGBYOP"[+d])
    : code;
}

/** Makes every random game the same one, whose secret is none of the legal guesses above. */
const fixSeed = (/** @type {Page} */ page) =>
  page.addInitScript("crypto.getRandomValues = (array) => array.fill(42)");
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

for (const [game, { legal, limit, refused, why }] of Object.entries(GAMES)) {
  /** @type {(name: string, body: (page: Page) => Promise<void>) => void} */
  const gameTest = (name, body) => pageTest(name, game, body, PHONE, fixSeed);

  gameTest("is won by tapping keys, and reviewed", async (page) => {
    await play(page, legal[0]);
    assert.match(await text(page, "#announcer"), /\d/);
    assert.ok((await page.isHidden("#ending")) && (await page.isHidden("#damaged")));
    const secret = await secretOf(page, game);
    for (const letter of secret) await page.tap(`#keys [data-letter="${letter}"]`);
    await page.tap("#enter");
    assert.match(await text(page, "#verdict"), /You win on turn 2|2번 만에/);
    await page.locator("#turns li").nth(1).waitFor();
    assert.equal(await page.locator("#turns .bar").count(), 4);
    assert.ok(!(await page.inputValue("#result")).includes(secret));
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
  });

  gameTest("is lost, shows its secret, and can be taken back", async (page) => {
    for (let turn = 0; turn < limit; turn++) await play(page, legal[turn % 2]);
    assert.match(await text(page, "#verdict"), /You lose|기회를 모두/);
    assert.equal(await text(page, "#secret"), await secretOf(page, game));
    await page.click("#undo");
    assert.equal(await turns(page), limit - 1);
    await page.click("#new");
    assert.equal(await turns(page), 0);
  });

  gameTest("is won by its hints, in hard mode too", async (page) => {
    for (const isHard of [false, true]) {
      await page.setChecked("#hard", isHard);
      await followHints(page);
      assert.ok(await page.isVisible("#ending.won"));
      await page.click("#new");
    }
  });

  gameTest("keeps a refused guess, and says why", async (page) => {
    await play(page, refused);
    assert.match(await text(page, "#message"), why);
    assert.deepEqual([await page.inputValue("#guess"), await turns(page)], [refused, 0]);
    await page.check("#hard");
    await play(page, legal[0]);
    await play(page, legal[0]);
    assert.match(await text(page, "#message"), /cannot be the secret|정답일 수 없습니다/);
  });

  gameTest("goes on after a reload and a visit to another game", async (page) => {
    await play(page, legal[0]);
    const board = await text(page, "#board");
    await visit(page, game === "pnz" ? "primes" : "pnz");
    assert.equal(await turns(page), 0);
    await visit(page, game);
    await page.reload();
    await page.locator("#main").waitFor();
    assert.deepEqual([await text(page, "#board"), await turns(page)], [board, 1]);
  });
}

/** @type {(page: Page) => Promise<string>} */
const liveKeys = async (page) =>
  (await page.locator('#keys [aria-disabled="false"]').allTextContents()).join("");

pageTest("greys out a repeat, and plays by keyboard alone", "baseball", async (page) => {
  await page.keyboard.type("12");
  assert.equal(await liveKeys(page), "3456789");
  await page.focus('#keys [data-letter="3"]');
  await page.keyboard.press("Space");
  assert.deepEqual([await page.inputValue("#guess"), await liveKeys(page)], ["123", ""]);
  await page.keyboard.press("Backspace");
  await page.keyboard.type("4\n");
  assert.equal(await turns(page), 1);
});

pageTest("offers only keys that lead to a prime, and marks them", "primes", async (page) => {
  // Players have saves like this in their browsers: never edit or replace it.
  await reloadWith(page, "primes", readFileSync("../../tests/data/web-primes-v1.json", "utf8"));
  await page.fill("#guess", "１０００");
  assert.equal(await liveKeys(page), "7↔9");
  assert.equal(await page.getAttribute('#keys [data-letter="0"]', "aria-label"), "0 right place");
});

pageTest("reviews against the best of all guesses", "primes", async (page) => {
  await reloadWith(page, "primes", readFileSync("../../tests/data/web-primes-v1.json", "utf8"));
  await play(page, "10007");
  assert.match(await text(page, "#turns li"), /8363 → 1You70001.*Best129536\.63 bits/);
});

pageTest("keeps a save that it cannot open until the player says so", "pnz", async (page) => {
  const good = (await stored(page, "pnz")) ?? "";
  for (const [save, cause] of /** @type {const} */ ([
    [good.slice(0, 40), /JSON/],
    ["", /JSON/],
    [good.replace('"version":1', '"version":2'), /later version/],
    [good.replace("0123456789", "0123456789A"), /another game/],
    [good.replace('"off"', '"<img src=x>"'), /<img src=x>/],
  ])) {
    await reloadWith(page, "pnz", save);
    assert.match(await text(page, "#cause"), cause);
    assert.ok((await page.isHidden("#game")) && (await page.locator("img").count()) === 0);
    await visit(page, "primes");
    await visit(page, "pnz");
    await page.check("#daily");
    await page.click("#new");
    assert.equal(await stored(page, "pnz"), save);
  }
  await page.click("#discard");
  await play(page, "001");
  assert.equal(await turns(page), 1);
});

pageTest("shows typed markup as text", "mastermind", async (page) => {
  await play(page, "<b>red</b>");
  assert.match(await text(page, "#message"), /<b>red<\/b>/);
  assert.equal(await page.locator("b").count(), 0);
  await play(page, "Red, 🟢 b ｙ");
  assert.equal(await text(page, "#board .code"), "RGBY");
});

pageTest(
  "plays with storage blocked",
  "pnz",
  async (page) => {
    await play(page, "001");
    await visit(page, "mastermind");
    await visit(page, "pnz");
    assert.deepEqual([await turns(page), await page.isVisible("#unsaved")], [1, true]);
  },
  {},
  (page) =>
    page.addInitScript("Object.defineProperty(window, 'localStorage', { get() { throw 1 } })"),
);

// At this moment it is already the 26th in Seoul. Players share these games: never edit the secrets.
for (const [timezoneId, day, secret] of [
  ["America/Los_Angeles", "2026-12-25", "768"],
  ["Asia/Seoul", "2026-12-26", "384"],
]) {
  pageTest(
    `has the daily game of ${timezoneId}, and copies its result`,
    "baseball",
    async (page) => {
      await page.check("#daily");
      await play(page, secret);
      await page.click("#copy");
      await page.getByRole("button", { name: "Copied" }).waitFor();
      const copied = await page.evaluate("navigator.clipboard.readText()");
      assert.equal(copied, `Baseball ${day} 1/9\n3S0B`);
    },
    { timezoneId, permissions: ["clipboard-read", "clipboard-write"] },
    (page) => page.clock.setFixedTime("2026-12-25T20:00:00Z"),
  );
}

pageTest("gives every control a name", "mastermind", async (page) => {
  const tree = await page.locator("body").ariaSnapshot();
  assert.match(tree, /button "purple"/);
  assert.doesNotMatch(tree, /- (button|checkbox|textbox|link|img)(?! ")/);
});
