// The keys hold still, everything fits a small screen, and axe-core finds no fault.

/** @import {Page} from "playwright-core" */
import assert from "node:assert/strict";
import axe from "axe-core";
import { at, PHONE, pageTest } from "./harness.js";
import {
  askForHint,
  GAMES,
  play,
  reload,
  reloadWith,
  reviewOf,
  secretOf,
  setStorageFull,
} from "./player.js";

/** @type {(page: Page, selector: string) => Promise<DOMRect[]>} */
const boxes = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));

/** @param {Page} page */
async function assertFits(page) {
  const { width = 0, height = 0 } = page.viewportSize() ?? {};
  const isCutOff = () =>
    [...document.querySelectorAll("html, #sheet, #top, #rules, #dock, button")].some(
      (it) => it.scrollWidth > it.clientWidth,
    );
  assert.ok(!(await page.evaluate(isCutOff)), "something scrolls sideways");
  for (const box of await boxes(page, ":is(a, button, .options label, #guess):visible")) {
    assert.ok(box.width >= 44 && box.height >= 44 && box.right <= width, JSON.stringify(box));
  }
  for (const box of await boxes(page, "#dock button:visible")) {
    assert.ok(box.top >= 0 && box.bottom <= height, JSON.stringify(box));
  }
}

for (const [game, { legal, limit }] of Object.entries(GAMES)) {
  for (const [language, width, textSize] of /** @type {const} */ ([
    ["", 360, "100%"],
    ["", 320, "100%"],
    ["", 360, "200%"],
    ["-ko", 360, "200%"],
    ["-ko", 900, "100%"],
  ])) {
    pageTest(
      game + language,
      `holds still and fits ${width} px with text at ${textSize}`,
      async (page) => {
        await page.addStyleTag({ content: `:root { font-size: ${textSize} }` });
        const places = () => boxes(page, "#form button, #dock .actions button");
        const first = await places();
        const check = async () => {
          assert.deepEqual(await places(), first);
          await assertFits(page);
        };
        for (let turn = 1; turn < limit; turn++) {
          await play(page, legal[turn % 2]);
          await check();
        }
        const [[row], [dock]] = [await boxes(page, ".current"), await boxes(page, "#dock")];
        assert.ok(row.top >= 0 && (row.bottom <= dock.top || row.right <= dock.left));
        await askForHint(page);
        await check();
        await page.check("#hard");
        await play(page, legal[0]);
        assert.ok(await page.isVisible("#message.error"));
        await check();
        await play(page, await secretOf(page, game));
        await reviewOf(page);
        await check();
      },
      { ...PHONE, viewport: { width, height: 640 } },
    );
  }

  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    pageTest(
      game,
      `passes axe-core in ${colorScheme}`,
      async (page) => {
        const check = async () => {
          await page.evaluate(axe.source);
          /** @type {axe.AxeResults} */
          const { violations } = await page.evaluate("axe.run()");
          assert.deepEqual(
            violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            [],
          );
        };
        await play(page, legal[0], legal[1].slice(1));
        await check();
        await page.click("#new");
        await check();
        await page.click("#keep");
        await play(page, await secretOf(page, game));
        await reviewOf(page);
        await check();
        await reloadWith(page, game, "{");
        await check();
      },
      { ...(colorScheme === "dark" ? PHONE : {}), colorScheme },
    );
  }
}

pageTest(
  "baseball",
  "frames a turn that gave up a sure win, in forced colours too",
  async (page) => {
    await play(page, "123", "574", ...Array(7).fill("123"));
    await reviewOf(page);
    const frames = await page
      .locator("#turns li")
      .evaluateAll((all) => all.map((it) => getComputedStyle(it).borderTopWidth));
    assert.equal(frames.filter((width) => width !== "0px").length, 1);
  },
  { forcedColors: "active" },
);

/**
 * How many pixels of an element's height can be seen in the scrolling sheet.
 * @type {(page: Page, selector: string) => Promise<number>}
 */
async function seenOf(page, selector) {
  const [box, [sheet]] = [(await boxes(page, selector)).at(-1), await boxes(page, "#sheet")];
  return box ? Math.min(box.bottom, sheet.bottom) - Math.max(box.top, sheet.top) : 0;
}

pageTest(
  "pnz",
  "starts a new game at the top of a short screen",
  async (page) => {
    await play(page, ...Array(10).fill("001"));
    await reviewOf(page);
    await page.click("#new");
    assert.ok((await seenOf(page, "#goal")) > 30 && (await seenOf(page, ".current")) > 30);
  },
  { ...PHONE, viewport: { width: 360, height: 560 } },
);

for (const [game, { legal }] of Object.entries(GAMES)) {
  pageTest(
    game,
    "shows the last answer on a small phone at 200% zoom",
    async (page) => {
      await play(page, ...legal, legal[0]);
      const [row] = await boxes(page, "#board li:nth-child(3)");
      assert.ok((await seenOf(page, "#board li:nth-child(3)")) >= row.height - 1);
      for (const box of await boxes(page, "#dock button:visible, #board .code")) {
        assert.ok(box.right <= 180 && box.bottom <= 320, JSON.stringify(box));
      }
    },
    { ...PHONE, viewport: { width: 180, height: 320 } },
  );
}

pageTest(
  "pnz",
  "has readable rules on a phone that is held sideways",
  async (page) => {
    await page.locator("#rulesTitle").evaluate((title) => title.scrollIntoView());
    assert.ok((await seenOf(page, "#rules")) > 240);
    await assertFits(page);
  },
  { ...PHONE, viewport: { width: 640, height: 280 } },
);

for (const [width, height, textSize] of /** @type {const} */ ([
  [844, 340, "200%"],
  [640, 280, "150%"],
])) {
  pageTest(
    "primes",
    `shows why a guess is refused at ${width} px with text at ${textSize}`,
    async (page) => {
      await page.addStyleTag({ content: `:root { font-size: ${textSize} }` });
      await play(page, "12");
      const [[message], [progress]] = [
        await boxes(page, "#message"),
        await boxes(page, "#progress"),
      ];
      assert.ok(
        message.top >= progress.bottom - 1 && message.top >= 0 && message.bottom <= height + 1,
      );
      for (const id of ["#message", "#progress"]) {
        assert.ok(
          await page.locator(id).evaluate((it) => it.scrollHeight <= it.clientHeight + 1),
          id,
        );
      }
    },
    { ...PHONE, viewport: { width, height } },
  );
}

pageTest(
  "pnz",
  "keeps the last answer in view when the phone is turned",
  async (page) => {
    await play(page, ...Array(7).fill("001"));
    for (const [width, height] of [
      [740, 300],
      [360, 640],
      [900, 500],
    ]) {
      await page.setViewportSize({ width, height });
      await page.waitForFunction(() => {
        const row = document.querySelectorAll("#board .answer")[6];
        const { x, y, height } = row.getBoundingClientRect();
        return document.elementFromPoint(x + 2, y + height / 2) === row;
      });
    }
  },
  PHONE,
);

/**
 * Checks that the middle of each element is on the screen, and that nothing covers it.
 * @type {(page: Page, ...selectors: string[]) => Promise<void>}
 */
async function assertInView(page, ...selectors) {
  for (const selector of selectors) {
    const isSeen = await page
      .locator(selector)
      .last()
      .evaluate((it) => {
        const { x, y, height } = it.getBoundingClientRect();
        return it.contains(document.elementFromPoint(x + 4, y + height / 2));
      });
    assert.ok(isSeen, selector);
  }
}

for (const [width, height] of [
  [390, 720],
  [375, 553],
  [900, 500],
]) {
  pageTest(
    "pnz/2026-12-25",
    `shows the review, a warning and today's game at ${width} x ${height}`,
    async (page) => {
      await play(page, ...Array(7).fill("001"));
      await setStorageFull(page, true);
      await play(page, "001");
      await assertInView(page, "#unsaved", "#board .answer", ".current");
      await setStorageFull(page, false);
      await play(page, await secretOf(page, "pnz:2026-12-25"));
      await reviewOf(page);
      await assertInView(page, "#reviewTitle", "#board .answer");
      await page.context().clock.setFixedTime("2026-12-26T00:01:00Z");
      await reload(page);
      await reviewOf(page);
      await assertInView(page, "#otherDay", "#reviewTitle");
    },
    { ...PHONE, ...at("2026-12-25T12:00:00Z"), viewport: { width, height } },
  );
}

for (const game of ["mastermind", "mastermind-ko", "baseball-ko"]) {
  pageTest(
    game,
    "keeps each answer beside its tiles at 320 px",
    async (page) => {
      await play(page, game.startsWith("mastermind") ? "RGBY" : "567");
      const [[code], [answer]] = [
        await boxes(page, "#board .code"),
        await boxes(page, "#board .answer"),
      ];
      assert.ok(
        answer.left >= code.right && answer.top >= code.top && answer.bottom <= code.bottom,
      );
    },
    { ...PHONE, viewport: { width: 320, height: 553 } },
  );
}
