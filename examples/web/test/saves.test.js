import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startBrowser } from "./browser.js";
import * as player from "./player.js";

const browser = await startBrowser();
after(browser.stop);

const read = (page, title) => page.evaluate((key) => localStorage[key], `lonehand/${title}`);
const write = (page, title, text) =>
  page.evaluate(([key, text]) => localStorage.setItem(key, text), [`lonehand/${title}`, text]);

for (const title of ["Level 9", "Deal 2"]) {
  test(`a damaged save of ${title} starts it afresh, and says so`, () =>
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
        assert.match(await player.advice(page), /could not be read/);
      }
      await player.followHints(page, 1);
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
  }));
