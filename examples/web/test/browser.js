// Serves page/ on localhost, and opens it in a fresh headless Chromium, or in the Firefox that FIREFOX names.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { chromium, firefox } from "playwright-core";

const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
};
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

async function serve(request, response) {
  const { pathname } = new URL(request.url, "http://localhost");
  try {
    const body = await readFile(new URL(`../page${pathname}`, import.meta.url));
    response.writeHead(200, { "content-type": TYPES[extname(pathname)] }).end(body);
  } catch {
    response.writeHead(404).end();
  }
}

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? paths.find(existsSync) ?? assert.fail("set CHROMIUM to a browser");
}

/** Playwright gives each launch a new, empty profile. */
function launch() {
  if (process.env.FIREFOX) {
    return firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX });
  }
  return chromium.launch({
    executablePath: findChromium(),
    headless: true,
    args: FLAGS,
    // Chromium refuses to use its sandbox as root.
    chromiumSandbox: process.getuid?.() !== 0,
  });
}

export async function startBrowser() {
  const browser = await launch();
  const server = createServer(serve).listen(0, "127.0.0.1");
  await once(server, "listening");

  return {
    /** Runs `body(page, openTab)` with empty storage. Any error in a page fails it. */
    async visit(options, body) {
      const tabs = await browser.newContext({ viewport: { width: 900, height: 720 }, ...options });
      const errors = [];
      tabs.on("weberror", (failure) => errors.push(failure.error()));
      tabs.setDefaultTimeout(600_000);
      async function openTab() {
        const page = await tabs.newPage();
        await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
        await page.waitForSelector("[data-place]");
        return page;
      }
      try {
        await body(await openTab(), openTab);
      } finally {
        await tabs.close();
        assert.deepEqual(errors, []);
      }
    },

    async stop() {
      await browser.close();
      server.close();
    },
  };
}
