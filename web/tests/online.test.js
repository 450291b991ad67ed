// Rooms and phone buttons, on the program's own server.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { promisify } from "node:util";
import { COARSE, Phone, PROGRAM, until } from "./phone.js";
import { serve, visit } from "./server.js";

/** Two browsers share the machine with a race that does not wait for them, so each draws very little. */
const TINY = { deviceScaleFactor: 0.25 };

test("two pages and a native client race to one hash, and the server's replay verifies", async (t) => {
  const server = await serve();
  const [first, second] = [await visit(t, server, TINY), await visit(t, server, TINY)];
  const options = ["--players", "3", "--cars", "4", "--laps", "1", "--json"];
  const { code, link } = JSON.parse(first.desktop("room", "new", "--server", server.address, ...options));
  for (const phone of [first, second]) {
    await phone.open(`#room=${code}`);
    await phone.sees("It starts when 3 have joined.");
  }
  const native = promisify(execFile)(PROGRAM, ["room", "join", link, "--name", "Native", "--json"], {
    env: { ...process.env, SWITCHBACK_HOME: first.home },
  });
  for (const phone of [first, second]) {
    await phone.sees(/km\/h$/);
    await phone.press(1, [420, 200]);
  }
  for (const phone of [first, second]) {
    await until(async () => (await phone.speed()) > 60 && !(await phone.find(/^A rival is driving/).count()));
  }
  const result = JSON.parse((await native).stdout);
  const replay = Buffer.from(await (await fetch(`${server.address}rooms/${code}/replay`)).arrayBuffer());
  writeFileSync(`${first.home}/server.replay`, replay);
  first.desktop("replay", "verify", `${first.home}/server.replay`);
  const hashOf = (phone, bytes) =>
    phone.page.evaluate((bytes) => window.switchback.verify(Uint8Array.from(bytes)), [...bytes]);
  assert.equal(await hashOf(first, replay), result.hash);
  for (const phone of [first, second]) {
    await phone.lift(1);
    await phone.sees(/Native/);
    await phone.tap("Watch replay");
    const own = readFileSync(await phone.download("Export"));
    assert.equal(await hashOf(phone, own), result.hash);
  }
  assert.equal(result.cars.filter((car) => car.driver === "remote" && car.finished).length, 2);
  assert.deepEqual([result.net.desyncs, await server.metric("desyncs_total")], [0, 0]);
});

test("a room takes two taps, outlasts a reload, and tells a tab that another has its seat", async (t) => {
  const phone = await visit(t, await serve(), COARSE);
  await phone.open();
  await phone.tap("Online", "Make a room");
  await phone.sees(/^Player 1: Host/);
  await phone.tap("Invite");
  const link = await until(
    async () => (await phone.page.evaluate(() => navigator.clipboard.readText())).match(/http\S+/)?.[0],
  );
  await phone.look("invite");
  await phone.back();
  await phone.page.reload();
  await phone.sees(/^Player 1: Host/);
  await phone.look("room");

  const other = await phone.newTab();
  await other.open(link.slice(phone.address.length));
  await other.sees(/^Player 1: Host/);
  await phone.page.bringToFront();
  await phone.sees(/^You joined this room in another tab/);
});

test("a site on a static host is pointed at a server by a link, if that server allows it", async (t) => {
  const phone = await Phone.start(t, COARSE);
  const server = await serve("--allow-origin", phone.address);
  const { code } = JSON.parse(phone.desktop("room", "new", "--server", server.address, "--players", "2", "--json"));
  await phone.open(`#room=${code}&server=${encodeURIComponent(server.address)}`);
  await phone.sees("It starts when 2 have joined.");
  await phone.back();
  await phone.sees("Career");
  await phone.page.reload();
  await phone.sees("Career");
});

test("a phone that opens the screen's code is a button that moves its car", async (t) => {
  const server = await serve();
  const [screen, phone] = [
    await visit(t, server, COARSE),
    await visit(t, server, { viewport: { width: 390, height: 844 } }),
  ];
  await screen.open();
  await screen.tap("Party", "Phones");
  const link = (await screen.find(/becomes a button/).textContent()).match(/http\S+/)[0];
  await phone.page.addInitScript(() => (navigator.vibrate = (length) => (window.buzzes ??= []).push(length) > 0));
  await phone.page.goto(link);
  await screen.sees("Seat 1: Phone 1");
  await phone.page.getByText("Player 1").waitFor();
  assert.equal(
    await phone.page.locator("button").evaluate((own) => getComputedStyle(own).backgroundColor),
    "rgb(242, 61, 43)",
  );
  await phone.page.reload();
  await phone.page.getByText("Player 1").waitFor();
  await screen.look("seats");
  await phone.look("button");

  await screen.tap("Done", "Race");
  await screen.sees(/km\/h$/);
  assert.equal(await screen.speed(), 0);
  await phone.tap([200, 400]);
  await phone.press(1, [200, 400]);
  await until(async () => (await screen.speed()) > 40);
  await phone.lift(1);
  assert((await phone.page.evaluate(() => window.buzzes)).some((length) => length > 100));
});
