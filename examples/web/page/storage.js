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

/**
 * Stores some texts. If there was room for them, it tries again those that were refused earlier.
 * @param {Record<string, string>} texts By their keys. If one is refused, so are the later ones.
 */
export function write(texts) {
  if (!store(Object.entries(texts))) return;
  // Reading drops a text that another tab has replaced.
  for (const key of unsaved.keys()) read(key);
  store([...unsaved].map(([key, { text }]) => [key, text]));
}

/** @param {[key: string, text: string][]} entries Returns whether all of them were stored. */
function store(entries) {
  let cause;
  for (const [key, text] of entries) {
    try {
      if (!cause) localStorage.setItem(PREFIX + key, text);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      cause = /** @type {Cause} */ (isFull ? "storageFull" : "storageBlocked");
    }
    if (cause) unsaved.set(key, { text, cause, replaces: readStored(key) });
    else unsaved.delete(key);
  }
  return !cause;
}

/** Why some text could not be stored, or `undefined` if all were. */
export const trouble = () => [...unsaved.values()][0]?.cause;
