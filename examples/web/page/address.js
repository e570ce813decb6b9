// Which game is open. That is in the tab's address, so other tabs cannot change it.
//
//     #primes   #primes-ko   #primes/2026-12-25   #primes-ko/2026-12-25

export const GAMES = /** @type {const} */ (["baseball", "pnz", "mastermind", "primes"]);

/**
 * @typedef {object} Place
 * @property {(typeof GAMES)[number]} name
 * @property {"en" | "ko"} language
 * @property {string} day The date of a daily game, or else empty.
 */

/** @param {number} daysAgo */
function date(daysAgo) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return new Date(day).toISOString().slice(0, 10);
}

/** The player's own date, as 2026-12-25. */
export const today = () => date(0);
export const yesterday = () => date(1);

/**
 * The place in the address. A day that has not come yet, or is not a date, gives today's game.
 * @returns {Place}
 */
export function currentPlace() {
  const [, named, korean, day = ""] = location.hash.match(/^#(\w+)(-ko)?(?:\/(.*))?$/) ?? [];
  const name = GAMES.find((game) => game === named);
  const isKorean = name ? Boolean(korean) : document.documentElement.lang === "ko";
  const isPast = /^2/.test(day) && new Date(day).toJSON()?.slice(0, 10) === day && day < today();
  return {
    name: name ?? GAMES[0],
    language: isKorean ? "ko" : "en",
    day: !day || isPast ? day : today(),
  };
}

/** @param {Place} place */
export const addressOf = ({ name, language, day }) =>
  `#${name}${language === "ko" ? "-ko" : ""}${day && `/${day}`}`;
