// Checks that the WebAssembly module that is named ends the pinned race on the pinned hash.

import assert from "node:assert";
import { readFile } from "node:fs/promises";

const module = await WebAssembly.compile(await readFile(process.argv[2]));
// Built with the site's features, it names some of wasm-bindgen's glue. A race must call none of it.
/** @type {Record<string, Record<string, () => never>>} */
const imports = {};
for (const { module: from, name } of WebAssembly.Module.imports(module)) {
  (imports[from] ??= {})[name] = () => assert.fail(`the race called ${name}`);
}
const instance = await WebAssembly.instantiate(module, imports);
const { actual, expected } = /** @type {Record<string, () => bigint>} */ (instance.exports);
assert.strictEqual(actual(), expected());
console.log("WebAssembly gives", BigInt.asUintN(64, expected()).toString(16));
