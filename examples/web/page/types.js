// The types of the data that src/view.rs gives to the script.

/**
 * @typedef {object} Tile
 * @property {string} letter The character that types it.
 * @property {string} name A digit, or a colour.
 * @property {"strike" | "ball" | "miss" | null} mark
 */

/**
 * @typedef {object} View
 * @property {string} rules
 * @property {"playing" | "won" | "lost"} status
 * @property {boolean} is_hard
 * @property {number} length
 * @property {number} turn_limit
 * @property {number} secrets_left
 * @property {{tiles: Tile[], answer: string}[]} rows
 * @property {Tile[]} typed
 * @property {{tile: Tile, can_follow: boolean}[]} keys
 * @property {Tile[]} secret Empty until the game is over.
 */

/**
 * @typedef {{tiles: Tile[], bits: number}} Rated
 * @typedef {{before: number, after: number, own: Rated, best: Rated}} ReviewedTurn
 */

export {};
