// Which game is open. That is in the tab's address, so other tabs cannot change it.
//
//     #primes   #primes-ko   #primes/2026-12-25   #primes-ko/2026-12-25   #primes/today

import * as storage from "./storage.js";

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

/** A pasted address may have a query at its end, or any signs, spaces or Korean words. */
const ADDRESS = /^#\/?([a-z]+)(-ko)?(?:\/(.*?))?\W*?(?:[?&].*)?$/;

/**
 * The place in the address, and a note if the address asks for one that cannot be opened.
 * @returns {{place: Place, note?: "noSuchGame" | "noSuchDay" | "notOutYet"}}
 */
export function readAddress() {
  // The browser has escaped those characters. Only the slash has a meaning, so the others become spaces.
  const hash = location.hash
    .toLowerCase()
    .replaceAll("%2f", "/")
    .replace(/%[\da-f]{0,2}/g, " ");
  const [, named, korean, day = ""] = hash.match(ADDRESS) ?? [];
  const name = GAMES.find((game) => game === named);
  if (!name) {
    const language =
      (storage.read("language") ?? document.documentElement.lang) === "ko" ? "ko" : "en";
    return {
      place: { name: GAMES[0], language, day: "" },
      note: location.hash ? "noSuchGame" : undefined,
    };
  }
  /** @type {Place} */
  const place = { name, language: korean ? "ko" : "en", day: day && today() };
  if (day === "" || day === "today") return { place };
  const isDate = /^2/.test(day) && new Date(day).toJSON()?.slice(0, 10) === day;
  if (isDate && day <= today()) return { place: { ...place, day } };
  return { place, note: isDate ? "notOutYet" : "noSuchDay" };
}

/** @param {Place} place */
export const addressOf = ({ name, language, day }) =>
  `#${name}${language === "ko" ? "-ko" : ""}${day && `/${day}`}`;
