// Typing, tapping and asking for hints.

import assert from "node:assert/strict";
import { PHONE, pageTest } from "./harness.js";
import { askForHint, followHints, GAMES, play, reviewOf, secretOf, text, turns } from "./player.js";

for (const [game, { legal, limit }] of Object.entries(GAMES)) {
  pageTest(
    game,
    "is won by tapping keys",
    async (page) => {
      await play(page, legal[0]);
      assert.match(await text(page, "#announcer"), /\d/);
      assert.ok((await page.isHidden("#ending")) && (await page.isHidden("#damaged")));
      const secret = await secretOf(page, game);
      for (const letter of secret) await page.tap(`#keys [data-letter="${letter}"]`);
      await page.tap("#enter");
      assert.equal(await text(page, "#verdict"), "You win on turn 2!");
      assert.ok(!(await page.inputValue("#result")).includes(secret));
    },
    PHONE,
  );

  pageTest(game, "is lost, and shows its secret", async (page) => {
    for (let turn = 0; turn < limit; turn++) await play(page, legal[turn % 2]);
    assert.match(await text(page, "#verdict"), /You lose/);
    assert.equal(await text(page, "#secret"), await secretOf(page, game));
    await page.click("#new");
    assert.equal(await turns(page), 0);
  });

  pageTest(game, "is won by hints that its review finds no fault with", async (page) => {
    for (const isHard of [false, true]) {
      await page.setChecked("#hard", isHard);
      if (isHard) await page.click("#new");
      assert.equal(await page.isChecked("#hard"), isHard);
      await followHints(page);
      assert.match((await reviewOf(page)).at(-1) ?? "", /won the game/);
      assert.equal(await page.locator("#turns .missed").count(), 0);
    }
  });
}

for (const [game, typed, why] of /** @type {const} */ ([
  ["baseball", ["112"], /^1 is used twice/],
  ["baseball", ["102"], /^"0" does not fit.*1 to 9/],
  ["baseball", ["1".repeat(999)], /too long/],
  ["baseball", ["123", "123"], /Turn 1 would be 3S0B, not OUT/],
  ["pnz", ["12"], /3 digits, but this has 2/],
  ["pnz", ["112"], /cannot be the secret, because it repeats 1/],
  ["mastermind", ["<b>red</b>"], /^"<b>red<\/b>" is not a colour/],
  ["mastermind", ["black"], /^"black" is not a colour/],
  ["mastermind", ["rybgr"], /^A guess has 4 pegs, but this has 5/],
  ["mastermind", ["r y b o r"], /^A guess has 4 pegs, but this has 5/],
  ["mastermind", ["RGBW"], /^"W" is not a colour/],
  ["mastermind", ["rwwb"], /^"w" is not a colour/],
  ["mastermind", ["red pink"], /^"pink" is not a colour/],
  ["baseball-ko", ["123", "123"], /결과가 낫싱이 아니라 3스트라이크였을 것입니다/],
  ["baseball-ko", ["574", "123"], /결과가 2스트라이크가 아니라 낫싱이었을 것입니다/],
  ["mastermind", ["RRGG", "RRGG"], /would be 4 black 0 white, not \d black/],
  ["primes", ["12345"], /12345 is not a five-digit prime/],
  ["primes", ["10007", "10007"], /the 1 in place 1 would get ✓, not ↔/],
])) {
  pageTest(game, `keeps a refused guess, and says ${why}`, async (page) => {
    await page.check("#hard");
    await play(page, ...typed);
    assert.match(await text(page, "#message"), why);
    assert.equal(await page.inputValue("#guess"), typed.at(-1));
    assert.deepEqual([await turns(page), await page.locator("b").count()], [typed.length - 1, 0]);
  });
}

pageTest("baseball", "plays by keyboard alone", async (page) => {
  await page.keyboard.type("12");
  assert.deepEqual(await page.locator("#keys .used").allTextContents(), ["1", "2"]);
  await page.focus('#keys [data-letter="3"]');
  await page.keyboard.press("Space");
  assert.equal(await page.inputValue("#guess"), "123");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("4\n");
  assert.equal(await turns(page), 1);
});

pageTest("baseball", "says why a key does nothing, and still plays the row", async (page) => {
  for (const key of "455") await page.click(`#keys [data-letter="${key}"]`);
  assert.match(await text(page, "#message"), /5 is used twice/);
  for (const key of "64") await page.click(`#keys [data-letter="${key}"]`);
  assert.match(await text(page, "#message"), /row is full/);
  await page.keyboard.press("Enter");
  assert.equal(await text(page, "#board .code"), "456");
});

pageTest("primes", "lets every key be typed, and keeps its colours", async (page) => {
  await play(page, "10007");
  for (const key of "12345") await page.click(`#keys [data-letter="${key}"]`);
  assert.equal(await page.locator("#keys .used").count(), 0);
  assert.equal(await page.getAttribute('#keys [data-letter="1"]', "aria-label"), "1 wrong place");
  await page.click("#enter");
  assert.match(await text(page, "#message"), /12345 is not a five-digit prime/);
});

pageTest("mastermind", "shows as much of the typed text as can be read", async (page) => {
  for (const [typed, row] of [
    ["Red, 🟢 b ｙ", "RGBY"],
    ["red yel", "RY"],
    ["빨간색 녹색 파란색 노란색", "RGBY"],
    ["주황색보라색초록색", "OPG"],
    ["rybgr", "RYBG?"],
    ["red, ", "R"],
    ["rgbyo", "RGBY?"],
    ["rg!b", "RG?"],
  ]) {
    await page.fill("#guess", typed);
    assert.equal(await text(page, "#board .current"), row);
  }
  for (const rest of ["RG", "R"]) {
    await page.click(".erase");
    assert.equal(await page.inputValue("#guess"), rest);
  }
});

pageTest(
  "pnz",
  "takes a paste anywhere, and drops a hint that is out of date",
  async (page) => {
    await page.evaluate("navigator.clipboard.writeText('0 0 1')");
    await page.click("header h1");
    await page.keyboard.press("ControlOrMeta+v");
    await page.dblclick("#enter");
    assert.deepEqual([await turns(page), await text(page, "#message")], [1, ""]);
    await askForHint(page);
    await page.click("#undo");
    assert.deepEqual([await page.inputValue("#guess"), await text(page, "#message")], ["", ""]);

    // This hint arrives after the turn that it was asked for.
    await page.evaluate(`hint.click(); guess.value = "112"; enter.click()`);
    await play(page, await secretOf(page, "pnz"));
    await reviewOf(page);
    assert.equal(await text(page, "#message"), "");
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);
