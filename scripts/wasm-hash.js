// Checks that the WebAssembly module that is named ends the pinned race on the pinned hash.

import assert from "node:assert";
import { readFile } from "node:fs/promises";

const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]));
const { actual, expected } = /** @type {Record<string, () => bigint>} */ (instance.exports);
assert.strictEqual(actual(), expected());
console.log("WebAssembly gives", BigInt.asUintN(64, expected()).toString(16));
