// How Forty Thieves looks and is handled.

import { element, placeButton } from "./dom.js";

const FACES = { 1: "A", 11: "J", 12: "Q", 13: "K" };
const SUITS = {
  S: { name: "spades", glyph: "♠\uFE0E" },
  H: { name: "hearts", glyph: "♥\uFE0E" },
  D: { name: "diamonds", glyph: "♦\uFE0E" },
  C: { name: "clubs", glyph: "♣\uFE0E" },
};

export const rules =
  "Build the eight foundations up by suit from the ace. Piles build down by suit, one card at a " +
  "time, and a space takes any card. The stock is turned once. Pick a card twice to send it home.";

/** Where a pick alone sends a card: the stock's to the waste, and one picked twice home. */
export function shortcut(place, picked) {
  if (place === "stock") return "waste";
  return place === picked ? "foundation" : null;
}

export function whyStuck(place, table) {
  if (place === "stock") return "The stock is empty, and it is turned only once.";
  if (place === "foundation") return "A card that has gone home stays there.";
  const top = topOf(place, table);
  return top.length > 0 ? `The ${inWords(top)} fits no pile or foundation.` : "There is no card there.";
}

/** Lonehand's reason for refusing a move, in this page's words. */
export function reword(reason) {
  return reason.replace(/\b(\d+|[AJQK])([SHDC])\b/g, (_, rank, suit) => `the ${rank} of ${SUITS[suit].name}`);
}

/** The top card in a list, which is empty if the place is. */
function topOf(place, { waste, piles }) {
  return (place === "waste" ? waste : piles[place.split(" ")[1]]).slice(-1);
}

export function describe({ from, to }, table) {
  const top = (place) => topOf(place, table);
  if (from === "stock") return "Turn a card from the stock.";
  const card = `The ${inWords(top(from))}`;
  if (to === "foundation") return `${card} goes home.`;
  return top(to).length > 0 ? `${card} goes on the ${inWords(top(to))}.` : `${card} fills a space.`;
}

export function draw({ stock, waste, foundations, piles }) {
  const felt = element("div", "felt");
  felt.append(drawStock(stock), drawWaste(waste), drawFoundations(foundations));
  felt.append(...piles.map(drawPile), listWaste(waste));
  felt.style.setProperty("--piles", piles.length);
  return felt;
}

function drawStock(count) {
  const top = count > 0 ? element("span", "card back", count) : drawSpace();
  return placeButton("stock", "pile", `Stock, ${count} cards`, top);
}

function drawWaste(cards) {
  return drawCards("waste", "Waste", cards.slice(-1));
}

function drawPile(cards, index) {
  return drawCards(`pile ${index}`, `Pile ${index + 1}`, cards);
}

/** Lonehand chooses the foundation that takes a card, so all eight are one place. */
function drawFoundations(tops) {
  const drawTop = (top) => (top.rank > 0 ? drawCard(top) : drawSpace(SUITS[top.suit].glyph));
  const label = `Foundations, ${inWords(tops.filter((top) => top.rank > 0))}`;
  return placeButton("foundation", "foundations", label, ...tops.map(drawTop));
}

function drawCards(place, name, cards) {
  const drawn = cards.length > 0 ? cards.map(drawCard) : [drawSpace()];
  return placeButton(place, "pile", `${name}, ${inWords(cards.toReversed())}`, ...drawn);
}

/** The whole waste, top card first, which a player may look through. */
function listWaste(cards) {
  const caption = cards.length > 0 ? "Waste, from the top:" : "";
  return element("p", "waste", caption, ...cards.toReversed().map(drawCorner));
}

function drawCard(card) {
  const { name, glyph } = SUITS[card.suit];
  return element("span", "card", drawCorner(card), element("span", `pip ${name}`, glyph));
}

function drawCorner({ rank, suit }) {
  const { name, glyph } = SUITS[suit];
  return element("span", `corner ${name}`, FACES[rank] ?? rank, element("span", "", glyph));
}

function drawSpace(glyph = "") {
  return element("span", "card space", glyph);
}

function inWords(cards) {
  const names = cards.map(({ rank, suit }) => `${FACES[rank] ?? rank} of ${SUITS[suit].name}`);
  return names.join(", ") || "empty";
}
