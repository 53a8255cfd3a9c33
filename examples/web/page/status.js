// Everything that changes between two moves: the status line, the buttons and the marks.

import { byId, placeButtons } from "./dom.js";

const VERDICTS = { won: "Won!", winnable: "Winnable.", lost: "Lost.", unknown: "Not known." };

/** `view` comes from `Game.view`, `turn` from main.js, and `look` is chess.js or cards.js. */
export function showStatus(view, turn, look) {
  byId("status").className = view.status;
  byId("status").classList.toggle("thinking", turn.thinking);
  write("verdict", VERDICTS[view.status]);
  write("advice", turn.notice ?? advice(view, turn, look));
  showButtons(view, turn);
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
  byId("overwrite").hidden = !isOccupied;
  write("saving-text", isOccupied ? occupied : refused);
}

function advice({ table, status, played, hint }, { wantsHint, thinking }, look) {
  switch (status) {
    case "won":
      return `That took ${moves(played)}.`;
    case "winnable":
      return wantsHint ? look.describe(hint, table) : `${moves(played)} played.`;
    case "lost":
      return "No move wins from here.";
    default:
      return thinking ? "Looking for a win…" : "The search gave up.";
  }
}

function showButtons({ status, played, canRedo, hint, movesToUndo }, { wantsHint }) {
  byId("undo").disabled = played === 0;
  byId("restart").disabled = played === 0;
  byId("redo").disabled = !canRedo;
  byId("hint").disabled = status === "won" || status === "lost";
  byId("next").hidden = status !== "won";
  byId("rewind").hidden = !movesToUndo;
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
