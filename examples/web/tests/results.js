// A review and a copied result are true.

import assert from "node:assert/strict";
import { at, pageTest } from "./harness.js";
import {
  askForHint,
  followHints,
  GAMES,
  play,
  reload,
  reloadWith,
  reviewOf,
  secretOf,
  stored,
  text,
} from "./player.js";

for (const [game, { legal }] of Object.entries(GAMES)) {
  pageTest(
    game,
    "reviews each turn under its own mode, and the review never changes",
    async (page) => {
      await play(page, legal[0]);
      for (const isHard of [true, false]) {
        await page.setChecked("#hard", isHard);
        await askForHint(page);
        await page.click("#enter");
        await reload(page);
        if (await page.isVisible("#ending")) break;
      }
      await followHints(page);
      const review = await reviewOf(page);
      // Each hint was the best under the mode of its turn.
      assert.equal(await page.locator("#turns .missed:not(:first-child)").count(), 0);

      const save = await stored(page, game);
      for (const isHard of [true, false, true]) {
        await page.setChecked("#hard", isHard);
        assert.deepEqual(await reviewOf(page), review);
      }
      await reload(page);
      assert.deepEqual([await reviewOf(page), await stored(page, game)], [review, save]);
    },
  );
}

pageTest(
  "mastermind",
  "never shows a best guess that is worse, if hard mode comes late",
  async (page) => {
    await play(page, "RGBY", "RROO", "GPPB", "YYGO", "BBBR", "OPRG");
    await page.check("#hard");
    await followHints(page);
    for (const turn of await reviewOf(page)) {
      const [own, best = own] = [...turn.matchAll(/(\d\.\d\d) bits/g)].map((bits) =>
        Number(bits[1]),
      );
      assert.ok(!(best < own), turn);
    }
  },
);

pageTest("baseball", "shows the win, and each turn that passed up a certain win", async (page) => {
  await play(page, "123", "574", "596", "476", "123", "576");
  const review = await reviewOf(page);
  assert.match(review[4], /You123Best576Only one secret was left/);
  assert.match(review[5], /This guess won the game\.$/);
  assert.doesNotMatch(review.slice(4).join(), /bits/);
});

pageTest(
  "primes",
  "keeps a finished daily game finished, and its result names any help",
  async (page) => {
    await page.check("#daily");
    await askForHint(page);
    await page.click("#enter");
    await page.click("#undo");
    await reload(page);
    await play(page, ...Array(6).fill("10007"));
    assert.ok(await page.isDisabled("#undo"));
    await page.click("#new");
    await page.check("#daily");
    await page.click("#copy");
    await page.getByText("Copied.").waitFor();
    const copied = await page.evaluate("navigator.clipboard.readText()");
    assert.equal(
      copied,
      `Primes 2026-12-25 X/6 (with hints) (with undo)${"\n⬛⬛⬛⬛🟩".repeat(6)}`,
    );
    assert.equal(await text(page, "#secret"), "45337");
  },
  { ...at("2026-12-25T12:00:00Z"), permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest("primes", "hints at a possible secret on the last turn, and says why", async (page) => {
  const board = JSON.parse(await stored(page, "primes"));
  board.secret.code = "44119";
  await reloadWith(page, "primes", JSON.stringify(board));
  await play(page, "59771", "65353", "50753", "50069", "34253");
  await askForHint(page);
  assert.match(await page.inputValue("#guess"), /^[14]...9$/);
  assert.notEqual(await page.inputValue("#guess"), "18919");
  await play(page, "18919");
  assert.match((await reviewOf(page))[5], /This was the last turn, and your guess could not be/);
  const widths = await page.locator(".bar").evaluateAll((all) => all.map((it) => it.style.width));
  assert.ok(widths.every((width) => Number.parseFloat(width) <= 100));
});

pageTest("pnz", "reads the secret out after a loss, and nothing after a new game", async (page) => {
  const secret = await secretOf(page, "pnz");
  await play(page, ...Array(10).fill("001"));
  assert.ok((await text(page, "#announcer")).endsWith(`The secret: ${[...secret].join(", ")}`));
  await page.click("#new");
  assert.equal(await text(page, "#announcer"), "");
});

pageTest(
  "pnz/2026-12-26",
  "explains a link to tomorrow, and leads back from yesterday",
  async (page) => {
    assert.match(await text(page, "#message"), /has not come yet/);
    await play(page, await secretOf(page, "pnz:2026-12-25"));
    await page.evaluate("location.assign('#pnz/2026-12-24')");
    await page.getByRole("link", { name: "Back to today's game" }).waitFor();
    assert.equal(await text(page, "#message"), "");
  },
  at("2026-12-25T12:00:00Z"),
);
