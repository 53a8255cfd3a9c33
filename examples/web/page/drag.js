// Lets a mouse or a finger carry a card or a piece. A press that does not travel stays a click.

import { byId } from "./dom.js";

const CARRIED = ".pile > .card:last-child:not(.space), .piece";
const PIXELS_OF_A_CLICK = 8;

const placeOf = (element) => element?.closest("[data-place]")?.dataset.place;

/** Calls `lift(place)` as a drag starts, `drop(from, to)` as it ends, and `pick(place)` for a click. */
export function listenToPointer({ pick, lift, drop }) {
  let held = null;
  let hasDragged = false;

  function letGo() {
    held?.element.classList.remove("carried");
    held?.element.style.removeProperty("translate");
    held = null;
  }

  byId("table").onpointerdown = ({ target, button, isPrimary, pageX, pageY }) => {
    if (button !== 0 || !isPrimary) return;
    const element = target.closest("[data-place]")?.querySelector(CARRIED);
    held = element && { element, from: placeOf(element), pageX, pageY };
    hasDragged = false;
  };
  addEventListener("pointermove", ({ isPrimary, pageX, pageY }) => {
    if (!held || !isPrimary) return;
    const [right, down] = [pageX - held.pageX, pageY - held.pageY];
    if (!hasDragged && Math.hypot(right, down) < PIXELS_OF_A_CLICK) return;
    if (!hasDragged) lift(held.from);
    hasDragged = true;
    held.element.classList.add("carried");
    held.element.style.translate = `${right}px ${down}px`;
  });
  addEventListener("pointerup", ({ isPrimary, clientX, clientY }) => {
    if (!held || !isPrimary) return;
    const { element, from } = held;
    letGo();
    // The table is drawn anew if a key or another tab has changed the game meanwhile.
    if (hasDragged && element.isConnected) {
      drop(from, placeOf(document.elementFromPoint(clientX, clientY)));
    }
  });
  addEventListener("pointercancel", letGo);
  // A click by the keyboard has no `detail`.
  byId("table").onclick = ({ target, detail }) => {
    if (placeOf(target) && !(hasDragged && detail > 0)) pick(placeOf(target));
  };
}
