// Putting the game's data into the player's language.

/** @import {Place} from "./address.js" */
/** @import {Hint, Refusal, ReviewedTurn, Tile} from "./types.js" */
import { ENGLISH } from "./english.js";
import { KOREAN } from "./korean.js";

/** @typedef {typeof ENGLISH} Labels */

export const LABELS = { en: ENGLISH, ko: KOREAN };

/** A sign for each mark, so that a player who cannot see the colours can still read it. */
export const SIGNS = { strike: "✓", ball: "↔", miss: "×" };

/**
 * Puts a value in the place of each name in braces. A Korean ending depends on whether the value ends
 * in a consonant, so `{answer:이/가}` gives the ending for that case, and then for the other.
 * @type {(label: string, values: Record<string, string | number>) => string}
 */
export function fill(label, values) {
  return label.replace(/\{(\w+)(?::(.+?)\/(.+?))?\}/g, (_, name, closed = "", open = "") => {
    const value = String(values[name]);
    // In decomposed Hangul, a last consonant is a character of its own. N is spoken as 엔.
    return value + (/[\u11a8-\u11c2N]$/.test(value.normalize("NFD")) ? closed : open);
  });
}

/**
 * The text that types some tiles.
 * @type {(tiles: Tile[], labels: Labels) => string}
 */
export function lettersOf(tiles, labels) {
  return tiles.map(({ name }) => labels.colours[name]?.letter ?? name).join("");
}

/**
 * Some tiles in words, for a message or a screen reader.
 * @type {(tiles: Tile[], labels: Labels) => string}
 */
export function describe(tiles, labels) {
  const words = (/** @type {Tile} */ { name, mark }) =>
    (labels.colours[name]?.name ?? name) + (mark ? ` ${labels.marks[mark]}` : "");
  return tiles.map(words).join(", ");
}

/** @type {(refusal: Refusal, place: Place) => string} */
export function explain(refusal, { name, language }) {
  const sentences = { ...LABELS[language].refusals, ...LABELS[language].games[name].refusals };
  /** @type {Record<string, string>} */
  const signs = SIGNS;
  const { cause, mark, instead } = refusal;
  const values = { ...refusal, mark: signs[mark], instead: signs[instead] ?? instead };
  // Quote what the player typed, and show where it has an invisible character.
  const found = `"${refusal.found}"`.replace(/\p{C}/gu, "\ufffd");
  return fill(sentences[cause], cause === "unknown" ? { found } : values);
}

/** @param {number} tenths */
const decimal = (tenths) => (tenths / 10).toFixed(1);

/**
 * A hint, and what it leads to.
 * @type {(hint: Hint, labels: Labels) => string}
 */
export function advise({ tiles, prospect }, labels) {
  const guess = describe(tiles, labels);
  if (!prospect) return fill(labels.hints.unknown, { guess });
  const { secrets, wins, tenths, is_proven } = prospect;
  const values = {
    guess,
    secrets,
    wins,
    turns: decimal(tenths),
    about: is_proven ? "" : labels.about,
  };
  // Without a sure win, the average would count the lost games too.
  if (wins < secrets) return fill(labels.hints.chance, values);
  return fill(secrets === 1 ? labels.hints.sureNow : labels.hints.sure, values);
}

/** @type {(turn: ReviewedTurn, labels: Labels) => string} */
function sentenceFor({ verdict, is_proven, has_won, own, better }, labels) {
  if (has_won && better) return verdict === "slower" ? labels.luckySlower : labels.luckyRisky;
  if (own.prospect?.wins === 0) return labels.hopeless;
  return { ...labels.verdicts, ...(is_proven ? {} : labels.unprovenVerdicts) }[verdict];
}

/**
 * The verdict on a turn, and what its guess cost.
 * @type {(turn: ReviewedTurn, labels: Labels) => string}
 */
export function judge(turn, labels) {
  const { is_proven, before, tenths_lost, own, better } = turn;
  return fill(sentenceFor(turn, labels), {
    secrets: before,
    wins: own.prospect?.wins ?? 0,
    bestWins: better?.prospect?.wins ?? 0,
    turns: decimal(tenths_lost),
    about: is_proven ? "" : labels.about,
  });
}
