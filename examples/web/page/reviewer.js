// A worker that reviews a finished game, so that the page does not freeze in the meantime.

import init, { Table } from "./pkg/strikeball_web.js";

const ready = init();

self.onmessage = async (/** @type {MessageEvent<{name: string, save: string}>} */ { data }) => {
  await ready;
  const table = new Table(data.name, 0);
  table.load(JSON.parse(data.save));
  self.postMessage({ save: data.save, turns: table.review() });
  table.free();
};
