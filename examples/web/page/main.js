// Turns what the player does into calls on the game, and shows the result.

import * as cards from "./cards.js";
import * as chess from "./chess.js";
import { byId, placeButtons } from "./dom.js";
import { listenToPointer } from "./drag.js";
import { listenToKeys } from "./keyboard.js";
import { listPack, markStoredWins, markWon, nextAfter } from "./menu.js";
import { ask, dropQuestion } from "./question.js";
import { showSaving, showStatus } from "./status.js";
import { recall, remember } from "./storage.js";
import { thinkAbout } from "./thinking.js";
import { Game, dealTitles, levelTitles } from "./wasm/lonehand_web.js";

// Taking back so few moves to try another is ordinary play, and needs no question.
const SHORT_DETOUR = 3;

const puzzles = [
  ...listPack("Solitaire Chess", levelTitles(), chess, Game.level),
  ...listPack("Forty Thieves", dealTitles(), cards, Game.deal),
];

let puzzle; // The one of `puzzles` that is open.
let game; // Its `Game`, which lives in WebAssembly.
let turn; // What has happened since the last move.

const view = () => JSON.parse(game.view());
const show = () => showStatus(view(), turn, puzzle, nextAfter(puzzle, puzzles));
const find = (from, to) => view().legal.find((move) => move.from === from && move.to === to);

function open(chosen) {
  game?.free();
  puzzle = chosen;
  game = puzzle.start();
  remember("open", puzzle.title);
  byId("puzzles").selectedIndex = puzzles.indexOf(puzzle);
  byId("rules").textContent = puzzle.look.rules;
  puzzle.slot.open(game);
  beginTurn();
}

function beginTurn(notice = null) {
  turn = { picked: null, wantsHint: false, thinking: true, notice };
  dropQuestion();
  showSaving(puzzle.slot);
  if (view().status === "won") markWon(puzzle);

  const focused = placeButtons().indexOf(document.activeElement);
  byId("table").replaceChildren(puzzle.look.draw(view().table));
  placeButtons()[focused]?.focus({ preventScroll: true });

  thinkAbout(game, (busy) => {
    turn.thinking = busy;
    show();
  });
}

/** Shows what another tab has made of this game, if anything. Returns whether the game changed. */
function catchUp() {
  markStoredWins(puzzles);
  const hasChanged = puzzle.slot.catchUp(game);
  if (hasChanged) beginTurn("The game went on in another tab.");
  else showSaving(puzzle.slot);
  return hasChanged;
}

/** A tab that slept may be behind. What the player chose was then for another position. */
function change(act) {
  if (catchUp()) return;
  act();
  puzzle.slot.save(game);
  beginTurn();
}

const undo = (count) => change(() => game.undo(count));
const redo = () => change(() => game.redo());

/** Undo and Restart lose nothing, since Redo brings it back. A new move after them does. */
function play({ index, discards }) {
  const act = () => change(() => game.play(index));
  const isWholeGame = view().played === 0 && discards > 1;
  if (discards <= SHORT_DETOUR && !isWholeGame) return act();
  ask(
    `This move discards the ${discards} moves that you took back. If you cancel, Redo still has them.`,
    `Discard ${discards} moves`,
    act,
  );
}

function overwrite() {
  ask("The game that is saved for this puzzle will be lost.", "Replace it", () => {
    puzzle.slot.overwrite(game);
    showSaving(puzzle.slot);
  });
}

/** The first press asks for a hint, which shows once there is one. The second plays it. */
function hint() {
  const move = view().hint;
  if (turn.wantsHint && move) return play(move);
  turn.wantsHint = true;
  turn.notice = null;
  show();
}

function refusal(from, to) {
  return `That move is not allowed: ${puzzle.look.reword(game.refusal(from, to))}.`;
}

/** A click on a place ends a move there if it can, and otherwise starts one. */
function pick(place) {
  const { legal, status, table } = view();
  if (status === "won") return;
  const { picked } = turn;
  const shortcut = puzzle.look.shortcut(place, picked);
  const move = find(picked, place) ?? find(place, shortcut);
  if (move) return play(move);

  const canMove = legal.some(({ from }) => from === place);
  const to = place === picked ? shortcut : place;
  if (picked) turn.notice = to && refusal(picked, to);
  else turn.notice = canMove ? null : puzzle.look.whyStuck(place, table);
  turn.picked = canMove && place !== picked ? place : null;
  show();
}

function lift(place) {
  turn.picked = place;
  turn.notice = null;
  show();
}

function drop(from, to) {
  const move = find(from, to);
  if (move) return play(move);
  turn.picked = null;
  turn.notice = to && to !== from && view().status !== "won" ? refusal(from, to) : null;
  show();
}

function putBack() {
  turn.picked = null;
  turn.notice = null;
  show();
}

const buttons = {
  undo: () => undo(1),
  rewind: () => undo(view().movesToUndo),
  restart: () => undo(view().played),
  next: () => open(nextAfter(puzzle, puzzles)),
  redo,
  hint,
  overwrite,
};
for (const [id, press] of Object.entries(buttons)) {
  byId(id).onclick = () => {
    if (byId(id).getAttribute("aria-disabled") !== "true") press();
  };
}
listenToPointer({ pick, lift, drop });
byId("puzzles").onchange = ({ target }) => open(puzzles[target.selectedIndex]);
listenToKeys(putBack);
addEventListener("storage", catchUp);
addEventListener("pageshow", catchUp);
addEventListener("beforeunload", (event) => {
  if (puzzles.some(({ slot }) => slot.hasUnsavedGame)) event.preventDefault();
});

open(puzzles.find(({ title }) => title === recall("open")) ?? puzzles[0]);
