// Drawing a view. Every piece of text becomes a text node, so none is ever read as HTML.

/** @import {Rated, ReviewedTurn, Tile, View} from "./types.js" */
/** @import {Labels} from "./labels.js" */
import { fill } from "./labels.js";

/** A sign for each mark, so that a player who cannot see the colours can still read it. */
const SIGNS = { strike: "✓", ball: "↔", miss: "×" };

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(string | Node)} children
 */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * What a screen reader says for some tiles.
 * @param {Tile[]} tiles
 * @param {Labels} labels
 */
export function describe(tiles, labels) {
  return tiles.map(({ name, mark }) => (mark ? `${name} ${labels[mark]}` : name)).join(", ");
}

/**
 * @param {"span" | "button"} tag
 * @param {Tile} tile
 */
function drawTile(tag, { letter, name, mark }) {
  const element = make(tag, "tile", letter, mark ? make("small", "", SIGNS[mark]) : "");
  element.dataset.look = mark ?? name;
  return element;
}

/**
 * @param {Tile[]} tiles
 * @param {Labels} labels
 * @param {number} length The row is filled up to this length with empty tiles.
 */
function drawCode(tiles, labels, length = 0) {
  const blanks = Array.from({ length: length - tiles.length }, () => make("span", "tile empty"));
  const code = make("span", "code", ...tiles.map((tile) => drawTile("span", tile)), ...blanks);
  if (tiles.length > 0) {
    code.role = "img";
    code.ariaLabel = describe(tiles, labels);
  }
  return code;
}

/**
 * @param {View} view
 * @param {Labels} labels
 */
function drawBoard({ rows, typed, status, length, turn_limit }, labels) {
  const lines = rows.map(({ tiles, answer }) =>
    make("li", "", drawCode(tiles, labels), make("span", "answer", answer)),
  );
  if (status === "playing") lines.push(make("li", "current", drawCode(typed, labels, length)));
  while (status === "playing" && lines.length < turn_limit) {
    lines.push(make("li", "later", drawCode([], labels, length)));
  }
  byId("board").replaceChildren(...lines);
}

/**
 * A key that cannot come next is greyed out, but keeps its place in the order of the Tab key.
 * @param {View} view
 * @param {Labels} labels
 */
function drawKeys(view, labels) {
  const holder = byId("keys");
  const focused = [...holder.children].indexOf(/** @type {Element} */ (document.activeElement));
  const keys = view.keys.map(({ tile, can_follow }) => {
    const key = drawTile("button", tile);
    key.dataset.letter = tile.letter;
    key.ariaLabel = describe([tile], labels);
    key.ariaDisabled = String(!can_follow);
    return key;
  });
  keys.push(make("button", "erase", labels.erase));
  for (const key of keys) key.setAttribute("type", "button");
  holder.replaceChildren(...keys);
  keys[focused]?.focus();
}

/**
 * @param {View} view
 * @param {Labels} labels
 */
export function drawGame(view, labels) {
  const isOver = view.status !== "playing";
  const played = view.rows.length;
  byId("rules").textContent = view.rules;
  byId("hard").checked = view.is_hard;
  byId("progress").textContent = fill(labels.progress, {
    turn: played + 1,
    limit: view.turn_limit,
    left: view.secrets_left,
  });
  drawBoard(view, labels);
  drawKeys(view, labels);
  for (const id of ["form", "progress", "hint"]) byId(id).hidden = isOver;
  for (const id of ["ending", "review"]) byId(id).hidden = !isOver;
  byId("undo").disabled = played === 0;
  byId("ending").className = view.status;
  const verdict = view.status === "won" ? fill(labels.won, { turn: played }) : labels.lost;
  byId("verdict").textContent = isOver ? verdict : "";
  byId("secret").replaceChildren(drawCode(view.secret, labels));
}

/**
 * @param {ReviewedTurn[]} turns
 * @param {Labels} labels
 */
export function drawReview(turns, labels) {
  const fullBar = Math.max(...turns.flatMap(({ own, best }) => [own.bits, best.bits]));
  /** @type {(who: "own" | "best", rated: Rated) => HTMLElement} */
  const line = (who, { tiles, bits }) => {
    const bar = make("span", `bar ${who}`);
    bar.style.width = `${(100 * bits) / fullBar}%`;
    const figure = make("span", "bits", fill(labels.bits, { bits: bits.toFixed(2) }));
    const parts = [make("span", "", labels[who]), drawCode(tiles, labels), make("span", "", bar)];
    return make("div", "rated", ...parts, figure);
  };
  const items = turns.map(({ before, after, own, best }, index) => {
    const title = make("h3", "", fill(labels.turn, { turn: index + 1, before, after }));
    return make("li", "", title, line("own", own), line("best", best));
  });
  byId("turns").replaceChildren(...items);
}

/** @param {Labels} labels */
export function drawLabels(labels) {
  for (const element of document.querySelectorAll("[data-label]")) {
    element.textContent = labels[/** @type {keyof Labels} */ (element.getAttribute("data-label"))];
  }
  byId("guess").placeholder = labels.guess;
}
