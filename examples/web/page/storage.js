// Saved texts. Where the browser refuses to store one, it is kept until the page is closed.

export const PREFIX = "strikeball:";

/** @typedef {"storageFull" | "storageBlocked"} Cause */
/** @type {Map<string, {text: string, cause: Cause}>} */
const unsaved = new Map();

/** @param {string} key */
export function read(key) {
  try {
    return unsaved.get(key)?.text ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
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
    if (cause) unsaved.set(key, { text, cause });
    else unsaved.delete(key);
  }
}

/** Why some text could not be stored, or `undefined` if all were. */
export const trouble = () => [...unsaved.values()][0]?.cause;
