// Runs timeout.rs. A panic there is a trap here.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

const WASM = "../target/wasm32-unknown-unknown/release/examples/timeout.wasm";

test("a timeout gives an unknown verdict, and no panic", async () => {
  const { instance } = await WebAssembly.instantiate(
    await readFile(new URL(WASM, import.meta.url)),
  );
  assert.equal(instance.exports.main(0, 0), 0);
});
