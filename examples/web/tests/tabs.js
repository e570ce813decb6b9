// Only the player's own action writes a save. A tab that is behind reads it, and never overwrites it.

/** @import {Page} from "playwright-core" */
import assert from "node:assert/strict";
import { openTab, pageTest } from "./harness.js";
import { play, secretOf, setStorageFull, stored, text, turns } from "./player.js";

/**
 * Like a suspended tab, the page hears of no change until `wake()`. It then reads the storage as it was
 * at each of those changes, and `writes` counts what it stores meanwhile.
 */
const SLEEPER = `
  const missed = [];
  const hold = (event) => {
    if (!event.isTrusted) return;
    missed.push(event);
    event.stopImmediatePropagation();
  };
  addEventListener("storage", hold);
  const { getItem, setItem } = Storage.prototype;
  window.missedCount = () => missed.length;
  window.writes = 0;
  window.wake = () => {
    const seen = Object.fromEntries(missed.toReversed().map((it) => [it.key, it.oldValue]));
    Storage.prototype.getItem = function (key) { return key in seen ? seen[key] : getItem.call(this, key) };
    Storage.prototype.setItem = function (...item) { writes++; setItem.apply(this, item) };
    for (const { key, newValue } of missed.splice(0)) {
      seen[key] = newValue;
      dispatchEvent(new StorageEvent("storage", { key }));
    }
    Object.assign(Storage.prototype, { getItem, setItem });
  };
`;
const ASLEEP = { prepare: (/** @type {Page} */ page) => page.addInitScript(SLEEPER) };

pageTest(
  "pnz",
  "shows the game that was won while it slept, and writes nothing",
  async (page) => {
    const tab = await openTab(page, "pnz");
    await tab.check("#hard");
    await play(tab, await secretOf(tab, "pnz"));
    const won = await stored(tab, "pnz");
    await page.waitForFunction("missedCount() === 5");
    await page.evaluate("wake()");
    assert.deepEqual(
      [await page.evaluate("writes"), await text(page, "#verdict"), await stored(tab, "pnz")],
      [0, "You win on turn 1!", won],
    );
  },
  ASLEEP,
);

for (const [action, act] of /** @type {[string, (page: Page) => Promise<unknown>][]} */ ([
  ["a guess", (page) => play(page, "334")],
  ["Undo", (page) => page.click("#undo")],
  ["Hard mode", (page) => page.click("#hard")],
  ["New game", (page) => page.click("#new")],
  ["Hint", (page) => page.click("#hint")],
])) {
  pageTest(
    "pnz",
    `shows the other tab's turns if ${action} comes before it has heard of them`,
    async (page) => {
      await play(page, "001");
      const tab = await openTab(page, "pnz");
      await play(tab, "112", "223");
      const saved = await stored(tab, "pnz");
      await page.waitForFunction("missedCount() === 4");
      await act(page);
      await page.getByText("This game went on in another tab").waitFor();
      assert.deepEqual([await turns(page), await stored(page, "pnz")], [3, saved]);
    },
    ASLEEP,
  );
}

pageTest(
  "pnz",
  "gives up a turn that it could not store for another tab's, and says so",
  async (page) => {
    const tab = await openTab(page, "pnz");
    await setStorageFull(page, true);
    await play(page, "001");
    await setStorageFull(page, false);
    await play(tab, "112", "223");
    await page.locator("#board .answer").nth(1).waitFor();
    assert.match(await text(page, "#message"), /went on in another tab/);
    await play(page, "334");
    assert.deepEqual(JSON.parse(await stored(page, "pnz")).guesses, ["112", "223", "334"]);
    assert.equal(await text(page, "#unsaved"), "");
  },
);

pageTest("pnz", "says that another tab has started a new game", async (page) => {
  await play(page, "001");
  const tab = await openTab(page, "pnz");
  await tab.click("#new");
  await tab.click("#restart");
  await page.getByText("A new game was started in another tab.").waitFor();
  assert.equal(await turns(page), 0);
});
