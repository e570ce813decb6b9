// One whole game of each kind in Firefox and in WebKit, which is Safari's engine. They need the
// commands firefox-esr, geckodriver, WebKitWebDriver and a display, such as that of xvfb-run.
// SKIPPED_DRIVERS names those that are not installed.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { Builder, By, Key, until } from "selenium-webdriver";
import { site } from "./harness.js";
import { GAMES } from "./player.js";

const PATIENCE = 60_000;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

for (const [program, capabilities] of Object.entries({
  geckodriver: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  WebKitWebDriver: { browserName: "MiniBrowser" },
})) {
  test(`${program}: each game is played by hints, reviewed and saved`, async (context) => {
    if (process.env.SKIPPED_DRIVERS?.includes(program)) return context.skip("it is not installed");
    const port = await freePort();
    const address = `http://127.0.0.1:${port}`;
    const server = spawn(program, [`--port=${port}`], { stdio: "ignore" });
    context.after(() => server.kill());
    const isReady = () => fetch(`${address}/status`).catch(() => false);
    for (let tries = 0; tries < 300 && !(await isReady()); tries++) await setTimeout(100);
    const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    const find = (/** @type {string} */ selector) =>
      driver.wait(until.elementLocated(By.css(selector)), PATIENCE);
    try {
      for (const game of Object.keys(GAMES)) {
        await driver.get(`${site.address}#${game}`);
        await find(`#main[data-game="${game}"]`);
        await find("#hard").click();
        while (await find("#hint").isEnabled()) {
          await find("#hint").click();
          await driver.wait(() => find("#guess").getAttribute("value"), PATIENCE);
          await find("#guess").sendKeys(Key.ENTER);
          await driver.wait(async () => !(await find("#guess").getAttribute("value")), PATIENCE);
        }
        await driver.navigate().refresh();
        // The secret is random, and in hard mode not every prime can be found in six turns.
        await find("#turns li");
        assert.match(await find("#verdict").getText(), /^You (win|lose)/);
        assert.deepEqual(await driver.findElements(By.css("#turns .missed")), []);
      }
    } finally {
      await driver.quit();
    }
  });
}
