// The keyboard does what the player expects, after a click too.

import assert from "node:assert/strict";
import { pageTest } from "./harness.js";
import { play, reload, reviewOf, turns } from "./player.js";

for (const control of ["#language", "#hard", "#mode"]) {
  pageTest("baseball", `plays the guess on Enter after a click on ${control}`, async (page) => {
    await page.keyboard.type("123");
    await page.click(control);
    if (control === "#language") await page.getByText("게임 방법").waitFor();
    await page.keyboard.press("Enter");
    assert.equal(await turns(page), 1);
  });
}

pageTest("baseball", "keeps the focus on a game that was chosen by keyboard", async (page) => {
  await page.press('nav a[href="#pnz"]', "Enter");
  await page.locator('nav a[href="#pnz"][aria-current]:focus').waitFor();
});

pageTest("pnz", "undoes a turn for each Enter on Undo, and then takes a guess", async (page) => {
  await play(page, "001", "112");
  await page.focus("#undo");
  for (const left of [1, 0]) {
    await page.keyboard.press("Enter");
    assert.equal(await turns(page), left);
  }
  assert.equal(await page.locator("#guess:focus").count(), 1);
});

for (const [width, scroller] of /** @type {const} */ ([
  [360, "#sheet"],
  [900, "#top"],
])) {
  pageTest(
    "pnz",
    `scrolls the review with PageDown at ${width} px, after a reload too`,
    async (page) => {
      await play(page, ...Array(10).fill("001"));
      for (const _ of ["at once", "after a reload"]) {
        await reviewOf(page);
        const before = await page.locator(scroller).evaluate((it) => it.scrollTop);
        await page.keyboard.press("PageDown");
        await page.waitForFunction(
          `document.querySelector("${scroller}").scrollTop > ${before} + 100`,
        );
        await reload(page);
      }
    },
    { viewport: { width, height: 560 } },
  );
}

for (const selector of ["#board .current", "#limitRule"]) {
  pageTest("baseball", `plays the guess on Enter after a click on ${selector}`, async (page) => {
    await page.keyboard.type("123");
    await page.click(selector);
    await page.keyboard.press("Enter");
    assert.equal(await turns(page), 1);
  });
}

pageTest("baseball", "plays the hint on Enter after a double click on Hint", async (page) => {
  await page.dblclick("#hint");
  await page.waitForFunction("guess.value");
  await page.keyboard.press("Enter");
  assert.equal(await turns(page), 1);
});
