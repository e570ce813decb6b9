// Drawing the review of a finished game.

/** @import {Rated, ReviewedTurn, State} from "./types.js" */
/** @import {Labels} from "./words.js" */
import { byId, make, makeCode, setText } from "./elements.js";
import { fill } from "./words.js";

/** @type {(review: State["review"], labels: Labels) => void} */
export function drawReview(review, labels) {
  const turns = Array.isArray(review) ? review : [];
  setText("reviewNote", Array.isArray(review) ? labels.bitsMean : labels[review]);
  const fullBar = Math.max(...turns.flatMap((it) => [it.own.centibits, it.better?.centibits ?? 0]));

  const items = turns.map((turn, index) => {
    /** @type {(who: "own" | "best", rated: Rated) => HTMLElement} */
    const line = (who, { tiles, centibits }) => {
      const line = make("div", "rated", make("span", "who", labels[who]), makeCode(tiles, labels));
      // With one secret left, there is nothing to learn, and only winning counts.
      if (turn.before === 1) return line;
      const bar = make("span", `bar ${who}`);
      bar.style.width = `${(100 * centibits) / fullBar}%`;
      const bits = fill(labels.bits, { bits: (centibits / 100).toFixed(2) });
      line.append(make("span", "track", bar), make("span", "bits", bits));
      return line;
    };
    const { before, after, own, better, has_won } = turn;
    return make(
      "li",
      [has_won && "won", better && "missed"].filter(Boolean).join(" "),
      make("h3", "", fill(labels.turn, { turn: index + 1, before, after })),
      line("own", own),
      better ? line("best", better) : "",
      make("p", "", remarkOn(turn, labels)),
    );
  });
  byId("turns").replaceChildren(...items);
}

/** @type {(turn: ReviewedTurn, labels: Labels) => string} */
function remarkOn({ before, better, tells_more, has_won, is_last }, labels) {
  if (has_won) return better ? `${labels.winning} ${labels.toldMore}` : labels.winning;
  if (!better) return labels.wasBest;
  if (before === 1) return labels.certainWin;
  if (is_last) return labels.lastTurn;
  return tells_more ? labels.toldMore : labels.couldWin;
}
