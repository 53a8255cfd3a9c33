// What both scenes draw with.

const SLIDE_MILLISECONDS = 220;
/** The latest animation of each element. */
const slides = new Map();

/** Adds an SVG element to a parent. Text is only ever set as text. */
function draw(parent, name, attributes = {}, text = "") {
  const element = document.createElementNS(document.getElementById("scene").namespaceURI, name);
  setAll(element, attributes);
  element.textContent = text;
  parent.append(element);
  return element;
}

function setAll(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, value);
  }
}

/** Adds an HTML element to a parent. */
function write(parent, name, text = "", className = "") {
  const element = document.createElement(name);
  element.textContent = text;
  element.className = className;
  parent.append(element);
  return element;
}

function translation({ x, y }) {
  return `translate(${x}px, ${y}px)`;
}

/** Puts an element at a point, above its siblings. It slides there if `from` is given. */
function put(element, point, from) {
  element.parentNode.append(element);
  element.style.transform = translation(point);
  slides.get(element)?.cancel();
  if (from && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
    const frames = { transform: [translation(from), translation(point)] };
    slides.set(element, element.animate(frames, { duration: SLIDE_MILLISECONDS, easing: "ease-out" }));
  }
}

/**
 * The marks of the latest move: a frame where it began, one where it ended, and an arrow between.
 * `box` is the frame, relative to a piece's or card's corner, and `head` the size of the arrow's head.
 */
function makeMarks(frameLayer, arrowLayer, box, head) {
  const start = draw(frameLayer, "rect", { ...box, class: "mark from" });
  const end = draw(frameLayer, "rect", { ...box, class: "mark to" });
  const arrow = draw(arrowLayer, "path", { class: "arrow" });
  let marked = null;

  function arrowPath(from, to) {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const along = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
    const at = (distance, aside = 0) => [
      from.x + box.x + box.width / 2 + along.x * distance - along.y * aside,
      from.y + box.y + box.height / 2 + along.y * distance + along.x * aside,
    ];
    // The tip stops at the frame, so that it does not cover what has moved.
    const tip = length - Math.min(box.width / Math.abs(along.x), box.height / Math.abs(along.y)) / 2;
    return `M${at(0)}L${at(tip)}M${at(tip - head, head * 0.6)}L${at(tip)}L${at(tip - head, -head * 0.6)}`;
  }

  /** Takes `{ element, from, to }`, or nothing at the start of the game. */
  return function mark(move) {
    marked?.classList.remove("moved");
    marked = move?.element;
    for (const part of [start, end, arrow]) {
      part.style.display = move ? "" : "none";
    }
    if (move) {
      marked.classList.add("moved");
      start.style.transform = translation(move.from);
      end.style.transform = translation(move.to);
      arrow.setAttribute("d", arrowPath(move.from, move.to));
    }
  };
}
