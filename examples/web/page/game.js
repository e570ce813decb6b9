// One game and its save. Each change is saved at once, under this game's own key and no other.

/** @import {Place} from "./address.js" */
/** @import {Refusal, View} from "./types.js" */
import { Table } from "./pkg/strikeball_web.js";
import * as storage from "./storage.js";

/**
 * What the page must remember that a board does not. It is stored beside the board.
 * @typedef {{usedHints: boolean, usedUndo: boolean, hardTurns: boolean[]}} Notes
 */

/** @param {Place} place */
export function keyOf({ name, day }) {
  return day ? `${name}:${day}` : name;
}

export class Game {
  /** @type {Notes} */
  notes = { usedHints: false, usedUndo: false, hardTurns: [] };
  /**
   * Why the save cannot be opened. Such a game cannot be played, so the save stays as it is.
   * @type {"damaged" | "laterVersion" | null}
   */
  damage = null;

  /**
   * A new game, which is not saved yet.
   * @param {Place} place
   */
  constructor(place) {
    const [random] = crypto.getRandomValues(new Uint32Array(1));
    const seed = place.day ? Number(place.day.replaceAll("-", "")) : random;
    this.key = keyOf(place);
    this.table = new Table(place.name, place.language, seed);
  }

  /**
   * The saved game of a place, or `null` if there is none.
   * @param {Place} place
   */
  static resume(place) {
    const text = storage.read(keyOf(place));
    if (text === null) return null;
    const game = new Game(place);
    try {
      game.table.load(text);
      game.notes = readNotes(game.key, text);
    } catch {
      game.damage = parsed(text)?.version > 1 ? "laterVersion" : "damaged";
    }
    return game;
  }

  /** @returns {View} */
  view(typed = "") {
    return JSON.parse(this.table.view(typed));
  }

  /** Whether it has turns that a new game would destroy. */
  isUnfinished() {
    const { status, rows } = this.view();
    return status === "playing" && rows.length > 0;
  }

  boardText() {
    return this.table.save();
  }

  save() {
    const board = this.boardText();
    storage.write(`${this.key}:notes`, JSON.stringify({ version: 1, board, ...this.notes }));
    storage.write(this.key, board);
  }

  /**
   * @param {string} text
   * @returns {Refusal | null}
   */
  play(text) {
    const refusal = JSON.parse(this.table.play(text));
    if (refusal) return refusal;
    this.notes.hardTurns.push(this.view().is_hard);
    this.save();
    return null;
  }

  /**
   * @param {string} text
   * @returns {Refusal | null}
   */
  checkStart(text) {
    return JSON.parse(this.table.check_start(text));
  }

  undo() {
    this.table.undo();
    this.notes.hardTurns.pop();
    this.notes.usedUndo = true;
    this.save();
  }

  noteHint() {
    this.notes.usedHints = true;
    this.save();
  }

  /** @param {boolean} isHard A finished game never changes, so it ignores this. */
  setHard(isHard) {
    if (this.view().status !== "playing") return;
    this.table.set_hard(isHard);
    this.save();
  }
}

/** @param {string | null} text It gives `null` if it is not JSON. */
function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}

/**
 * The notes on a board. If there are none for this very board, the board tells what it can.
 * @param {string} key
 * @param {string} boardText
 * @returns {Notes}
 */
function readNotes(key, boardText) {
  /** @type {{guesses: string[], hard_mode: string, free_turns: number}} */
  const { guesses, hard_mode, free_turns } = JSON.parse(boardText);
  const notes = parsed(storage.read(`${key}:notes`));
  if (notes?.board === boardText && notes.hardTurns?.length === guesses.length) {
    return {
      usedHints: notes.usedHints,
      usedUndo: notes.usedUndo,
      hardTurns: [...notes.hardTurns],
    };
  }
  const hardTurns = guesses.map((_, turn) => hard_mode !== "off" && turn >= free_turns);
  return { usedHints: false, usedUndo: false, hardTurns };
}
