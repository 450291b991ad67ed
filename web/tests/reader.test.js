// What a screen reader is given: the elements that lie over the game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { COARSE, Phone, until } from "./phone.js";

test("a screen reader keeps its place when labels come and go before it, its value changes, or the phone turns", async (t) => {
  const phone = await Phone.start(t, { ...COARSE, serviceWorkers: "block" });
  await phone.open();
  await phone.tap("Editor");
  await phone.draw();
  await phone.tap([250, 270]);
  await phone.sees(/^Gold /);
  const before = await phone.labels();
  const [hazard, width] = await Promise.all(["Hazard", "Width: 12 m"].map((what) => phone.find(what).elementHandle()));
  const history = await hazard.evaluateHandle((element) => {
    const history = { words: new Set(), removed: [] };
    new MutationObserver((changes) => {
      history.words.add(element.textContent);
      const removed = changes.flatMap(({ removedNodes }) => [...removedNodes]);
      history.removed.push(...removed.filter((node) => node instanceof Element).map((node) => node.textContent));
    }).observe(element.parentElement, { childList: true, subtree: true });
    return history;
  });

  // An edit takes the medal times away, until the rival has driven the track again.
  await phone.find("Width up").dispatchEvent("click");
  await phone.sees("Width: 13 m");
  await until(() => history.evaluate(({ removed }) => removed.length));
  await phone.sees(/^Gold /);
  const { words, removed } = await history.evaluate(({ words, removed }) => ({ words: [...words], removed }));
  assert.deepEqual(words, ["Hazard"]);
  assert.equal(await width.textContent(), "Width: 13 m");
  const withoutValues = (/** @type {string[]} */ labels) => labels.map((label) => label.replace(/ [\d:.]+/, ""));
  assert.deepEqual(withoutValues(removed), ["Ace", "Gold", "Silver", "Bronze"]);
  assert.deepEqual(withoutValues(await phone.labels()), withoutValues(before));

  await phone.page.setViewportSize({ width: 390, height: 844 });
  await until(async () => (await phone.middle("Hazard"))[1] > 390);
  assert.deepEqual([await hazard.textContent(), await width.textContent()], ["Hazard", "Width: 13 m"]);
  await hazard.dispatchEvent("click");
  await phone.sees("Cones");
  assert(!(await phone.labels()).includes("Hazard"));
});
