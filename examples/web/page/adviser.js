// Asks the worker for hints and reviews, so that they never block the page.

/** @import {Game} from "./game.js" */
/** @import {ReviewedTurn, Tile} from "./types.js" */

/** @typedef {{job: "hint" | "review", name: string, board: string, hardTurns: boolean[]}} Question */

/** @type {Worker | null} */
let worker = null;
/**
 * The worker answers in the order of the questions.
 * @type {{resolve: (answer: never) => void, reject: () => void}[]}
 */
const waiting = [];

/** Starts the worker, if it is not running. After a failure, the next question starts another. */
export function start() {
  if (worker) return worker;
  const fail = () => {
    worker?.terminate();
    worker = null;
    for (const { reject } of waiting.splice(0)) reject();
  };
  worker = new Worker("worker.js", { type: "module" });
  worker.onerror = fail;
  worker.onmessage = ({ data }) =>
    data ? waiting.shift()?.resolve(/** @type {never} */ (data)) : fail();
  return worker;
}

/** @type {(job: Question["job"], name: string, game: Game) => Promise<never>} */
function ask(job, name, game) {
  return new Promise((resolve, reject) => {
    start().postMessage({ job, name, board: game.table.save(), hardTurns: game.notes.hardTurns });
    waiting.push({ resolve, reject });
  });
}

/** @type {(name: string, game: Game) => Promise<Tile[]>} */
export const hint = (name, game) => ask("hint", name, game);

/** @type {(name: string, game: Game) => Promise<ReviewedTurn[]>} */
export const review = (name, game) => ask("review", name, game);
