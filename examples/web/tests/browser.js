// Starts the page's own server and a headless Chromium. CHROMIUM names the browser's program.

/** @import {BrowserContextOptions, Page} from "playwright-core" */
import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export async function start() {
  const server = spawn("cargo", ["run", "-q", "--locked", "--", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  let address = "";
  for await (const line of createInterface(server.stdout)) {
    address = line.match(/http\S+/)?.[0] ?? "";
    break;
  }
  if (!address) throw new Error("the server did not start");
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  const browser = await chromium.launch({ executablePath }).catch((error) => {
    server.kill();
    throw error;
  });

  return {
    address,
    /**
     * Opens a game in a fresh browser. `faults` collects errors, and requests that leave the page.
     * @param {string} game
     * @param {BrowserContextOptions} options
     * @param {(page: Page) => Promise<unknown>} prepare
     */
    async open(game, options = {}, prepare = async () => {}) {
      const page = await (await browser.newContext(options)).newPage();
      /** @type {string[]} */
      const faults = [];
      page.setDefaultTimeout(30_000);
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("pageerror", (error) => faults.push(String(error)));
      page.on("request", (sent) => sent.url().startsWith(address) || faults.push(sent.url()));
      await prepare(page);
      await page.goto(`${address}#${game}`);
      await page.locator("#main").waitFor();
      return { page, faults };
    },
    async stop() {
      await browser.close();
      server.kill();
    },
  };
}

/**
 * @param {Page} page
 * @param {string} text
 */
export async function play(page, text) {
  await page.fill("#guess", text);
  await page.press("#guess", "Enter");
}

/** @param {Page} page */
export async function followHints(page) {
  while (await page.isVisible("#hint")) {
    const turns = await page.locator("#board .answer").count();
    await page.click("#hint");
    await page.click("#enter");
    await page.locator("#board .answer").nth(turns).waitFor({ state: "attached" });
  }
}
