// Letters press buttons, and arrows move the focus over the table.

import { byId, placeButtons } from "./dom.js";

const BUTTONS = { u: "undo", r: "redo", h: "hint" };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function listenToKeys(putBack) {
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || byId("question").open) return;

    const button = BUTTONS[event.key.toLowerCase()];
    if (button) {
      byId(button).click();
    } else if (event.key === "Escape") {
      putBack();
    } else if (event.key in ARROWS && !event.target.matches("select")) {
      event.preventDefault();
      neighbour(event.target, ARROWS[event.key])?.focus();
    }
  });
}

/** The nearest place in a direction, or the first one when the focus is not on the table. */
function neighbour(from, [right, down]) {
  const places = placeButtons();
  if (!places.includes(from)) return places[0];

  const start = from.getBoundingClientRect();
  let nearest = null;
  let least = Infinity;
  for (const place of places) {
    const { x, y } = place.getBoundingClientRect();
    const ahead = (x - start.x) * right + (y - start.y) * down;
    const aside = Math.abs((x - start.x) * down + (y - start.y) * right);
    const distance = ahead + 2 * aside;
    if (ahead > 1 && distance < least) {
      nearest = place;
      least = distance;
    }
  }
  return nearest;
}
