// Leaderboards and the gallery, on the program's own server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { COARSE, Phone, until } from "./phone.js";
import { serve, visit } from "./server.js";

/**
 * @param {Phone} phone
 * @param {string} caption
 * @param {string} text
 */
async function type(phone, caption, text) {
  await phone.tap(caption);
  await phone.page.keyboard.insertText(text);
  await phone.frames();
}

/**
 * Holds the button until the results.
 * @param {Phone} phone
 */
async function race(phone) {
  await phone.sees(/km\/h$/);
  await phone.press(1, [420, 200]);
  await phone.sees("Race again");
  await phone.lift(1);
}

test("one page publishes a track and a time, and another finds it, races the ghost and is on its board", async (t) => {
  const server = await serve();
  const maker = await visit(t, server, COARSE);
  const sent = [];
  maker.context.on("request", (request) => request.url().includes("/api/") && sent.push(request.url()));
  await maker.open();
  await maker.tap("Editor");
  await maker.draw();
  await maker.tap("Drive");
  await race(maker);
  await maker.tap("Publish");
  await type(maker, "The track's name", "<i>Ring</i>");
  await maker.tap("Publish it");
  await type(maker, "Your name", "Ada");
  assert.deepEqual(sent, []);
  await maker.tap("I agree");
  await maker.sees(/^This track is in the gallery/);
  await maker.look("published");
  const link = await until(() => maker.page.evaluate(() => navigator.clipboard.readText()));
  const [{ code }] = JSON.parse(maker.desktop("track", "browse", "--server", server.address, "--json"));
  const board = () =>
    JSON.parse(maker.desktop("board", "show", "--server", server.address, "--track", code, "--laps", "1", "--json"));
  await until(() => board().length === 1);

  // The link's own page leads into the game.
  await maker.page.goto(link);
  assert.equal(await maker.page.locator("h1").textContent(), "<i>Ring</i>");
  await until(() => maker.page.locator("img").evaluate((map) => map.naturalWidth === 1200));
  await maker.look("preview");
  await maker.page.getByText("Race it").tap();
  await maker.sees("Withdraw");
  await maker.page.goto("about:blank");

  const friend = await visit(t, server, COARSE);
  await friend.open();
  await friend.tap("Online", "Gallery");
  await type(friend, "Search names and makers", "ring");
  await friend.tap(/^<i>Ring<\/i>: Ada/, "Leaderboard", "Join in");
  await type(friend, "Your name", "Bob");
  await friend.tap("I agree", /^Race the ghost: Ada/);
  await friend.wait(1.5);
  await friend.look("ghost");
  await race(friend);
  await friend.sees(/^Leaderboard: \w+ of 2/);
  await friend.look("rank");
  await friend.tap(/^Leaderboard: \w+ of 2/);
  await friend.sees(/ Bob, /);
  await friend.look("board");
  assert.deepEqual(
    board()
      .map((time) => time.name)
      .sort(),
    ["Ada", "Bob"],
  );

  // The player outlasts a reload.
  await friend.open(`#track=${link.split("/").at(-1)}`);
  await friend.tap("Leaderboard");
  await friend.sees(/^You are \w+ of 2/);
});

test("a site on a static host says that it has no gallery, and uses one whose server allows it", async (t) => {
  const phone = await Phone.start(t, COARSE);
  const server = await serve("--allow-origin", phone.address);
  const { link } = JSON.parse(
    phone.desktop("track", "publish", phone.dragStrip("Strip"), "--server", server.address, "--json"),
  );
  assert(link.startsWith(server.address));
  await phone.open();
  await phone.tap("Online", "Gallery");
  await phone.sees(/^This server has no leaderboards or gallery/);
  await phone.tap("Back");
  await type(phone, "Another server", server.address);
  await phone.tap("Gallery", /^Strip: /, /^0 likes/, "I agree");
  await phone.sees("One like: You like it");
  // The static host's refusals, and the requests to the other, are what this test is for.
  phone.errors = phone.errors.filter((error) => !error.startsWith(server.address) && !error.includes("404"));
});
