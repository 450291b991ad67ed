// Languages other than English, which are fetched when they are wanted.

import assert from "node:assert/strict";
import { test } from "node:test";
import { COARSE, Phone, until } from "./phone.js";

test("the browser's language words the cover and the game, is the only one fetched, and is there offline", async (t) => {
  const phone = await Phone.start(t, { ...COARSE, locale: "de-AT" });
  const [files, fetched] = [phone.files, []];
  phone.files = (path) => (fetched.push(path.split("/").pop()), files(path));
  await phone.open();
  await phone.sees("Einzelrennen");
  assert.equal(await phone.page.locator("#cover button").textContent(), "Noch mal");
  await phone.sees(/offline/i);
  assert.deepEqual(
    fetched.filter((name) => name.endsWith(".ftl")),
    ["de.ftl"],
  );
  phone.unplug();
  await phone.open();
  await phone.sees("Einzelrennen");
});

test("a language that is picked and cannot be fetched is named, and is shown once it comes", async (t) => {
  const phone = await Phone.start(t, { ...COARSE, serviceWorkers: "block" });
  const files = phone.files;
  phone.files = (path) => (path.endsWith("de.ftl") ? "<!doctype html>" : files(path));
  await phone.open();
  await phone.tap("Settings", "Picture", "Language: System", "Language: English");
  await phone.sees(/^Deutsch could not be fetched/);
  phone.files = files;
  await phone.sees("Sprache: Deutsch");
  assert.equal(await phone.page.getAttribute("html", "lang"), "de");
  await until(async () => String((await phone.stored())["settings.toml"]).includes('language = "de"'));
  await phone.open();
  await phone.sees("Einzelrennen");
});
