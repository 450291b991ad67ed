// Plays the ways into a first race, on a build that notes each function that runs. `cargo xtask web` gives it the
// folder of that site and one for the profiles, and leaves every other function to be fetched later.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { COARSE, Phone } from "../tests/phone.js";

const [site, profiles] = process.argv.slice(2);

/** @param {string} path */
function firstLine(path) {
  return readFileSync(path, "utf8").split("\n")[0];
}

/**
 * @param {string} name
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {(phone: Phone) => Promise<void>} play
 */
async function profile(name, options, play) {
  /** @type {(() => Promise<void>)[]} */
  const endings = [];
  const phone = await Phone.start({ after: (end) => endings.push(end) }, { ...COARSE, ...options });
  try {
    phone.files = (path) => readFileSync(join(site, path));
    await phone.page.addInitScript(() => {
      const [realFetch, { instantiate }] = [fetch, WebAssembly];
      WebAssembly.instantiate = async (...given) => {
        const made = await instantiate(...given);
        if (made.exports?.__write_profile) window.program = made.exports;
        return made;
      };
      // The page must act as it does while the rest of a split program has not come.
      WebAssembly.Module.imports = () => [{ module: "placeholder", name: "0" }];
      window.fetch = (...given) =>
        String(given[0]).endsWith("rest.wasm") ? new Promise(() => {}) : realFetch(...given);
    });
    await play(phone);
    const bytes = await phone.page.evaluate(() => {
      const { __write_profile: write, __wbindgen_malloc: allocate, memory } = window.program;
      const size = write(0, 0);
      const start = allocate(size, 8);
      write(start, size);
      return new Uint8Array(memory.buffer.slice(start, start + size));
    });
    writeFileSync(join(profiles, name), bytes);
  } finally {
    for (const end of endings) await end();
  }
}

await profile("title", {}, async (phone) => {
  await phone.open();
  await phone.wait(2);
  await phone.tap("Garage", /^Next up/, "Back", /^Next up/, "Race");
  for (let beat = 0; beat < 10; beat++) {
    await phone.rest([600, 200], 1.3);
  }
  await phone.page.setViewportSize({ width: 390, height: 844 });
  await phone.tap("Pause", "Resume");
  await phone.back();
});

// A plain link to a stock track with a fork and hazards, which is raced against rivals.
await profile("link", {}, async (phone) => {
  await phone.open(`#${firstLine("web/profile/castle.code")}`);
  await phone.rest([600, 200], 8);
});

await profile("challenge", { hasTouch: false, isMobile: false, locale: "ja" }, async (phone) => {
  await phone.open(`#${firstLine("tests/fixtures/v4/challenges.txt")}`);
  await phone.page.mouse.click(400, 200);
  await phone.page.keyboard.down("j");
  await phone.wait(6);
  await phone.page.keyboard.press("Escape");
  await phone.wait(0.5);
});

await profile("own-track", { locale: "ru" }, async (phone) => {
  await phone.open(`#${firstLine("tests/fixtures/v2/track.code")}`);
  await phone.rest([600, 200], 8);
});
