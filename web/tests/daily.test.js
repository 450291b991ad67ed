// The daily road, and a challenge that is sent from it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { COARSE, Phone, until } from "./phone.js";

/** How many days from today are compared with the desktop's. */
const DAYS = process.env.SWITCHBACK_DAYS ?? "7";

test("each day's road and drive are the desktop's", async (t) => {
  const phone = await Phone.start(t, { ...COARSE, viewport: { width: 320, height: 240 } });
  await phone.open();
  await phone.sees("Career");
  const days = JSON.parse(phone.desktop("daily", "--days", DAYS, "--json"));
  const dates = days.map(({ date }) => date);
  const hashes = await phone.page.evaluate((dates) => dates.map((date) => window.switchback.daily(date)), dates);
  assert.equal(hashes.length, Number(DAYS));
  assert.deepEqual(
    hashes,
    days.map(({ hash }) => hash),
  );
});

test("a streak stands in any time zone, and with the clock set back", async (t) => {
  const phone = await Phone.start(t, COARSE);
  await phone.page.addInitScript(() => {
    const now = Date.parse(new URLSearchParams(location.search).get("now") ?? "");
    if (now) Date.now = () => now;
  });
  await phone.open();
  await phone.sees("Career");
  const day = (date) => `[days.${date}]\nseconds = 70.0\non_the_day = true\n`;
  const record = `version = 1\n${["2027-03-01", "2027-03-02", "2027-03-03"].map(day).join("")}`;
  await phone.page.evaluate(async (record) => {
    const request = indexedDB.open("switchback", 1);
    await new Promise((resolve) => (request.onsuccess = resolve));
    const change = request.result.transaction("files", "readwrite");
    change.objectStore("files").put(new TextEncoder().encode(record), "records/daily.toml");
    await new Promise((resolve) => (change.oncomplete = resolve));
    request.result.close();
  }, record);
  for (const [timezoneId, now, today] of [
    ["Pacific/Kiritimati", "2027-03-04T23:30Z", /Thursday 4 March/],
    ["Pacific/Pago_Pago", "2027-03-04T00:30Z", /Thursday 4 March/],
    ["Europe/London", "2027-01-10T12:00Z", /Sunday 10 January/],
  ]) {
    await phone.devtools.send("Emulation.setTimezoneOverride", { timezoneId });
    await phone.open(`?now=${now}`);
    await phone.tap("Daily road");
    await phone.sees(today);
    await phone.sees(/Streak: 3 days/);
  }
});

test("a challenge is verified and answered through the share sheet, and a changed one is refused", async (t) => {
  const phone = await Phone.start(t, COARSE);
  await phone.page.addInitScript(() => {
    navigator.share = async ({ text }) => void Object.assign(window, { sent: text });
  });
  const replay = `${phone.home}/run.replay`;
  const strip = phone.dragStrip("Strip");
  phone.desktop("race", "--track", strip, "--mode", "time-trial", "--driver", "ace", "--record", replay);
  const link = phone.desktop("link", "make", replay);

  await phone.open(`#${link.replace(/time=\d+/, "time=1")}`);
  await phone.sees(/^This challenge does not check out/);
  await phone.page.goto("about:blank");
  await phone.open(`#${link}`);
  await phone.sees(/^Verified.*Strip is now among your tracks$/s);
  await phone.press(1, [420, 200]);
  await phone.sees("Answer");
  await phone.lift(1);
  await phone.tap("Answer");
  await phone.sees("A QR code of the link");
  await phone.look("share");
  await phone.tap("Send");
  const sent = await until(() => phone.page.evaluate(() => window.sent));
  assert.match(sent, /^You have me by/);
  assert.equal(JSON.parse(phone.desktop("link", "verify", sent, "--json")).verified, true);
});
