// A link from a friend whose game is newer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { COARSE, Phone } from "./phone.js";

const NEXT = "0123456789abcdef";
/** The first release's `seed.code`, with its generator's version raised to 7. */
const SEED_OF_GENERATOR_7 = "sb1T_tmVZhhSesIACHkbh0";
const REFUSAL = /needs a newer Switchback, and none could be fetched/;

/**
 * Makes a build read codes of version 3, by passing them on as version 1.
 * @param {string} path
 * @param {Buffer | string} bytes
 */
function readingVersion3(path, bytes) {
  const takesLink = /export function (isTooNew|follow)\(link\) {/g;
  return path.endsWith("/game.js") ? String(bytes).replace(takesLink, '$& link = link.replace("sb3", "sb1");') : bytes;
}

test("a link that is too new stays in the address until an update can open it, with one reload for each", async (t) => {
  const phone = await Phone.start(t, COARSE);
  const link = `#${phone.dragStrip("Future").replace("sb1", "sb3")}&time=99.5&laps=1`;
  let loads = 0;
  phone.page.on("domcontentloaded", () => (loads += Number(phone.page.url().startsWith(phone.address))));
  const state = async () => [loads, new URL(phone.page.url()).hash, ...(await phone.builds())];
  await phone.open();
  await phone.page.evaluate(() => navigator.serviceWorker.ready);
  const [old] = await phone.builds();

  await phone.page.evaluate((link) => (location.hash = link), link);
  await phone.sees(REFUSAL);
  assert.deepEqual(await state(), [1, link, old], "there is no newer build");
  await phone.look("too-new");

  const files = phone.files;
  phone.files = () => assert.fail("the host is down");
  await phone.page.reload();
  await phone.sees(REFUSAL);
  assert.deepEqual(await state(), [2, link, old], "there is no host");
  phone.files = files;

  phone.publish("fedcba9876543210");
  await Promise.all([
    phone.page.waitForEvent("load"),
    phone.page.touchscreen.tap(...(await phone.middle("Try again"))),
  ]);
  await phone.sees(REFUSAL);
  assert.deepEqual(await state(), [3, link, "fedcba9876543210"], "the newer build is not new enough");

  // The update comes only once the old page is on its way, so that the browser cannot have found it by itself.
  await phone.page.goto("about:blank");
  await phone.page.goto(phone.address + link, { waitUntil: "commit" });
  phone.publish(NEXT, readingVersion3);
  await phone.sees("To beat 1:39.50");
  assert.deepEqual(await state(), [5, "", NEXT]);
  // The host that was down is all that may have been complained of.
  phone.errors = phone.errors.filter((error) => !/404/.test(error));
});

test("a new mode or a new generator is too new as well, with no service worker and in the pseudo-locale", async (t) => {
  const phone = await Phone.start(t, { ...COARSE, serviceWorkers: "block" });
  for (const link of [`#${phone.dragStrip("Future")}&laps=1&mode=hovercraft`, `#${SEED_OF_GENERATOR_7}`]) {
    await phone.open(link);
    await phone.sees(REFUSAL);
    assert.equal(new URL(phone.page.url()).hash, link);
  }
  await phone.open(`?language=en-XA#${SEED_OF_GENERATOR_7}`);
  await phone.sees(/^Ţĥí+š ļí+ñķ/);
  assert.doesNotMatch(await phone.page.locator("#mirror").textContent(), /[a-z]/);
  await phone.look("pseudo");
});
