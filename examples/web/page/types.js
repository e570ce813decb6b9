// The types of the data that the Rust code gives to the script, and of the script's own state.

/** @import {Game} from "./game.js" */
/** @import {Place} from "./address.js" */

/**
 * @typedef {"strike" | "ball" | "miss"} Mark
 * @typedef {{name: string, mark: Mark | null}} Tile The name is a digit, or a colour in English.
 * @typedef {{tiles: Tile[], answer: string}} Row
 */

/**
 * @typedef {object} View
 * @property {"playing" | "won" | "lost"} status
 * @property {boolean} is_hard
 * @property {number} length
 * @property {number} turn_limit
 * @property {number} secrets_left
 * @property {Row[]} rows
 * @property {Tile[]} typed As much of the typed text as can be read.
 * @property {boolean} is_all_read
 * @property {{tile: Tile, is_repeat: boolean}[]} keys
 * @property {Tile[]} secret
 */

/**
 * @typedef {"tooLong" | "unknown" | "wrongLength" | "repeated" | "notPrime" | "repeatedInHardMode"
 *   | "otherAnswer" | "otherMark" | "other"} Cause
 * @typedef {{cause: Cause} & Record<string, string | number>} Refusal
 */

/**
 * @typedef {{tiles: Tile[], centibits: number}} Rated
 * @typedef {object} ReviewedTurn
 * @property {number} before
 * @property {number} after
 * @property {boolean} has_won
 * @property {Rated} own
 * @property {Rated | null} better
 * @property {boolean} tells_more
 * @property {boolean} is_last
 */

/**
 * All that the page shows, apart from the text that is being typed.
 * @typedef {object} State
 * @property {Place} place
 * @property {Game} game
 * @property {{day: string, label: "playToday" | "backToToday" | "finishYesterday"} | null} otherDay
 * @property {{text: string, board: string}} [hint] The last hint, and the board that it is for.
 * @property {{text: string, isError?: boolean}} message
 * @property {ReviewedTurn[] | "working" | "failed"} review
 */

export {};
