// What outlives a reload. Tabs share it, and a browser may refuse it.

/** The stored text, or null. Storage that cannot be read cannot be overwritten either. */
export function recall(key) {
  try {
    return localStorage.getItem(`lonehand/${key}`);
  } catch {
    return null;
  }
}

/** Returns whether the text was stored. */
export function remember(key, text) {
  try {
    localStorage.setItem(`lonehand/${key}`, text);
    return true;
  } catch {
    return false;
  }
}
