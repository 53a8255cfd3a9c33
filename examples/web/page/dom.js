// Making and finding elements.

export const byId = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** A button for a place that moves start or end on, under Lonehand's name for it. */
export function placeButton(place, className, label, ...children) {
  const button = element("button", className, ...children);
  button.dataset.place = place;
  button.setAttribute("aria-label", label);
  return button;
}

export const placeButtons = () => [...document.querySelectorAll("[data-place]")];
