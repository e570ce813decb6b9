// Putting the game's data into the player's language.

/** @import {Place} from "./address.js" */
/** @import {Refusal, Tile} from "./types.js" */
import { ENGLISH } from "./english.js";
import { KOREAN } from "./korean.js";

/** @typedef {typeof ENGLISH} Labels */

export const LABELS = { en: ENGLISH, ko: KOREAN };

/** A sign for each mark, so that a player who cannot see the colours can still read it. */
export const SIGNS = { strike: "✓", ball: "↔", miss: "×" };

/** @type {(label: string, values: Record<string, string | number>) => string} */
export function fill(label, values) {
  return label.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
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
