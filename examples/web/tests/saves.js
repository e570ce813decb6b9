// No game is ever lost: not to another tab, a double press, midnight or a damaged save.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { at, openTab, pageTest, site } from "./harness.js";
import {
  askForHint,
  GAMES,
  play,
  reload,
  reloadWith,
  reviewOf,
  secretOf,
  stored,
  text,
  turns,
  visit,
} from "./player.js";

const CHRISTMAS = at("2026-12-25T12:00:00Z");

// Players have saves like these in their browsers, and share these daily games: never edit them.
const unreadSamples = new Set(
  readdirSync("../../tests/data").filter((name) => name.startsWith("web-")),
);

/** @param {string} name */
function sample(name) {
  unreadSamples.delete(name);
  return readFileSync(`../../tests/data/${name}`, "utf8");
}

pageTest(
  "baseball",
  "opens every stored sample, and each day has its secret",
  async (page) => {
    /** @type {Record<string, string>} */
    const saves = JSON.parse(sample("web-storage-v1.json"));
    await page.check("#daily");
    for (const game of Object.keys(GAMES)) {
      await visit(page, game);
      const key = `${game}:2026-12-25`;
      assert.deepEqual(
        JSON.parse(await stored(page, key)).secret,
        JSON.parse(saves[`strikeball:${key}`]).secret,
      );
    }
    await page.evaluate((all) => Object.assign(localStorage, all), saves);
    for (const game of Object.keys(GAMES)) {
      await visit(page, game);
      assert.equal(await turns(page), 1);
      await page.uncheck("#daily");
      assert.deepEqual([await turns(page), await page.isChecked("#hard")], [2, true]);
      assert.equal(await stored(page, game), saves[`strikeball:${game}`]);
      await play(page, await secretOf(page, game));
      assert.equal((await reviewOf(page)).length, 3);
      await page.check("#daily");
    }
    await page.uncheck("#daily");
    await reloadWith(page, "primes", sample("web-primes-v1.json"));
    await play(page, "10007");
    assert.match((await reviewOf(page))[0], /8363 → 1You70001/);
  },
  CHRISTMAS,
);

pageTest("primes", "opens the stored sample of notes", async (page) => {
  const saves = JSON.parse(sample("web-notes-v1.json"));
  await page.evaluate((all) => Object.assign(localStorage, all), saves);
  await reload(page);
  await play(page, "26833");
  assert.match(await page.inputValue("#result"), /3\/6 \(with hints\) \(with undo\)/);
  assert.deepEqual(JSON.parse(await stored(page, "primes:notes")).hardTurns, [false, true, false]);
});

pageTest("pnz", "follows the stored sample of choices", async (page) => {
  const choices = JSON.parse(sample("web-choices-v1.json"));
  await page.evaluate((all) => Object.assign(localStorage, all), choices);
  await page.goto(site.address);
  await page.locator("#main").waitFor();
  assert.deepEqual(
    [new URL(page.url()).hash, await page.isChecked("#hard")],
    ["#baseball-ko", false],
  );
  await visit(page, "primes");
  assert.ok(await page.isChecked("#hard"));
});

// At this moment it is already the 26th in Seoul.
for (const [zone, day, secret] of [
  ["America/Los_Angeles", "2026-12-25", "768"],
  ["Asia/Seoul", "2026-12-26", "384"],
]) {
  pageTest(
    "baseball/2099-01-01",
    `opens today's game in ${zone}, and no later one`,
    async (page) => {
      assert.equal(await text(page, "#day"), `Daily: ${day}`);
      await play(page, secret);
      assert.equal(await page.inputValue("#result"), `Baseball ${day} 1/9\n3S0B`);
    },
    at("2026-12-25T20:00:00Z", zone),
  );
}

pageTest(
  "primes",
  "leaves the game of another tab alone",
  async (page) => {
    await play(page, "12953", "10007");
    const tab = await openTab(page, "primes");
    await tab.check("#daily");
    await play(tab, "10007", "99991", "12953");
    const daily = await stored(tab, "primes:2026-12-25");

    await reload(page);
    assert.deepEqual([await turns(page), await page.isChecked("#daily")], [2, false]);
    await page.click("#new");
    await page.click("#restart");
    await reloadWith(page, "primes", "{");
    await page.click("#discard");
    await page.click("#restart");
    assert.deepEqual([await turns(page), await stored(page, "primes:2026-12-25")], [0, daily]);
  },
  CHRISTMAS,
);

pageTest("pnz", "follows another tab that plays the same game", async (page) => {
  await play(page, "001");
  await page.click("#new");
  await play(await openTab(page, "pnz-ko"), "112");
  await page.locator("#board .answer").nth(1).waitFor();
  assert.ok(await page.isHidden("#question"));
  await play(page, "001");
  await visit(page, "primes");
  await visit(page, "pnz");
  assert.equal(await turns(page), 3);
});

pageTest("pnz", "asks before it gives a game up, and then shows the secret", async (page) => {
  await play(page, "001");
  const secret = await secretOf(page, "pnz");
  await page.click("#new");
  await page.click("#keep");
  await page.press("#new", "Enter");
  await page.keyboard.press("Enter");
  assert.equal(await turns(page), 1);
  await page.click("#new");
  await page.dblclick("#restart");
  assert.equal(await text(page, "#message"), `The last secret was ${[...secret].join(", ")}.`);
  assert.deepEqual([await turns(page), new URL(page.url()).hash], [0, "#pnz"]);
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1000, height: 700 },
]) {
  pageTest(
    "baseball",
    `survives a double press on each control, at ${viewport.width}`,
    async (page) => {
      await play(page, "123", "456", "789");
      await page.check("#daily");
      await play(page, "123", "456", "789");
      const guesses = async (/** @type {string} */ key) =>
        JSON.parse(await stored(page, key)).guesses.length;
      const controls = [
        "#new",
        "#hint",
        "#enter",
        ".erase",
        "#keys .tile",
        "#hard",
        "#daily",
        "#language",
        "nav a",
        "#undo",
      ];
      for (const hash of ["baseball/2026-12-25", "baseball"]) {
        for (const control of controls) {
          await page.evaluate((it) => location.assign(`#${it}`), hash);
          await reload(page);
          await page.locator(control).first().dblclick();
          assert.equal(await guesses(hash.replace("/", ":")), control === "#undo" ? 1 : 3, control);
        }
      }
      assert.equal(await guesses("baseball:2026-12-25"), 1);

      await reload(page);
      await page.fill("#guess", await secretOf(page, "baseball"));
      await page.dblclick("#enter");
      await page.dblclick("#copy");
      assert.equal(await guesses("baseball"), 2);
      await reloadWith(page, "baseball", "{");
      await page.dblclick("#discard");
      await page.dblclick("#keep");
      assert.equal(await stored(page, "baseball"), "{");
    },
    { ...CHRISTMAS, viewport },
  );
}

pageTest(
  "pnz",
  "lets a daily game be finished after midnight",
  async (page) => {
    await page.check("#daily");
    await play(page, "001", "112");
    await page.context().clock.setFixedTime("2026-12-26T00:01:00Z");
    await reload(page);
    assert.deepEqual([await text(page, "#day"), await turns(page)], ["Daily: 2026-12-25", 2]);

    await page.getByRole("link", { name: "A new daily game" }).click();
    await page.getByRole("link", { name: "Finish yesterday" }).click();
    await page.getByText("Daily: 2026-12-25").waitFor();
    await play(page, await secretOf(page, "pnz:2026-12-25"));
    assert.match(await page.inputValue("#result"), /^PNZ 2026-12-25 3\/10\n/);
    await page.click("#otherDay");
    await page.getByText("Daily: 2026-12-26").waitFor();
    assert.ok(await page.isHidden("#otherDay"));
  },
  at("2026-12-25T23:58:00Z"),
);

pageTest("pnz", "keeps a save that it cannot open, and says so in one sentence", async (page) => {
  const good = await stored(page, "pnz");
  for (const save of [
    good.slice(0, 40),
    "",
    "null",
    good.replace('"version":1', '"version":2'),
    good.replace("0123456789", "0123456789A"),
    good.replace('"off"', '"keep_marks"'),
    good.replace('"off"', '"<img src=x>"'),
    good.replace('"version":1', '"version":1,"theme":"dark"'),
    good.replace('"version":1', `"version":1,"deep":${"[".repeat(50_000)}${"]".repeat(50_000)}`),
    good.replace('"version":1', `"version":1,"deep":${"[".repeat(400)}${"]".repeat(400)}`),
    good.replace('"length":3', '"length":3,"theme":"dark"'),
  ]) {
    await reloadWith(page, "pnz", save);
    const cause = save.includes('"version":2')
      ? /^[^.]*newer version[^.]*\.$/
      : /^[^.]*damaged[^.]*\.$/;
    assert.match(await text(page, "#cause"), cause);
    assert.ok((await page.isHidden("#dock")) && (await page.isDisabled("#hard")));
    await page.check("#daily");
    await page.click("#new");
    assert.equal(await stored(page, "pnz"), save);
  }
  await page.click("#discard");
  await page.click("#restart");
  await askForHint(page);
  await page.click("#enter");
  await reloadWith(page, "pnz:notes", "{");
  assert.equal(await turns(page), 1);
});

for (const [trouble, script] of [
  ["blocks storage", "Object.defineProperty(window, 'localStorage', { get() { throw 1 } })"],
  [
    "storage is full",
    "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
  ],
]) {
  pageTest(
    "pnz",
    `plays on if the browser ${trouble}`,
    async (page) => {
      await play(page, "001");
      await visit(page, "mastermind");
      await visit(page, "pnz");
      assert.equal(await turns(page), 1);
      assert.ok((await text(page, "#unsaved")).includes(trouble));
    },
    { prepare: (page) => page.addInitScript(script) },
  );
}

test("the tests above have opened every stored sample of the page", () => {
  assert.deepEqual([...unreadSamples], []);
});
