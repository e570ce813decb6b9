// The types of the data that the Rust code gives to the script, and of the script's own state.

/** @import {Game} from "./game.js" */
/** @import {Place} from "./address.js" */
/** @import {Labels} from "./words.js" */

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
 * How the games end after a guess. `tenths` is the turns on average, in tenths of a turn.
 * @typedef {{secrets: number, wins: number, tenths: number, is_proven: boolean}} Prospect
 * @typedef {{tiles: Tile[], prospect: Prospect | null}} Hint
 */

/**
 * @typedef {object} ReviewedTurn
 * @property {number} before
 * @property {number} after
 * @property {boolean} has_won
 * @property {boolean} is_hard
 * @property {keyof Labels["verdicts"]} verdict
 * @property {boolean} is_proven
 * @property {number} tenths_lost
 * @property {Hint} own
 * @property {Hint | null} better It is given only if the difference matters.
 */

/**
 * A message is put into words when it is drawn, so that it follows the language.
 * @typedef {{say: (labels: Labels) => string, isError?: boolean}} Message
 */

/**
 * All that the page shows, apart from the text that is being typed.
 * @typedef {object} State
 * @property {Place} place
 * @property {Game} game
 * @property {{day: string, label: "playToday" | "backToToday" | "finishYesterday"} | null} otherDay
 * @property {{text: string, board: string}} [hint] The last hint, and the board that it is for.
 * @property {Message} [message]
 * @property {ReviewedTurn[] | "working" | "failed"} review
 */

export {};
