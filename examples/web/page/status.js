// Everything that changes between two moves: the status line, the buttons and the marks.

import { byId, placeButtons } from "./dom.js";

const VERDICTS = { won: "Won!", winnable: "Winnable.", lost: "Lost.", unknown: "Not known." };

/** `view` comes from `Game.view`, `turn` from main.js, and `next` is the puzzle to go on to, if any. */
export function showStatus(view, turn, puzzle, next) {
  byId("status").className = view.status;
  byId("status").classList.toggle("thinking", turn.thinking);
  write("verdict", VERDICTS[view.status]);
  write("advice", advice(view, turn, puzzle, next));
  showButtons(view, turn);
  offer("next", view.status === "won" && next);
  write("next", next?.pack === puzzle.pack ? "Next puzzle" : `Play ${next?.pack}`);
  markPlaces(view, turn);
}

/** Says why the game is not being saved, for as long as that is so. */
export function showSaving({ isOccupied, hasUnsavedGame }) {
  const occupied =
    "This game is not being saved, so as to keep the puzzle's saved game, which is from " +
    "another tab or could not be read.";
  const refused =
    "This game could not be saved: the browser's storage is full or switched off. " +
    "It lasts until you close or reload this tab.";
  byId("saving").hidden = !isOccupied && !hasUnsavedGame;
  offer("overwrite", isOccupied);
  write("saving-text", isOccupied ? occupied : refused);
}

function advice({ table, status, played, hint, movesToUndo }, turn, { pack, look }, next) {
  const wayBack = movesToUndo
    ? `Undo ${moves(movesToUndo)} to get back to a win.`
    : "Undo some moves, or restart.";
  switch (status) {
    case "won": {
      const ending = next?.pack === pack ? "" : ` You have won all of ${pack}!`;
      return `That took ${moves(played)}.${ending}`;
    }
    case "lost":
      return `No move wins from here. ${turn.notice ?? (turn.wantsHint ? wayBack : "")}`.trim();
    case "winnable":
      return turn.notice ?? (turn.wantsHint ? look.describe(hint, table) : `${moves(played)} played.`);
    default: {
      const gaveUp = turn.wantsHint ? `The search found no hint. ${wayBack}` : "The search gave up.";
      return turn.notice ?? (turn.thinking ? "Looking for a win…" : gaveUp);
    }
  }
}

/** Shows or hides a button. One that goes away hands the focus on. */
function offer(id, isOffered) {
  if (!isOffered && document.activeElement === byId(id)) byId("hint").focus();
  byId(id).hidden = !isOffered;
}

function showButtons({ status, played, canRedo, hint, movesToUndo }, { wantsHint }) {
  // Unlike `disabled`, this lets a button keep the focus.
  byId("undo").setAttribute("aria-disabled", played === 0);
  byId("restart").setAttribute("aria-disabled", played === 0);
  byId("redo").setAttribute("aria-disabled", !canRedo);
  byId("hint").setAttribute("aria-disabled", status === "won");
  offer("rewind", movesToUndo);
  write("hint", wantsHint && hint ? "Play it" : "Hint");
  write("rewind", `Undo ${moves(movesToUndo)}`);
}

function markPlaces({ legal, hint }, { picked, wantsHint }) {
  const targets = legal.filter((move) => move.from === picked).map((move) => move.to);
  for (const button of placeButtons()) {
    const { place } = button.dataset;
    button.setAttribute("aria-pressed", place === picked);
    button.classList.toggle("target", targets.includes(place));
    button.classList.toggle("hint-from", wantsHint && place === hint?.from);
    button.classList.toggle("hint-to", wantsHint && place === hint?.to);
  }
}

/** Leaves the same text alone, or a screen reader would repeat it every frame. */
function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function moves(count) {
  return count === 1 ? "1 move" : `${count} moves`;
}
