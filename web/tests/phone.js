// A phone for the tests: Chromium with real touch events, and `dist` on a plain host under a sub-path.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { takeClock } from "./clock.js";

const TYPES = { ".js": "text/javascript", ".css": "text/css" };
const SUB_PATH = "/games/race%20day/";
const FLAGS = [
  "--enable-unsafe-swiftshader",
  "--use-angle=swiftshader",
  "--disable-quic",
  "--autoplay-policy=document-user-activation-required",
];

/** The desktop program. */
export const PROGRAM = join(process.env.CARGO_TARGET_DIR ?? "target", "debug", "switchback");
/** A quarter of the pixels, at the same places, for a test that does not judge the picture. */
export const COARSE = { deviceScaleFactor: 0.5 };
/** Places in the editor that make a sound track. */
const LAP = [
  [250, 270],
  [600, 270],
  [680, 170],
  [420, 110],
  [170, 160],
];

/** @param {string} name */
function onPath(name) {
  const found = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
  return found ?? assert.fail(`${name} is not on the path`);
}

/**
 * Waits until something is so.
 * @template T
 * @param {() => T | Promise<T>} check
 * @returns {Promise<T>}
 */
export async function until(check) {
  for (let tries = 0; tries < 1200; tries++) {
    const answer = await check();
    if (answer) return answer;
    await sleep(100);
  }
  assert.fail(`never so: ${check}`);
}

/** @param {string} text A track's file. */
export function describeTrack(text) {
  return `${text.match(/^name = "(.*)"/m)[1]}, ${text.match(/at = /g).length} points`;
}

/** @type {WeakMap<import("node:test").TestContext, Phone[]>} The phones of each test. */
const started = new WeakMap();

export class Phone {
  /** @type {string[]} */
  errors = [];
  /** @type {Map<number, {x: number, y: number, id: number}>} */
  fingers = new Map();
  /** @type {[number, number]} */
  lastTap = [-100, -100];
  /** @type {(path: string) => Buffer | string} What the host has at a path. It may throw. */
  files = (path) => readFileSync(join("dist", path));
  /** @type {(path: string) => boolean} Whether the host sends only the start of a file, and then nothing. */
  stalls = () => false;
  /** The file that the host gives for the folder. */
  index = "index.html";

  /**
   * It is put away when the test ends, which fails if the console had an error or a request left the host.
   * @param {import("node:test").TestContext} test
   * @param {import("playwright-core").BrowserContextOptions & {flags?: string[]}} options
   */
  static async start(test, { flags = [], ...options } = {}) {
    const phone = new Phone();
    phone.home = mkdtempSync(join(tmpdir(), "switchback-"));
    phone.server = createServer((request, response) => phone.serve(request, response));
    await new Promise((resolve) => phone.server.listen(0, "127.0.0.1", resolve));
    phone.address = `http://127.0.0.1:${phone.server.address().port}${SUB_PATH}`;
    phone.context = await chromium.launchPersistentContext(join(phone.home, "profile"), {
      executablePath: process.env.CHROMIUM ?? onPath("chromium"),
      args: [...FLAGS, ...flags],
      viewport: { width: 844, height: 390 },
      hasTouch: true,
      isMobile: true,
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    phone.context.setDefaultTimeout(Number(process.env.PATIENCE ?? 120_000));
    phone.context.on("console", (message) => message.type() === "error" && phone.errors.push(message.text()));
    phone.context.on("weberror", (error) => phone.errors.push(String(error.error())));
    phone.context.on(
      "request",
      (request) => request.url().startsWith(phone.address) || phone.errors.push(request.url()),
    );
    [phone.page] = phone.context.pages();
    phone.devtools = await phone.context.newCDPSession(phone.page);
    const phones = [...(started.get(test) ?? []), phone];
    started.set(test, phones);
    test.after(async () => {
      await phone.context.close();
      phone.unplug();
      rmSync(phone.home, { recursive: true });
      // A hook that fails skips those after it, and a browser that is left open would keep the tests from ending.
      if (started.get(test) === phones)
        assert.deepEqual(
          phones.flatMap((own) => own.errors),
          [],
        );
    });
    return phone;
  }

  /**
   * @param {import("node:http").IncomingMessage} request
   * @param {import("node:http").ServerResponse} response
   */
  serve(request, response) {
    try {
      assert(request.url.startsWith(SUB_PATH));
      const path = request.url.slice(SUB_PATH.length).split("?")[0] || this.index;
      const body = this.files(path);
      const isPage = String(body.slice(0, 9)) === "<!doctype";
      const type = isPage ? "text/html" : (TYPES[extname(path)] ?? "application/octet-stream");
      response.writeHead(200, { "Content-Type": type });
      if (this.stalls(path)) {
        response.write(body.slice(0, body.length / 2));
      } else {
        response.end(body);
      }
    } catch {
      response.writeHead(404).end();
    }
  }

  /**
   * Has the host serve the same site as another build.
   * @param {string} build
   * @param {(path: string, bytes: Buffer) => Buffer | string} change
   */
  publish(build, change = (_, bytes) => bytes) {
    const [own] = readdirSync("dist/app");
    this.files = (path) => {
      const bytes = readFileSync(join("dist", path.replace(own, "gone").replace(build, own)));
      return change(path, ["index.html", "offline.js"].includes(path) ? String(bytes).replaceAll(own, build) : bytes);
    };
  }

  /** @returns {Promise<string[]>} The builds that the page has loaded files of. */
  builds() {
    return this.page.evaluate(() => [
      ...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/app\/(\w+)/)?.[1] ?? [])),
    ]);
  }

  /** @returns {Promise<Phone>} Another tab of the same browser, with nothing open in it. */
  async newTab() {
    const page = await this.context.newPage();
    const devtools = await this.context.newCDPSession(page);
    return Object.assign(new Phone(), this, { page, devtools, fingers: new Map() });
  }

  /** @returns {Promise<Record<string, Buffer>>} Every file in the database, which the game must have made. */
  async stored() {
    const files = await this.page.evaluate(async () => {
      const answer = (/** @type {IDBRequest} */ request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open("switchback", 1));
      const table = database.transaction("files").objectStore("files");
      const [paths, values] = await Promise.all([table.getAllKeys(), table.getAll()].map(answer));
      database.close();
      return paths.map((path, index) => [path, values[index]]);
    });
    return Object.fromEntries(files.map(([path, bytes]) => [path, Buffer.from(bytes)]));
  }

  /** @returns {Promise<string[]>} The name and the number of points of each saved track, in order. */
  async tracks() {
    const files = Object.entries(await this.stored()).filter(([path]) => path.startsWith("tracks/"));
    return files.map(([, bytes]) => describeTrack(String(bytes))).sort();
  }

  /** Takes the host away. */
  unplug() {
    this.server.close();
    this.server.closeAllConnections();
  }

  /**
   * Runs the desktop program, on a data folder of this phone's own.
   * @param {...string} words
   * @returns {string}
   */
  desktop(...words) {
    return execFileSync(PROGRAM, words, {
      encoding: "utf8",
      env: { ...process.env, SWITCHBACK_HOME: this.home },
    }).trim();
  }

  /**
   * The share code of a short straight road.
   * @param {string} name
   */
  dragStrip(name) {
    const path = join(this.home, "strip.toml");
    const points = "[{ at = [0, 0, 0] }, { at = [100, 0, 0] }, { at = [240, 0, 9] }]";
    writeFileSync(path, `version = 1\nclosed = false\nname = '${name}'\npoints = ${points}`);
    return this.desktop("track", "share", path);
  }

  /** @param {string} fragment */
  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.address + fragment);
    await this.page.locator("#cover").waitFor({ state: "hidden" });
  }

  /** @param {string | RegExp} words */
  find(words) {
    return this.page.locator("#mirror").getByText(words, { exact: true }).first();
  }

  /**
   * Waits for something on the screen. If it never comes, the error says what was there instead.
   * @template T
   * @param {Promise<T>} wait
   * @returns {Promise<T>}
   */
  async explained(wait) {
    try {
      return await wait;
    } catch (cause) {
      const labels = await this.labels().catch(() => []);
      throw new Error(`after a tap at ${this.lastTap} the screen has: ${labels.join(" | ")}`, { cause });
    }
  }

  /** @param {string | RegExp} words */
  sees(words) {
    return this.explained(this.find(words).waitFor({ state: "attached" }));
  }

  /**
   * @param {string | RegExp} words
   * @returns {Promise<[number, number]>}
   */
  async middle(words) {
    const { x, y, width, height } = await this.explained(until(() => this.find(words).boundingBox()));
    return [x + width / 2, y + height / 2];
  }

  /** @param {number} count */
  async frames(count = 3) {
    for (let frame = 0; frame < count; frame++) {
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  /**
   * Puts a finger down, or moves it.
   * @param {number} id
   * @param {[number, number]} place
   */
  async press(id, [x, y]) {
    const type = this.fingers.has(id) ? "touchMove" : "touchStart";
    this.fingers.set(id, { id, x, y });
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [...this.fingers.values()] });
  }

  /** @param {number} id */
  async lift(id) {
    await this.devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [this.fingers.get(id)] });
    this.fingers.delete(id);
  }

  /**
   * Lets some of the game's time pass, in which a slow frame counts for a tenth of a second.
   * @param {number} seconds
   */
  wait(seconds) {
    return this.page.evaluate(async (left) => {
      for (let last = await new Promise(requestAnimationFrame); left > 0;) {
        const now = await new Promise(requestAnimationFrame);
        [left, last] = [left - Math.min(now - last, 100) / 1000, now];
      }
    }, seconds);
  }

  /**
   * Finds where to tap, and waits until a tap there would not be the second half of a double tap.
   * @param {string | RegExp | [number, number]} what
   */
  async aim(what) {
    const place = Array.isArray(what) ? what : await this.middle(what);
    if (Math.hypot(place[0] - this.lastTap[0], place[1] - this.lastTap[1]) < 35) {
      await this.wait(0.35);
    }
    return (this.lastTap = place);
  }

  /** @param {...(string | RegExp | [number, number])} things Each is tapped in turn. */
  async tap(...things) {
    for (const what of things) {
      await this.page.touchscreen.tap(...(await this.aim(what)));
      await this.frames();
    }
  }

  /**
   * Taps something twice, a fifth of a second apart by the page's clock.
   * @param {string | RegExp | [number, number]} what
   * @returns {Promise<string[]>} The labels that the second tap met.
   */
  async doubleTap(what) {
    const place = await this.aim(what);
    const clock = await takeClock(this.page, 40);
    await this.page.touchscreen.tap(...place);
    await clock.runFor(200);
    const labels = await this.labels();
    await this.page.touchscreen.tap(...place);
    await clock.runFor(200);
    await clock.giveBack();
    await this.frames();
    return labels;
  }

  /**
   * Puts a finger on something for some seconds, whatever other fingers are down.
   * @param {string | RegExp | [number, number]} what
   */
  async rest(what, seconds = 0) {
    await this.press(9, await this.aim(what));
    await this.wait(seconds);
    await this.lift(9);
    await this.frames();
  }

  /**
   * @param {[number, number]} from
   * @param {[number, number]} to
   */
  async swipe(from, to) {
    await this.aim(from);
    for (let step = 0; step <= 5; step++) {
      await this.press(
        9,
        [0, 1].map((axis) => from[axis] + ((to[axis] - from[axis]) * step) / 5),
      );
      await this.frames(1);
    }
    await this.lift(9);
    await this.frames();
  }

  /** @returns {Promise<string[]>} Every label on the screen. */
  labels() {
    return this.page.locator("#mirror > *").allTextContents();
  }

  /** Uses the browser's Back. */
  async back() {
    await this.page.goBack({ waitUntil: "commit" });
    await this.frames();
  }

  /**
   * Draws a track in the editor.
   * @param {number} points
   */
  async draw(points = LAP.length) {
    for (const place of LAP.slice(0, points)) {
      await this.tap(place);
    }
  }

  /**
   * Types a name in the editor, in place of the one that is there.
   * @param {string} name
   */
  async rename(name) {
    await this.tap("Name");
    await this.page.keyboard.press("Control+A");
    await this.page.keyboard.insertText(name);
    await this.frames();
  }

  /**
   * Taps what opens the file picker, and picks one file or several.
   * @param {string} label
   * @param {string | string[]} path
   */
  async pick(label, path) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.tap(label)]);
    await picker.setFiles(path);
  }

  /** @returns {Promise<() => Promise<string[]>>} A way to get every label that is shown from now on, however briefly. */
  async watch() {
    const labels = await this.page.evaluateHandle(() => {
      const [labels, mirror] = [new Set(), document.getElementById("mirror")];
      const note = () => [...mirror.children].forEach((element) => labels.add(element.textContent));
      new MutationObserver(note).observe(mirror, { childList: true, subtree: true });
      note();
      return labels;
    });
    return () => labels.evaluate((labels) => [...labels]);
  }

  /**
   * Taps what starts a download, and returns the file.
   * @param {string} label
   * @returns {Promise<string>}
   */
  async download(label) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.tap(label)]);
    const path = join(this.home, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** @returns {Promise<number>} What the speedometer says. */
  async speed() {
    return parseInt(await this.find(/km\/h$/).textContent());
  }

  /**
   * Saves a picture in the folder that `SWITCHBACK_SHOTS` names, if it names one.
   * @param {string} name
   */
  async look(name) {
    if (process.env.SWITCHBACK_SHOTS) {
      await this.page.screenshot({ path: join(process.env.SWITCHBACK_SHOTS, `${name}.png`) });
    }
  }

  /** @returns {Promise<number>} How many colours are on screen, among a thousand places. */
  async colours() {
    const png = (await this.page.screenshot({ scale: "css" })).toString("base64");
    return this.page.evaluate(async (png) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
      const paper = new OffscreenCanvas(40, 25).getContext("2d");
      paper.drawImage(image, 0, 0, 40, 25);
      return new Set(new Uint32Array(paper.getImageData(0, 0, 40, 25).data.buffer)).size;
    }, png);
  }
}
