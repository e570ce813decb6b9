// Drawing the review of a finished game.

/** @import {Hint, ReviewedTurn, State} from "./types.js" */
/** @import {Labels} from "./words.js" */
import { byId, make, makeCode, setText } from "./elements.js";
import { fill, judge } from "./words.js";

/** @type {(review: State["review"], labels: Labels) => void} */
export function drawReview(review, labels) {
  const turns = Array.isArray(review) ? review : [];
  setText("reviewNote", Array.isArray(review) ? labels.reviewMeans : labels[review]);
  byId("turns").replaceChildren(...turns.map((turn, index) => makeTurn(turn, index + 1, labels)));
}

/** @type {(turn: ReviewedTurn, number: number, labels: Labels) => HTMLElement} */
function makeTurn(turn, number, labels) {
  const { before, after, own, better, verdict, has_won, is_hard } = turn;
  /** @type {(who: "own" | "better", hint: Hint) => HTMLElement} */
  const line = (who, { tiles }) =>
    make("div", "rated", make("span", "who", labels[who]), makeCode(tiles, labels));
  const heading = [fill(labels.turn, { turn: number, before, after }), is_hard && labels.hard];
  const isGrave = verdict === "gave_up_sure_win" && !has_won;
  return make(
    "li",
    [has_won && "won", better && !has_won && "missed", isGrave && "grave"]
      .filter(Boolean)
      .join(" "),
    make("h3", "", heading.filter(Boolean).join(" · ")),
    make("div", "guesses", line("own", own), better ? line("better", better) : ""),
    make("p", "verdict", isGrave ? "⚠ " : "", judge(turn, labels)),
    has_won && !better ? make("p", "winning", labels.winning) : "",
  );
}
