// Saved games. Where the browser refuses to store one, it is kept until the page is closed.

const PREFIX = "strikeball:";

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function read(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
export function write(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

export function isBlocked() {
  return unsaved.size > 0;
}
