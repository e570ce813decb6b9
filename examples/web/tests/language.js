// The page explains itself in the player's language, even if it cannot start.

/** @import {Page} from "playwright-core" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { pageTest } from "./harness.js";
import {
  askForHint,
  followHints,
  GAMES,
  play,
  reloadWith,
  reviewOf,
  secretOf,
  text,
  visit,
} from "./player.js";

/** @param {Page} page */
async function assertAllKorean(page) {
  const all = `${await page.title()} ${await page.innerText("body")}`;
  const names = [
    ...(await page.locator("body").ariaSnapshot()).matchAll(/^ *- '?\w+ "(.*?)"/gm),
  ].map((it) => it[1]);
  assert.doesNotMatch(`${all} ${names}`.replace(/English|\b[PNZ]+\b/g, ""), /[a-z]/i);
  assert.equal(await page.getAttribute("html", "lang"), "ko");
}

pageTest(
  "",
  "is all Korean in a Korean browser, and can be switched",
  async (page) => {
    assert.equal(new URL(page.url()).hash, "#baseball-ko");
    for (const game of Object.keys(GAMES)) {
      await visit(page, game);
      await page.check("#hard");
      await askForHint(page);
      const first = await page.inputValue("#guess");
      await play(page, first);
      for (const typed of [first, "?", "1".repeat(2000), first.slice(1)]) {
        await play(page, typed);

        assert.ok(await page.isVisible("#message.error"));
        await assertAllKorean(page);
      }
      await followHints(page);
      await reviewOf(page);
      await assertAllKorean(page);
    }
    await reloadWith(page, "primes", "{");
    await page.click("#discard");
    await assertAllKorean(page);
    await page.click("#keep");
    await page.click("#language");
    await page.getByText("is damaged").waitFor();
  },
  { locale: "ko-KR" },
);

for (const [game, answers] of Object.entries({
  baseball: ["1S0B", "0S2B", "OUT"],
  "baseball-ko": ["1스트라이크", "2볼", "낫싱"],
  pnz: ["PP", "PNN", "N", "Z"],
  mastermind: ["2 black 0 white", "0 black 2 white"],
})) {
  pageTest(game, "has an example of each answer in its rules", async (page) => {
    assert.deepEqual(await page.locator("#examples .answer").allTextContents(), answers);
  });
}

pageTest("primes", "has an example of each mark in its rules", async (page) => {
  assert.equal(await text(page, "#examples .code"), "1✓7↔0✓1×1×");
});

for (const [game, loading, missing] of [
  ["pnz", "Loading", "could not be loaded"],
  ["pnz-ko", "불러오는 중", "불러오지 못했습니다"],
]) {
  for (const file of ["main.js", "draw.js", "*.wasm"]) {
    /** @type {(value?: unknown) => void} */
    let giveUp;
    const hasWaited = new Promise((resolve) => {
      giveUp = resolve;
    });
    pageTest(
      game,
      `says that it is loading, and then that ${file} is missing`,
      async (page) => {
        await page.getByText(loading).waitFor();
        giveUp();
        await page.getByText(missing).waitFor();
        assert.equal(await page.locator("#startup p:visible").count(), 1);
        if (game.endsWith("ko")) await assertAllKorean(page);
      },
      {
        isBroken: true,
        prepare: (page) => page.route(`**/${file}`, (route) => hasWaited.then(() => route.abort())),
      },
    );
  }
}

pageTest(
  "pnz",
  "says so if the worker is missing, and tries it again",
  async (page) => {
    await page.click("#hint");
    await page.getByText("The hint could not be loaded").waitFor();
    await play(page, await secretOf(page, "pnz"));
    await page.getByText("The review could not be loaded").waitFor();
    await page.context().unrouteAll();
    await page.click("#new");
    await askForHint(page);
  },
  {
    isBroken: true,
    prepare: (page) => page.context().route("**/worker.js", (route) => route.abort()),
  },
);

pageTest(
  "pnz",
  "says that it cannot start from a file",
  async (page) => {
    await page.goto(String(pathToFileURL("page/index.html")));
    await page.getByText("cannot start from a file").waitFor();
  },
  { isBroken: true },
);

for (const [sentence, prepare] of /** @type {[string, (page: Page) => Promise<unknown>][]} */ ([
  [
    "could not be loaded",
    (page) =>
      page.route("**/*.wasm", (it) => it.fulfill({ contentType: "text/html", body: "<p>" })),
  ],
  ["cannot run the games", (page) => page.addInitScript("delete window.WebAssembly")],
])) {
  pageTest(
    "pnz",
    `says "${sentence}" only if that is so`,
    (page) => page.getByText(sentence).waitFor(),
    {
      isBroken: true,
      prepare,
    },
  );
}

for (const [file, cut] of /** @type {[string, (text: string) => string][]} */ ([
  ["draw.js", (text) => text.slice(0, text.length / 2)],
  ["main.js", (text) => text.slice(0, text.indexOf("function play()"))],
])) {
  pageTest(
    "pnz",
    `says that the page could not be loaded if ${file} is cut off`,
    (page) => page.getByText("could not be loaded").waitFor(),
    {
      isBroken: true,
      prepare: (page) =>
        page.route(`**/${file}`, (route) =>
          route.fulfill({
            contentType: "text/javascript",
            body: cut(readFileSync(`page/${file}`, "utf8")),
          }),
        ),
    },
  );
}

for (const [game, { limit }] of Object.entries(GAMES)) {
  pageTest(
    game,
    "gives the turn limit in its rules, and explains the secrets that are left",
    async (page) => {
      assert.match(
        await text(page, "#rules"),
        new RegExp(`You have ${limit} turns. “Secrets left” counts`),
      );
      await page.click("#language");
      await page.getByText(`기회는 ${limit}번입니다. ‘남은 후보’는`).waitFor();
    },
  );
}
