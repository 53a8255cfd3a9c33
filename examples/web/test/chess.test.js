import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startBrowser } from "./browser.js";
import * as player from "./player.js";

const browser = await startBrowser();
after(browser.stop);

test("a level is lost, reloaded, undone as advised, and won by hints", () =>
  browser.visit({}, async (page) => {
    await player.choose(page, "Level 25");
    await player.followHints(page, 1);
    const winnable = await player.table(page);
    await player.playLosingMove(page);
    await player.move(page, (await player.offeredMoves(page))[0]);
    const lost = await player.table(page);

    await player.reload(page);
    await player.settle(page);
    assert.deepEqual(await player.table(page), lost);
    assert.equal(await player.verdict(page), "Lost.");
    assert.equal(await page.textContent("#rewind"), "Undo 2 moves");
    await player.screenshot(page, "chess-lost");

    await page.click("#rewind");
    assert.deepEqual(await player.table(page), winnable);
    await page.click("#redo");
    await player.settle(page);
    assert.equal(await player.verdict(page), "Lost.");
    await page.click("#undo");
    await player.winByHints(page);
    assert.equal(await player.advice(page), "That took 5 moves.");

    await page.click("#next");
    assert.equal(await page.inputValue("#puzzles"), "Level 26");
  }));

test("a level is won with the keyboard alone", () =>
  browser.visit({ colorScheme: "dark" }, async (page) => {
    const focused = () => page.evaluate(() => document.activeElement.dataset.place);
    async function pick(square) {
      const press = async (key) => page.keyboard.press(key);
      for (let step = 0; step < 3; step++) {
        const [file, rank] = await focused();
        if (file !== square[0]) await press(file < square[0] ? "ArrowRight" : "ArrowLeft");
        if (rank !== square[1]) await press(rank < square[1] ? "ArrowUp" : "ArrowDown");
      }
      await press("Enter");
    }

    const start = await player.table(page);
    await page.keyboard.press("ArrowDown");
    for (let played = 0; played < 3; played++) {
      await page.keyboard.press("h");
      await pick(await page.getAttribute(".hint-from", "data-place"));
      if (played === 0) await player.screenshot(page, "chess-dark");
      await pick(await page.getAttribute(".hint-to", "data-place"));
    }
    assert.equal(await player.verdict(page), "Won!");

    for (const key of "uuu") await page.keyboard.press(key);
    assert.deepEqual(await player.table(page), start);
    for (const key of "rrr") await page.keyboard.press(key);
    assert.equal(await player.verdict(page), "Won!");
  }));
