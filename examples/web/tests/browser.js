// Starts the page's own server and a headless Chromium. CHROMIUM names the browser's program.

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
    browser,
    async stop() {
      await browser.close();
      server.kill();
    },
  };
}
