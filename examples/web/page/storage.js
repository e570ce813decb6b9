// Saved texts. Where the browser refuses to store one, it is kept until the page is closed.

export const PREFIX = "strikeball:";

/** @type {Map<string, {text: string, cause: "storageFull" | "storageBlocked"}>} */
const unsaved = new Map();

/** @param {string} key */
export function read(key) {
  try {
    return unsaved.get(key)?.text ?? localStorage.getItem(PREFIX + key);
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
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    unsaved.set(key, { text, cause: isFull ? "storageFull" : "storageBlocked" });
  }
}

/** Why some text could not be stored, or `undefined` if all were. */
export function trouble() {
  return [...unsaved.values()][0]?.cause;
}
