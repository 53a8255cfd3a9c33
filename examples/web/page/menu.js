// The list of puzzles, and which of them the player has won.

import { byId } from "./dom.js";
import { Slot } from "./slot.js";
import { recall, remember } from "./storage.js";

/** Adds a pack to the menu, and returns its puzzles. */
export function listPack(pack, titles, look, start) {
  const puzzles = titles.map((title, index) => ({
    pack,
    title,
    look,
    start: () => start(index),
    slot: new Slot(title),
    option: new Option(title, title),
    isWon: false,
  }));
  const group = document.createElement("optgroup");
  group.label = pack;
  group.append(...puzzles.map(({ option }) => option));
  byId("puzzles").append(group);
  markStoredWins(puzzles);
  return puzzles;
}

export function markStoredWins(puzzles) {
  for (const puzzle of puzzles) {
    if (recall(`won/${puzzle.title}`)) markWon(puzzle);
  }
}

/** A puzzle stays won, even if it is restarted. */
export function markWon(puzzle) {
  if (puzzle.isWon) return;
  puzzle.isWon = true;
  puzzle.option.text = `${puzzle.title} ✓`;
  remember(`won/${puzzle.title}`, "yes");
}

/** The next puzzle that is not yet won, from the same pack if it has one. */
export function nextAfter(puzzle, puzzles) {
  const index = puzzles.indexOf(puzzle);
  const left = [...puzzles.slice(index + 1), ...puzzles.slice(0, index)].filter(({ isWon }) => !isWon);
  return left.find(({ pack }) => pack === puzzle.pack) ?? left[0];
}
