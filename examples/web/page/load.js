// Loads the WebAssembly, and then the page. If that fails, it says what to do.

import { byId } from "./dom.js";

async function load() {
  try {
    const wasm = await import("./wasm/lonehand_web.js");
    await wasm.default();
  } catch (error) {
    byId("verdict").textContent = "The game could not be loaded.";
    byId("advice").textContent =
      "Check your connection and that the browser allows WebAssembly, and reload. " +
      `If this is your own copy, run its \`build\` script first. (${error.message})`;
    return;
  }
  await import("./main.js");
}

await load();
