import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startBrowser } from "./browser.js";
import * as player from "./player.js";

const browser = await startBrowser();
after(browser.stop);

const focused = (page) => page.evaluate(() => document.activeElement.id);

test("a card is dragged, and a refused move says why", () =>
  browser.visit({}, async (page) => {
    await player.choose(page, "Deal 2");
    const start = await player.table(page);
    const offered = await player.offeredMoves(page);
    const [from] = offered[0];
    const isRefused = (to) => to !== from && !offered.some((move) => `${move}` === `${from},${to}`);
    const wrong = ["pile 0", "pile 1", "pile 2", "pile 3"].find(isRefused);
    for (const attempt of [player.drag, player.move]) {
      await attempt(page, [from, wrong]);
      assert.match(await player.advice(page), /not allowed: the \w+ of \w+ does not build on the/);
      assert.deepEqual(await player.table(page), start);
      await page.keyboard.press("Escape");
    }
    await player.drag(page, offered[0]);
    const dragged = await player.table(page);
    assert.notDeepEqual(dragged, start);
    await page.click("#undo");
    assert.equal(await focused(page), "undo");
    await player.move(page, offered[0]);
    assert.deepEqual(await player.table(page), dragged);
  }));

test("a win is marked and keeps its text, and the last one ends the pack", () =>
  browser.visit({}, async (page) => {
    await page.evaluate(() => {
      for (let level = 3; level <= 30; level++) localStorage.setItem(`lonehand/won/Level ${level}`, "yes");
    });
    await player.reload(page);
    await player.drag(page, await player.askForHint(page));
    await player.winByHints(page);
    await player.move(page, ["a1", "b2"]);
    assert.equal(await player.advice(page), "That took 3 moves.");
    await page.click("#next");
    assert.equal(await focused(page), "hint");
    await player.winByHints(page);
    await player.reload(page);
    assert.match(await player.advice(page), /You have won all of Solitaire Chess!$/);
    assert.equal(await page.textContent("option"), "Level 1 ✓");
    assert.equal(await page.textContent("#next"), "Play Forty Thieves");
    await player.screenshot(page, "pack-won");
  }));

test("Hint says what to do in a lost game", () =>
  browser.visit({}, async (page) => {
    await player.choose(page, "Level 25");
    await player.playLosingMove(page);
    await page.click("#hint");
    assert.equal(await player.advice(page), "No move wins from here. Undo 1 move to get back to a win.");
  }));

test("a page without WebAssembly says what to do", () =>
  browser.visit({}, async (page) => {
    await page.addInitScript(() => delete globalThis.WebAssembly);
    await page.reload();
    await page.getByText("The game could not be loaded.").waitFor();
    assert.match(await player.advice(page), /allows WebAssembly, and reload/);
  }));
