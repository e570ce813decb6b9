// Computes hints and reviews for adviser.js. It answers `null` if anything fails.

/** @import {Question} from "./adviser.js" */
import init, { Table } from "./pkg/strikeball_web.js";

const ready = init();
ready.catch(() => self.postMessage(null));

self.onmessage = async (/** @type {MessageEvent<Question>} */ { data }) => {
  try {
    await ready;
    const table = new Table(data.name, "en", 0);
    table.load(data.board);
    const hardTurns = Uint8Array.from(data.hardTurns, Number);
    self.postMessage(JSON.parse(data.job === "hint" ? table.hint() : table.review(hardTurns)));
    table.free();
  } catch {
    self.postMessage(null);
  }
};
