// One game and its save. Each move of the player is saved at once, under this game's own key and no
// other. Before a move, the caller must check that the game is not behind its save.

/** @import {Place} from "./address.js" */
/** @import {Refusal, View} from "./types.js" */
import { Table } from "./pkg/strikeball_web.js";
import * as storage from "./storage.js";

/**
 * What the page must remember that a board does not. It is stored beside the board.
 * @typedef {{usedHints: boolean, usedUndo: boolean, hardTurns: boolean[]}} Notes
 */

/** @param {Place} place */
export const keyOf = ({ name, day }) => (day ? `${name}:${day}` : name);

export class Game {
  /** @type {Notes} */
  notes = { usedHints: false, usedUndo: false, hardTurns: [] };
  /**
   * Why the save cannot be opened. Such a game cannot be played, so the save stays as it is.
   * @type {"damaged" | "laterVersion" | null}
   */
  damage = null;
  /** The save and its notes, as this game last read or wrote them. */
  lastSeen = "";

  /** @param {Place} place A new game is not saved yet. */
  constructor(place) {
    const [random] = crypto.getRandomValues(new Uint32Array(1));
    const seed = place.day ? Number(place.day.replaceAll("-", "")) : random;
    this.key = keyOf(place);
    this.modeKey = `${place.name}:hard`;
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
    game.lastSeen = game.readSave();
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

  /** The notes go first, so that no turn is stored without the hint that led to it. */
  save() {
    const board = this.table.save();
    const notes = JSON.stringify({ version: 1, board, ...this.notes });
    storage.write({ [`${this.key}:notes`]: notes, [this.key]: board });
    this.lastSeen = this.readSave();
  }

  readSave() {
    return JSON.stringify([storage.read(this.key), storage.read(`${this.key}:notes`)]);
  }

  /** Whether another tab has saved this game since this one did. */
  isBehind() {
    return storage.read(this.key) !== null && this.readSave() !== this.lastSeen;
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

  /** Whether a new game is hard: as the player last chose, or else as this one is. */
  isNextHard() {
    return parsed(storage.read(this.modeKey)) ?? this.view().is_hard;
  }

  /** @param {boolean} isHard A finished or damaged game never changes, so it ignores this. */
  setHard(isHard) {
    if (this.damage || this.view().status !== "playing") return;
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
 * The notes on a board. They may be a turn ahead of it, if the storage had no room for the board.
 * @type {(key: string, boardText: string) => Notes}
 */
function readNotes(key, boardText) {
  /** @type {{secret: {code: string}, guesses: string[], hard_mode: string, free_turns: number}} */
  const { secret, guesses, hard_mode, free_turns } = JSON.parse(boardText);
  const stored = parsed(storage.read(`${key}:notes`));
  const notes = parsed(stored?.board)?.secret?.code === secret.code ? stored : {};
  const isCurrent = notes.board === boardText && notes.hardTurns?.length === guesses.length;
  const hardTurns = guesses.map((_, turn) =>
    isCurrent ? Boolean(notes.hardTurns[turn]) : hard_mode !== "off" && turn >= free_turns,
  );
  return { usedHints: Boolean(notes.usedHints), usedUndo: Boolean(notes.usedUndo), hardTurns };
}
