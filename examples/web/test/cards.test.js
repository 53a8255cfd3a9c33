import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startBrowser } from "./browser.js";
import * as player from "./player.js";

const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

const browser = await startBrowser();
after(browser.stop);

test("a deal is won by hints, after a detour, an undo and a reload", () =>
  browser.visit({}, async (page) => {
    await player.choose(page, "Deal 2");
    await player.turnCards(page, 12);
    await player.followHints(page, 50);

    const before = await player.table(page);
    await player.followHints(page, 1);
    const later = await player.table(page);
    assert.notDeepEqual(later, before);
    await page.click("#undo");
    await player.reload(page);
    assert.deepEqual(await player.table(page), before);
    await page.click("#redo");
    assert.deepEqual(await player.table(page), later);
    await player.askForHint(page);
    await player.screenshot(page, "cards");

    await page.click("#hint");
    assert.equal(await player.advice(page), "64 moves played.");
    await player.winByHints(page);
    assert.equal(await page.locator(".foundations .corner", { hasText: "K" }).count(), 8);
  }));

test("a lost deal says how far to undo", () =>
  browser.visit(PHONE, async (page) => {
    await player.choose(page, "Deal 2");
    await player.turnCards(page, 64);
    await page.waitForSelector("#status.lost");
    await player.screenshot(page, "cards-lost");
    await page.click("#rewind");
    assert.equal(await player.verdict(page), "Winnable.");
  }));

test("input is handled while a hint is being worked out", (context) =>
  browser.visit({}, async (page) => {
    await page.evaluate(timeSlices);
    // The search cannot decide this position, so it runs to its limit.
    await player.choose(page, "Deal 7");
    await player.turnCards(page, 12);
    await page.click("#hint");
    assert.notDeepEqual(await player.offeredMoves(page), []);
    assert.equal(await player.verdict(page), "Not known.");
    assert.match(await player.advice(page), /^Looking for a win/);

    await player.settle(page);
    assert.equal(await player.advice(page), "The search found no hint. Undo 10 moves to get back to a win.");
    await page.click("#rewind");
    assert.equal(await player.verdict(page), "Winnable.");

    const slices = await page.evaluate(() => window.slices.sort((a, b) => a - b));
    const at = (share) => `${slices[Math.floor(share * (slices.length - 1))].toFixed(1)} ms`;
    context.diagnostic(`${slices.length} slices: median ${at(0.5)}, longest ${at(1)}`);
  }));

test("a phone shows the whole table, and taps move cards", () =>
  browser.visit({ ...PHONE, colorScheme: "dark" }, async (page) => {
    await player.choose(page, "Deal 2");
    for (let played = 0; played < 30; played++) {
      const [from, to] = await player.askForHint(page);
      await player.place(page, from).tap();
      // A second tap sends a card home.
      if (from !== "stock") await player.place(page, to === "foundation" ? from : to).tap();
    }
    assert.equal(await player.advice(page), "30 moves played.");
    assert.equal(
      await page.evaluate(() => document.documentElement.scrollWidth),
      PHONE.viewport.width,
    );
    await player.askForHint(page);
    await player.screenshot(page, "cards-phone");
  }));

/** Runs in the page, and notes how long each call of `think` takes. */
async function timeSlices() {
  const { Game } = await import("./wasm/lonehand_web.js");
  const think = Game.prototype.think;
  window.slices = [];
  Game.prototype.think = function (steps) {
    const start = performance.now();
    const busy = think.call(this, steps);
    window.slices.push(performance.now() - start);
    return busy;
  };
}
