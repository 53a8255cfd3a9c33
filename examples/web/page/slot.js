// The saved game of one puzzle. A game replaces only the stored text that it went on from, so it
// overwrites neither another tab's moves nor a save that this page cannot open.

import { recall, remember } from "./storage.js";

export class Slot {
  #key;
  #basis = null; // The stored text that this tab last opened or wrote.
  #unsaved = null; // This tab's game, for as long as it is not in storage.

  constructor(key) {
    this.#key = key;
  }

  get hasUnsavedGame() {
    return this.#unsaved !== null;
  }

  /** Whether storage holds something that this tab's game did not go on from. */
  get isOccupied() {
    const stored = recall(this.#key);
    return stored !== null && stored !== this.#basis;
  }

  /** Brings a new game to where the player left off. */
  open(game) {
    if (this.hasUnsavedGame) {
      game.restore(this.#unsaved);
      this.save(game);
    } else {
      this.#basis = null;
      this.catchUp(game);
    }
  }

  /** Goes on from what another tab saved, unless that would lose moves. Returns whether it did. */
  catchUp(game) {
    if (this.hasUnsavedGame || !this.isOccupied) return false;
    const stored = recall(this.#key);
    if (!game.restore(stored)) return false;
    this.#basis = stored;
    return true;
  }

  save(game) {
    if (this.isOccupied) this.#unsaved = game.save();
    else this.overwrite(game);
  }

  /** Saves whatever storage holds, which only the player may decide. */
  overwrite(game) {
    const text = game.save();
    const isStored = remember(this.#key, text);
    if (isStored) this.#basis = text;
    this.#unsaved = isStored ? null : text;
  }
}
