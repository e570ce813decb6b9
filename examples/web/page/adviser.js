// Asks the worker for hints and reviews, so that they never block the page.

/** @import {Game} from "./game.js" */
/** @import {Hint, ReviewedTurn} from "./types.js" */

/** @typedef {{job: "hint" | "review", name: string, board: string, hardTurns: boolean[]}} Question */

/** @type {Worker | null} */
let worker = null;
/**
 * The question that the worker is busy with, as JSON, and those who wait for its answer.
 * @type {{question: string, waiting: {resolve: (answer: never) => void, reject: () => void}[]} | null}
 */
let busy = null;

function stop() {
  worker?.terminate();
  worker = busy = null;
}

/** Starts the worker, if it is not running. After a failure, the next question starts another. */
export function start() {
  if (worker) return worker;
  /** @param {unknown} answer It is `null` after a failure. */
  const finish = (answer) => {
    for (const { resolve, reject } of busy?.waiting ?? []) {
      if (answer) resolve(/** @type {never} */ (answer));
      else reject();
    }
    busy = null;
    if (!answer) stop();
  };
  worker = new Worker("worker.js", { type: "module" });
  worker.onerror = () => finish(null);
  worker.onmessage = ({ data }) => finish(data);
  return worker;
}

/**
 * A new question must not wait for an old one, so that is dropped, and never answered.
 * @type {(job: Question["job"], name: string, game: Game) => Promise<never>}
 */
function ask(job, name, game) {
  const asked = { job, name, board: game.table.save(), hardTurns: game.notes.hardTurns };
  const question = JSON.stringify(asked);
  return new Promise((resolve, reject) => {
    if (busy && busy.question !== question) stop();
    if (!busy) start().postMessage(asked);
    busy ??= { question, waiting: [] };
    busy.waiting.push({ resolve, reject });
  });
}

/** @type {(name: string, game: Game) => Promise<Hint>} */
export const hint = (name, game) => ask("hint", name, game);

/** @type {(name: string, game: Game) => Promise<ReviewedTurn[]>} */
export const review = (name, game) => ask("review", name, game);
