// An address opens the game that it names, or says why not.

import assert from "node:assert/strict";
import { rmSync, utimesSync, writeFileSync } from "node:fs";
import { at, openTab, pageTest } from "./harness.js";
import { play, secretOf, text, visit } from "./player.js";

pageTest(
  "pnz",
  "opens a pasted address, or says that it cannot",
  async (page) => {
    for (const [address, opened, note] of /** @type {[string, string, RegExp?][]} */ ([
      ["primes/2026-12-25.", "#primes/2026-12-25"],
      ["primes/2026-12-25/", "#primes/2026-12-25"],
      ["primes/2026-12-25?from=chat", "#primes/2026-12-25"],
      ["Primes-KO/2026-12-25).", "#primes-ko/2026-12-25"],
      ["primes/", "#primes"],
      ["primes%20", "#primes"],
      ["primes/2026-12-25%22", "#primes/2026-12-25"],
      ["primes-ko/2026-12-25에서", "#primes-ko/2026-12-25"],
      ["primes%2F2026-12-25%", "#primes/2026-12-25"],
      ["primes?from=chat", "#primes"],
      ["primes/2026-13-45", "#primes/2026-12-27", /no valid date/],
      ["primes/2026-12-28.", "#primes/2026-12-27", /has not come yet/],
      ["primes-fr/2026-12-25", "#baseball", /names no game/],
    ])) {
      const tab = await openTab(page, address);
      assert.equal(new URL(tab.url()).hash, opened);
      assert.match(await text(tab, "#message"), note ?? /^$/, address);
      await tab.close();
    }
  },
  at("2026-12-27T12:00:00Z"),
);

pageTest("pnz", "opens an unknown address in the language that was chosen", async (page) => {
  await page.click("#language");
  const tab = await openTab(page, "foo");
  assert.equal(new URL(tab.url()).hash, "#baseball-ko");
  assert.match(await text(tab, "#message"), /주소에 맞는 게임이 없어/);
});

pageTest(
  "pnz/2026-12-25",
  "leads to today's game after a night",
  async (page) => {
    await page.context().clock.setFixedTime("2026-12-26T08:00:00Z");
    await visit(page, "primes");
    assert.equal(await text(page, "#day"), "Daily: 2026-12-26");
  },
  at("2026-12-25T22:00:00Z"),
);

pageTest(
  "pnz/2026-12-25",
  "leads to today's game when a game ends after midnight",
  async (page) => {
    await page.context().clock.setFixedTime("2026-12-26T00:01:00Z");
    await play(page, await secretOf(page, "pnz:2026-12-25"));
    assert.match(await text(page, "#otherDay"), /new daily game/);
  },
  at("2026-12-25T23:59:00Z"),
);

pageTest("pnz", "gets a script again after it was edited", async (page) => {
  const file = "page/pkg/edited.js";
  try {
    for (const version of [1, 2]) {
      writeFileSync(file, `export default ${version};`);
      // A browser keeps an old file for longer, if the server does not say otherwise.
      utimesSync(file, version, version);
      await page.reload();
      assert.equal(
        await page.evaluate("import('./pkg/edited.js').then((it) => it.default)"),
        version,
      );
    }
  } finally {
    rmSync(file);
  }
});
