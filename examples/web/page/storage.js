// Saved texts. Where the browser refuses to store one, it is kept until the page is closed, or until
// another tab stores something under the same key.

export const PREFIX = "strikeball:";

/** @typedef {"storageFull" | "storageBlocked"} Cause */
/**
 * Each text that was refused, and what the storage held under its key at that time.
 * @type {Map<string, {text: string, cause: Cause, replaces: string | null}>}
 */
const unsaved = new Map();

/** @param {string} key */
function readStored(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} key */
export function read(key) {
  const stored = readStored(key);
  if (unsaved.get(key)?.replaces !== stored) unsaved.delete(key);
  return unsaved.get(key)?.text ?? stored;
}

/** @param {Record<string, string>} texts By their keys. If one is refused, so are the later ones. */
export function write(texts) {
  let cause;
  for (const [key, text] of Object.entries(texts)) {
    try {
      if (!cause) localStorage.setItem(PREFIX + key, text);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      cause = /** @type {Cause} */ (isFull ? "storageFull" : "storageBlocked");
    }
    if (cause) unsaved.set(key, { text, cause, replaces: readStored(key) });
    else unsaved.delete(key);
  }
}

/** Why some text could not be stored, or `undefined` if all were. */
export const trouble = () => [...unsaved.values()][0]?.cause;
