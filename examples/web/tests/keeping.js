// The page keeps what the player chose and typed.

import assert from "node:assert/strict";
import { at, openTab, pageTest } from "./harness.js";
import {
  askForHint,
  play,
  reload,
  secretOf,
  setStorageFull,
  stored,
  text,
  turns,
  visit,
} from "./player.js";

pageTest(
  "pnz/2026-12-25",
  "remembers that the next game is to be hard",
  async (page) => {
    await play(page, await secretOf(page, "pnz:2026-12-25"));
    await page.check("#hard");
    await reload(page);
    await page.click("#language");
    await page.getByText("다음 판 어려운 모드").waitFor();
    assert.ok(await page.isChecked("#hard"));
    await page.context().clock.setFixedTime("2026-12-26T00:01:00Z");
    await reload(page);
    for (const control of ["#otherDay", "#new"]) {
      await page.click(control);
      await page.getByText("어려운 모드", { exact: true }).waitFor();
      await play(page, "112");
      assert.deepEqual([await page.isChecked("#hard"), await turns(page)], [true, 0]);
    }
  },
  at("2026-12-25T12:00:00Z"),
);

pageTest("pnz", "opens the bare address in the language that was chosen", async (page) => {
  for (const hash of ["#baseball-ko", "#baseball"]) {
    await page.click("#language");
    assert.equal(new URL((await openTab(page, "")).url()).hash, hash);
  }
});

pageTest(
  "pnz",
  "takes its hint back when the mode changes, here or in another tab",
  async (page) => {
    await play(page, "001");
    await askForHint(page);
    await page.check("#hard");
    assert.deepEqual([await page.inputValue("#guess"), await text(page, "#message")], ["", ""]);
    await askForHint(page);
    await (await openTab(page, "pnz")).uncheck("#hard");
    await page.waitForFunction("!hard.checked && guess.value === ''");
  },
);

pageTest("mastermind", "keeps what is typed while a hint is on its way", async (page) => {
  await page.evaluate(`hint.click(); guess.value = "OP"`);
  await page.getByText(/^Try /).waitFor();
  assert.equal(await page.inputValue("#guess"), "OP");
});

pageTest("pnz", "keeps a half-typed guess through another tab and a new language", async (page) => {
  await page.fill("#guess", "12");
  await (await openTab(page, "pnz")).check("#hard");
  await page.waitForFunction("hard.checked");
  await page.click("#language");
  await page.getByText("게임 방법").waitFor();
  assert.equal(await text(page, "#board .current"), "12");
  await page.click("#new");
  assert.equal(await page.inputValue("#guess"), "");
});

pageTest("pnz", "undoes a turn for each quick click", async (page) => {
  await play(page, "001", "112", "001", "112");
  await page.click("#undo", { clickCount: 3 });
  assert.equal(await turns(page), 1);
});

pageTest(
  "mastermind",
  "shows a colour while its name is typed, and erases only it",
  async (page) => {
    for (const name of ["red", "green", "blue", "yellow", "orange", "purple"]) {
      for (let end = 1; end <= name.length; end++) {
        await page.fill("#guess", name.slice(0, end));
        assert.equal((await text(page, "#board .current"))[0], name[0].toUpperCase());
      }
    }
    await page.fill("#guess", "red green yel");
    await page.click(".erase");
    assert.equal(await page.inputValue("#guess"), "RG");
    await page.fill("#guess", "red green blue yel");
    assert.equal(await text(page, "#board .current"), "RGBY");
    await page.click(".erase");
    assert.equal(await text(page, "#board .current"), "RGB");
  },
);

for (const refused of [":notes", "2026-12-25"]) {
  pageTest(
    "pnz/2026-12-25",
    `names a hint in the result, though the storage had no room for ${refused}`,
    async (page) => {
      await page.evaluate((ending) => {
        const { setItem } = Storage.prototype;
        Storage.prototype.setItem = function (key, value) {
          if (key.endsWith(ending) && value.length > (this.getItem(key) ?? "").length) {
            throw new DOMException("", "QuotaExceededError");
          }
          setItem.call(this, key, value);
        };
      }, refused);
      await askForHint(page);
      await page.click("#enter");
      assert.match(await text(page, "#unsaved"), /storage is full/);
      await reload(page);
      await play(page, await secretOf(page, "pnz:2026-12-25"));
      assert.match(await page.inputValue("#result"), /\(with hints\)/);
    },
    at("2026-12-25T12:00:00Z"),
  );
}

pageTest("pnz", "still shows the last secret in another language", async (page) => {
  const secret = await secretOf(page, "pnz");
  await play(page, "001");
  await page.click("#new");
  await page.click("#restart");
  await page.click("#language");
  await page.getByText(`지난 게임의 정답: ${[...secret].join(", ")}`).waitFor();
});

pageTest(
  "pnz",
  "starts a new game in the mode that it has after a reload",
  async (page) => {
    await play(page, "001");
    await page.check("#daily");
    await page.check("#hard");
    await play(page, await secretOf(page, "pnz:2026-12-25"));
    for (const control of ["#new", "#new", "#restart"]) await page.click(control);
    const before = await page.isChecked("#hard");
    await reload(page);
    assert.deepEqual([await page.isChecked("#hard"), await turns(page)], [before, 0]);
  },
  at("2026-12-25T12:00:00Z"),
);

pageTest(
  "pnz/2026-12-25",
  "stores a refused win as soon as there is room",
  async (page) => {
    const secret = await secretOf(page, "pnz:2026-12-25");
    await setStorageFull(page, true);
    await play(page, secret);
    await visit(page, "baseball");
    await setStorageFull(page, false);
    await play(page, "123");
    assert.deepEqual(JSON.parse(await stored(page, "pnz:2026-12-25")).guesses, [secret]);
    assert.equal(await text(page, "#unsaved"), "");
  },
  at("2026-12-25T12:00:00Z"),
);

pageTest("pnz", "keeps the mode of a game whose only turn was undone", async (page) => {
  await play(page, "001");
  await page.check("#daily");
  await page.check("#hard");
  await page.click("#new");
  await page.click("#undo");
  await reload(page);
  assert.ok(!(await page.isChecked("#hard")));
  await page.check("#daily");
  assert.ok(await page.isChecked("#hard"));
});
