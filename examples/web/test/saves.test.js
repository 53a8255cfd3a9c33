import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { startBrowser } from "./browser.js";
import * as player from "./player.js";

const browser = await startBrowser();
after(browser.stop);

const read = (page, title) => page.evaluate((key) => localStorage[key], `lonehand/${title}`);
const write = (page, title, text) =>
  page.evaluate(([key, text]) => localStorage.setItem(key, text), [`lonehand/${title}`, text]);
const warning = async (page) =>
  (await page.isVisible("#saving")) ? page.textContent("#saving-text") : null;
const question = async (page) =>
  (await page.isVisible("#question")) ? page.textContent("#question-text") : null;
const untilAdvice = (page, text) => page.locator("#advice", { hasText: text }).waitFor();

async function fillStorage(page) {
  await page.evaluate(() => {
    localStorage.filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler += "x".repeat(size);
      } catch {
        // Half as much may still fit.
      }
    }
  });
}

async function playLongGame(page) {
  await player.choose(page, "Deal 2");
  await player.followHints(page, 40);
  return player.table(page);
}

/** Makes a move that is not the one at hand in the known win. */
async function leaveTheWin(page) {
  const [from] = await player.askForHint(page);
  await player.move(page, from === "stock" ? (await player.offeredMoves(page))[0] : ["stock"]);
}

for (const [title, file, played] of [
  ["Level 9", "level-9.json", "1 move played."],
  ["Deal 2", "deal-2.json", "39 moves played."],
]) {
  test(`a game of ${title} that release 0.2.0 saved goes on`, () =>
    browser.visit({}, async (page) => {
      const saved = await readFile(new URL(`released/${file}`, import.meta.url), "utf8");
      await write(page, title, saved);
      await write(page, "open", title);
      await player.reload(page);
      assert.equal(await player.advice(page), played);
      await page.click("#redo");
      assert.equal(await warning(page), null);
      assert.notEqual(await read(page, title), saved);
    }));
}

test("a second tab follows the first, and its move adds to the game", () =>
  browser.visit({}, async (first, openTab) => {
    await player.choose(first, "Deal 2");
    const second = await openTab();
    await playLongGame(first);
    await second.waitForFunction(
      () => JSON.parse(localStorage["lonehand/Deal 2"] ?? "{}").moves?.length === 40,
    );
    await untilAdvice(second, "another tab");
    await player.followHints(second, 1);
    await untilAdvice(first, "another tab");
    assert.deepEqual(await player.table(first), await player.table(second));
    await player.reload(first);
    assert.equal(await player.advice(first), "41 moves played.");
  }));

test("a tab that missed the news catches up instead of moving", () =>
  browser.visit({}, async (page) => {
    const table = await playLongGame(page);
    const saved = await read(page, "Deal 2");
    await page.evaluate(() => localStorage.removeItem("lonehand/Deal 2"));
    await player.reload(page);
    // A page is not told of its own writes.
    await write(page, "Deal 2", saved);
    await player.turnCards(page, 1);
    assert.deepEqual(await player.table(page), table);
    assert.equal(await read(page, "Deal 2"), saved);
  }));

test("a move after Restart asks before it discards the game", () =>
  browser.visit({}, async (page) => {
    const table = await playLongGame(page);
    await page.click("#restart");
    await player.reload(page);
    const start = await player.table(page);
    await leaveTheWin(page);
    assert.match(await question(page), /discards the 40 moves/);
    await player.screenshot(page, "question");

    // Keys do not reach the game, and Enter is the safe answer.
    await page.keyboard.press("r");
    await page.keyboard.press("Enter");
    assert.equal(await question(page), null);
    assert.deepEqual(await player.table(page), start);
    for (let count = 0; count < 40; count++) await page.keyboard.press("r");
    assert.deepEqual(await player.table(page), table);

    await page.click("#restart");
    await leaveTheWin(page);
    await page.click("#consent");
    assert.notDeepEqual(await player.table(page), start);
    assert.ok(await page.isDisabled("#redo"));
  }));

for (const [undone, asks] of [
  [3, false],
  [4, true],
]) {
  test(`a new move after ${undone} undone ones ${asks ? "asks" : "does not ask"}`, () =>
    browser.visit({}, async (page) => {
      await player.choose(page, "Deal 2");
      await player.followHints(page, 1 + undone);
      for (let count = 0; count < undone; count++) await page.keyboard.press("u");
      await leaveTheWin(page);
      assert.equal((await question(page)) !== null, asks);
    }));
}

test("a question lapses when another tab goes on", () =>
  browser.visit({}, async (first, openTab) => {
    await player.choose(first, "Deal 2");
    await player.followHints(first, 5);
    await first.click("#restart");
    await leaveTheWin(first);
    assert.notEqual(await question(first), null);
    await (await openTab()).click("#redo");
    await untilAdvice(first, "another tab");
    assert.equal(await question(first), null);
  }));

test("a failed save is shown, and the game is held until it can be saved", () =>
  browser.visit({}, async (page) => {
    await fillStorage(page);
    await player.choose(page, "Deal 2");
    await player.followHints(page, 2);
    assert.match(await warning(page), /could not be saved/);

    await player.choose(page, "Level 1");
    const asked = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    assert.equal((await asked).type(), "beforeunload");
    await (await asked).dismiss();
    await player.choose(page, "Deal 2");
    assert.equal(await player.advice(page), "2 moves played.");

    await page.evaluate(() => localStorage.removeItem("filler"));
    await player.followHints(page, 1);
    assert.equal(await warning(page), null);
    assert.equal(JSON.parse(await read(page, "Deal 2")).moves.length, 3);
  }));

test("an unsaved game and another tab's saved one are both kept", () =>
  browser.visit({}, async (first, openTab) => {
    await player.choose(first, "Deal 2");
    await fillStorage(first);
    await player.followHints(first, 5);
    const second = await openTab();
    await second.evaluate(() => localStorage.removeItem("filler"));
    await player.followHints(second, 1);
    await first.locator("#overwrite").waitFor();
    await player.followHints(first, 1);
    assert.equal(await player.advice(first), "6 moves played.");
    assert.equal(JSON.parse(await read(first, "Deal 2")).moves.length, 1);
  }));

for (const title of ["Level 9", "Deal 2"]) {
  test(`a damaged save of ${title} is kept until the player replaces it`, () =>
    browser.visit({}, async (page) => {
      await player.followHints(page, 1);
      const ofAnotherPuzzle = await read(page, "Level 1");
      await player.choose(page, title);
      const start = await player.table(page);
      await player.followHints(page, 2);
      const saved = await read(page, title);
      const cut = saved.slice(0, -20);
      const altered = saved.replace('"size":4', '"size":4000').replace("stock", "sock");
      for (const damaged of ["", "\0{[", cut, `${saved}?`, altered, ofAnotherPuzzle]) {
        await write(page, title, damaged);
        await player.reload(page);
        assert.deepEqual(await player.table(page), start);
        assert.match(await warning(page), /could not be read/);
        await player.followHints(page, 1);
        assert.equal(await read(page, title), damaged);
      }
      await player.screenshot(page, "not-saved");
      await page.click("#overwrite");
      await page.click("#consent");
      assert.equal(await warning(page), null);
      await player.reload(page);
      assert.equal(await player.advice(page), "1 move played.");
    }));
}

test("the game is played without storage", () =>
  browser.visit({}, async (page) => {
    await page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("refused", "SecurityError");
        },
      });
    });
    await player.reload(page);
    await player.winByHints(page);
    assert.match(await warning(page), /could not be saved/);
  }));
