// How Solitaire Chess looks and is handled.

import { element, placeButton } from "./dom.js";

// U+FE0E keeps the pawn from being drawn as an emoji.
const GLYPHS = { king: "♚", queen: "♛", rook: "♜", bishop: "♝", knight: "♞", pawn: "♟\uFE0E" };

export const rules =
  "Every move is a capture, as in chess. Leave one piece. Pick a piece, then the one it takes.";

/** Where a pick alone sends a piece: nowhere. */
export function shortcut() {
  return null;
}

export function whyStuck(place, { squares }) {
  const { piece } = squares.find(({ name }) => name === place);
  return piece ? `The ${piece} on ${place} has nothing to take.` : `There is no piece on ${place}.`;
}

/** Lonehand's reason for refusing a move, in this page's words. */
export const reword = (reason) => reason;

export function describe({ from, to }, { squares }) {
  const piece = (name) => `${squares.find((square) => square.name === name).piece} on ${name}`;
  return `The ${piece(from)} takes the ${piece(to)}.`;
}

export function draw({ width, squares }) {
  const board = element("div", "board", ...squares.map(drawSquare));
  board.style.setProperty("--files", width);
  return board;
}

function drawSquare({ name, dark, piece }) {
  const className = dark ? "square dark" : "square";
  const drawn = piece ? element("span", "piece", GLYPHS[piece]) : "";
  return placeButton(name, className, `${name}, ${piece ?? "empty"}`, drawn);
}
