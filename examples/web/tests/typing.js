// The row on the screen is always what Enter plays.

import assert from "node:assert/strict";
import { PHONE, pageTest } from "./harness.js";
import { GAMES, text } from "./player.js";

/**
 * Runs in the page. For each text it gives the letters of the row on the screen, and those of the row
 * that a new game has after Enter, or `null` if that is refused.
 * @param {{game: string, texts: string[]}} asked
 */
async function shownAndPlayed({ game, texts }) {
  const [{ Table }, { LABELS, lettersOf }] = await Promise.all(
    ["./pkg/strikeball_web.js", "./words.js"].map(
      (file) => import(new URL(file, location.href).href),
    ),
  );
  const { lang } = document.documentElement;
  const table = new Table(game, lang, 0);
  const input = /** @type {HTMLInputElement} */ (document.getElementById("guess"));
  return texts.map((typed) => {
    input.value = typed;
    input.dispatchEvent(new Event("input"));
    const shown = document.querySelector("#board .current")?.textContent;
    const [row] = JSON.parse(table.play(typed)) ? [] : JSON.parse(table.view("")).rows;
    table.undo();
    return { typed, shown, played: row ? lettersOf(row.tiles, LABELS[lang]) : null };
  });
}

/** @type {(letters: string[], length: number) => string[]} */
const allRows = (letters, length) =>
  length === 0
    ? [""]
    : allRows(letters, length - 1).flatMap((start) => letters.map((it) => start + it));

const isPrime = (/** @type {number} */ number) => {
  for (let factor = 2; factor * factor <= number; factor++) if (number % factor === 0) return false;
  return true;
};

for (const [language, pegs, names] of [
  ["", "RGBYOP", "red green blue yellow orange purple"],
  ["-ko", "빨초파노주보", "빨강 초록 파랑 노랑 주황 보라"],
]) {
  const codes = {
    baseball: allRows([..."123456789"], 3).filter((code) => new Set(code).size === 3),
    pnz: allRows([..."0123456789"], 3),
    mastermind: allRows([...pegs], 4),
    primes: allRows([..."0123456789"], 5).filter(
      (code) => code[0] !== "0" && isPrime(Number(code)),
    ),
  };
  for (const game of /** @type {(keyof typeof GAMES)[]} */ (Object.keys(GAMES))) {
    pageTest(game + language, "shows and plays every code as it was typed", async (page) => {
      const rows = await page.evaluate(shownAndPlayed, { game, texts: codes[game] });
      assert.deepEqual(
        rows.filter((it) => it.shown !== it.typed || it.played !== it.typed),
        [],
      );
    });
  }

  pageTest(
    `mastermind${language}`,
    "shows what Enter plays for every start of a row of names",
    async (page) => {
      const pegNames = names.split(" ");
      // With other gaps than a space, the first two pegs stay the same.
      const sentences = [" ", ", ", ""].flatMap((gap) => {
        const pieces = pegNames.map((name) => name + gap);
        return allRows(pieces, 4).slice(0, gap === " " ? undefined : 36);
      });
      const starts = sentences.flatMap((it) => [...it].map((_, last) => it.slice(0, last + 1)));
      const rows = await page.evaluate(shownAndPlayed, {
        game: "mastermind",
        texts: [...new Set(starts)],
      });
      assert.deepEqual(
        rows.filter(({ shown, played }) => played !== (shown?.length === 4 ? shown : null)),
        [],
      );
      assert.deepEqual(
        rows.filter(({ shown }) => shown?.includes("?")),
        [],
      );
    },
  );
}

pageTest(
  "mastermind",
  "shows each tapped peg, and erases one at a time",
  async (page) => {
    for (const code of ["BYGR", "BYOR"]) {
      for (const letter of code) await page.tap(`#keys [data-letter="${letter}"]`);
      for (const length of [4, 3, 2, 1]) {
        assert.equal(await text(page, "#board .current"), code.slice(0, length));
        await page.tap(".erase");
      }
    }
  },
  PHONE,
);
