// Runs the Khronos validator on each file that is named, and fails if any has an error.

import { readFile } from "node:fs/promises";
import { validateBytes } from "gltf-validator";

/**
 * @param {string} path
 * @returns {Promise<string[]>}
 */
async function errors(path) {
  const { issues } = await validateBytes(new Uint8Array(await readFile(path)));
  return issues.messages
    .filter(({ severity }) => severity === 0)
    .map(({ pointer, message }) => `${path}: ${pointer ?? ""}: ${message}`);
}

const paths = process.argv.slice(2);
let count = 0;
for (const path of paths) {
  const found = await errors(path);
  found.slice(0, 10).forEach((line) => console.error(line));
  count += found.length;
}
console.log(`${paths.length} glTF files, with ${count} errors`);
process.exitCode = paths.length > 0 && count === 0 ? 0 : 1;
