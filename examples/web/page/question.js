// Asks before something is lost. Unlike `confirm`, it lets the page hear from other tabs meanwhile.

import { byId } from "./dom.js";

/** Calls `act` if the player presses the button that says `consent`. */
export function ask(question, consent, act) {
  byId("question-text").textContent = question;
  byId("consent").textContent = consent;
  byId("consent").onclick = () => {
    dropQuestion();
    act();
  };
  byId("decline").onclick = dropQuestion;
  byId("question").showModal();
}

export const dropQuestion = () => byId("question").close();
