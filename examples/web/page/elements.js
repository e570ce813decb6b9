// Making elements. Every piece of text becomes a text node, so none is ever read as HTML.

/** @import {Row, Tile} from "./types.js" */
/** @import {Labels} from "./words.js" */
import { describe, lettersOf, SIGNS } from "./words.js";

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/**
 * A screen reader repeats a status whenever it is written, so this writes only a change.
 * @type {(id: string, text: string) => void}
 */
export function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(string | Node)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Makes an element look like a tile.
 * @type {(element: HTMLElement, tile: Tile, labels: Labels) => HTMLElement}
 */
export function paintTile(element, tile, labels) {
  const sign = tile.mark ? make("small", "", SIGNS[tile.mark]) : "";
  element.replaceChildren(lettersOf([tile], labels), sign);
  element.dataset.look = tile.mark ?? tile.name;
  return element;
}

/**
 * @param {Tile[]} tiles
 * @param {Labels} labels
 * @param {number} length The code is filled up to this length with empty tiles.
 */
export function makeCode(tiles, labels, length = 0) {
  const painted = tiles.map((tile) => paintTile(make("span", "tile"), tile, labels));
  const blanks = Array.from({ length: length - tiles.length }, () => make("span", "tile empty"));
  const code = make("span", "code", ...painted, ...blanks);
  if (tiles.length > 0) {
    code.role = "img";
    code.ariaLabel = describe(tiles, labels);
  }
  return code;
}

/** @type {(row: Row, labels: Labels) => HTMLElement} */
export function makeRow({ tiles, answer }, labels) {
  return make("li", "", makeCode(tiles, labels), make("span", "answer", answer));
}
