// What outlives a reload. A browser may refuse storage, and then the game goes on without it.

export function recall(key) {
  try {
    return localStorage.getItem(`lonehand/${key}`);
  } catch {
    return null;
  }
}

export function remember(key, text) {
  try {
    localStorage.setItem(`lonehand/${key}`, text);
  } catch (error) {
    console.warn("The game was not saved.", error);
  }
}
