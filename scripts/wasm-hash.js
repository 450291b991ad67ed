// Checks that the WebAssembly module that is named ends the pinned races on their hashes. With `--rollback` it
// then times a rollback of 300 ms at every 300 ms of a race in each mode.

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
const { actual, expected } = /** @type {Record<string, (race: number) => bigint>} */ (instance.exports);
for (const race of [0, 1]) {
  assert.strictEqual(actual(race), expected(race));
  console.log("WebAssembly gives", BigInt.asUintN(64, expected(race)).toString(16));
}

if (process.argv.includes("--rollback")) {
  const trial = /** @type {Record<string, (mode?: number) => number>} */ (instance.exports);
  for (const [name, mode] of Object.entries({ Circuit: 0, Sprint: 2, Survival: 3 })) {
    const times = [];
    for (trial.start_trial(mode); trial.advance_trial();) {
      const start = performance.now();
      trial.roll_back();
      times.push(performance.now() - start);
    }
    const sorted = times.sort((a, b) => a - b);
    const [median, high, worst] = [0.5, 0.99, 1].map((part) => sorted[Math.ceil(part * sorted.length) - 1].toFixed(2));
    console.log(`${name}: ${median} ms, 99% within ${high} ms, at worst ${worst} ms`);
  }
}
