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

pageTest("mastermind", "says which turns were played in hard mode", async (page) => {
  await play(page, "RGBY", "RROO");
  await page.check("#hard");
  await followHints(page);
  const review = await reviewOf(page);
  assert.deepEqual(
    review.map((turn) => turn.includes("Hard mode")),
    review.map((_, turn) => turn >= 2),
  );
  for (const turn of review.slice(2)) assert.match(turn, /Best: no guess does better/);
});

pageTest("mastermind", "shows a better guess only if the difference matters", async (page) => {
  await play(page, "RGBY", "PPPP", await secretOf(page, "mastermind"));
  const [good, slow] = await reviewOf(page);
  assert.match(good, /YouRGBYGood: within a tenth of a turn of the best\.$/);
  assert.match(slow, /YouPPPPBetter[RGBYOP]{4}Slower: it takes 0\.\d more turns on average\.$/);
  assert.doesNotMatch(await text(page, "#review"), /bit|about/);
});

pageTest("baseball", "shows the win, and each turn that passed up a certain win", async (page) => {
  await play(page, "123", "574", "596", "476", "123", "576");
  const review = await reviewOf(page);
  assert.match(review[4], /You123Better576Slower: it takes 1\.0 more turns/);
  assert.match(review[5], /This guess won the game\.$/);
});

pageTest("pnz", "says what each hint leads to, and what each wasted turn cost", async (page) => {
  const hintsAfter = async (/** @type {number} */ wasted) => {
    await play(page, ...Array(wasted).fill("000"));
    await askForHint(page);
    return text(page, "#message");
  };
  assert.equal(
    await hintsAfter(0),
    "Try 0, 1, 2: a sure win. From this turn on, it takes 5.0 turns on average.",
  );
  assert.match(await hintsAfter(7), /^Try .*: it wins for \d+ of the \d+ secrets left\.$/);
  assert.match(await hintsAfter(2), /^Try .*: it wins for 1 of the \d+ secrets left\.$/);
  await play(page, "000");
  const review = await reviewOf(page);
  assert.match(
    review[4],
    /Better\d{3}⚠ May have given up a sure win: it wins for about \d+ of the 504 secrets left\.$/,
  );
  assert.match(review[9], /This could not be the secret, and it was the last turn\.$/);
});

pageTest("baseball", "marks the move that gave up a sure win", async (page) => {
  await play(page, "123", "574", ...Array(7).fill("123"));
  await reviewOf(page);
  const grave = await page.locator("#turns .grave").allTextContents();
  assert.equal(grave.length, 1);
  assert.match(
    grave[0],
    /You123Better\d{3}⚠ Gave up a sure win: it wins for \d+ of the \d+ secrets left\.$/,
  );
});

pageTest("mastermind", "marks a turn that may have given up a sure win", async (page) => {
  await play(page, ...Array(10).fill("RRRR"));
  const review = await reviewOf(page);
  const graves = review.filter((turn) => /(gave|given) up a sure win/i.test(turn));
  assert.ok(graves.length > 0);
  assert.deepEqual(await page.locator("#turns .grave").allTextContents(), graves);
});

for (const [wasted, sentence] of /** @type {const} */ ([
  [1, /A lucky win: on average this guess takes (about )?0\.\d more turns than the better one\.$/],
  [
    7,
    /A lucky win: this guess wins for \d+ of the \d+ secrets left, and the better one for \d+\.$/,
  ],
])) {
  pageTest("mastermind", `gives a lucky win after ${wasted} turns one verdict`, async (page) => {
    const board = JSON.parse(await stored(page, "mastermind"));
    board.secret.code = "1111";
    await reloadWith(page, "mastermind", JSON.stringify(board));
    await play(page, ...Array(wasted).fill("RRRR"), "GGGG");
    assert.match((await reviewOf(page))[wasted], sentence);
    assert.equal(await page.locator("#turns .won p").count(), 1);
    assert.equal(await page.locator("#turns .won:is(.grave, .missed)").count(), 0);
  });
}

pageTest("baseball-ko", "says that a hint's turns are an average, from now", async (page) => {
  await play(page, "123");
  await askForHint(page);
  assert.match(await text(page, "#message"), /이번 차례부터 세어 평균 \d\.\d번이 걸립니다\.$/);
});

// The page's games are too small for this, so a worker stands in that has no outlook for anything.
const BLIND_WORKER = `
  const own = { tiles: [..."123"].map((name) => ({ name, mark: null })), prospect: null };
  const turn = { before: 504, after: 1, has_won: true, verdict: "unknown", own, better: null };
  onmessage = ({ data }) => postMessage(data.job === "hint" ? own : [turn]);
`;

pageTest(
  "baseball",
  "says only what is known of a turn with no outlook",
  async (page) => {
    await askForHint(page);
    assert.equal(
      await text(page, "#message"),
      "Try 1, 2, 3: it tells the most, but the end is too far to see.",
    );
    await play(page, await secretOf(page, "baseball"));
    assert.match((await reviewOf(page))[0], /You123Too many secrets were left to see to the end/);
  },
  {
    prepare: (page) =>
      page
        .context()
        .route("**/worker.js", (route) =>
          route.fulfill({ contentType: "text/javascript", body: BLIND_WORKER }),
        ),
  },
);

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
  assert.match((await reviewOf(page))[5], /This could not be the secret/);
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
