// What a player sees and does. Nothing here reaches into the game.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";

export const place = (page, name) => page.locator(`[data-place="${name}"]`);
export const verdict = (page) => page.textContent("#verdict");
export const advice = (page) => page.textContent("#advice");
export const choose = (page, title) => page.selectOption("#puzzles", { value: title });
export const settle = (page) => page.waitForSelector("#status:not(.thinking)");

/** Every place with what lies there, as a screen reader is told. */
export function table(page) {
  return page.$$eval("[data-place]", (places) => places.map((button) => button.ariaLabel));
}

export async function reload(page) {
  await page.reload();
  await page.waitForSelector("[data-place]");
}

/** A real click at the element's middle, without Playwright's wait of two frames. */
async function click(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

export async function move(page, [from, to]) {
  await click(page, `[data-place="${from}"]`);
  if (from !== "stock") await click(page, `[data-place="${to}"]`);
}

export async function drag(page, [from, to]) {
  await place(page, from).hover();
  await page.mouse.down();
  const { x, y, width, height } = await place(page, to).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 3 });
  await page.mouse.up();
}

export async function askForHint(page) {
  await click(page, "#hint");
  const from = await page.getAttribute(".hint-from", "data-place");
  const to = await page.getAttribute(".hint-to", "data-place");
  return [from, to];
}

export async function followHints(page, most) {
  for (let played = 0; played < most && (await verdict(page)) !== "Won!"; played++) {
    await move(page, await askForHint(page));
  }
}

export async function winByHints(page) {
  await followHints(page, 1000);
  assert.equal(await verdict(page), "Won!");
}

export function screenshot(page, name) {
  const path = fileURLToPath(new URL(`screenshots/${name}.png`, import.meta.url));
  return page.screenshot({ path, fullPage: true });
}

/** The moves that the page offers, found by picking up each thing in turn. */
export async function offeredMoves(page) {
  const names = (selector) => page.$$eval(selector, (all) => all.map((one) => one.dataset.place));
  const moves = [];
  for (const from of await names("[data-place]:not([data-place=stock])")) {
    await click(page, `[data-place="${from}"]`);
    for (const to of await names(".target")) moves.push([from, to]);
    await page.keyboard.press("Escape");
  }
  return moves;
}

export async function playLosingMove(page) {
  for (const offered of await offeredMoves(page)) {
    await move(page, offered);
    await settle(page);
    if ((await verdict(page)) === "Lost.") return;
    await page.click("#undo");
  }
  assert.fail("no move loses");
}

export async function turnCards(page, count) {
  for (let turned = 0; turned < count; turned++) await move(page, ["stock", "waste"]);
}
