// A phone for the tests: Chromium with real touch events, and `dist` on a plain host under a sub-path.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const SUB_PATH = "/games/race%20day/";
const FLAGS = [
  "--enable-unsafe-swiftshader",
  "--use-angle=swiftshader",
  "--disable-quic",
  "--autoplay-policy=document-user-activation-required",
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

export class Phone {
  /** @type {string[]} */
  errors = [];
  /** @type {Map<number, {x: number, y: number, id: number}>} */
  fingers = new Map();
  /** @type {(path: string) => Buffer | string} What the host has at a path. It may throw. */
  files = (path) => readFileSync(join("dist", path));
  home = mkdtempSync(join(tmpdir(), "switchback-"));

  /**
   * It is put away when the test ends, which fails if the console had an error or a request left the host.
   * @param {import("node:test").TestContext} test
   * @param {import("playwright-core").BrowserContextOptions & {flags?: string[]}} options
   */
  static async start(test, { flags = [], ...options } = {}) {
    const phone = new Phone();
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
    test.after(async () => {
      await phone.context.close();
      phone.unplug();
      rmSync(phone.home, { recursive: true });
      assert.deepEqual(phone.errors, []);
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
      const path = request.url.slice(SUB_PATH.length) || "index.html";
      const body = this.files(path);
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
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
    const program = join(process.env.CARGO_TARGET_DIR ?? "target", "debug", "switchback");
    return execFileSync(program, words, {
      encoding: "utf8",
      env: { ...process.env, SWITCHBACK_HOME: this.home },
    }).trim();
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

  /** @param {string | RegExp} words */
  sees(words) {
    return this.find(words).waitFor({ state: "attached" });
  }

  /**
   * @param {string | RegExp} words
   * @returns {Promise<[number, number]>}
   */
  async middle(words) {
    const { x, y, width, height } = await until(() => this.find(words).boundingBox());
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

  /** @param {string | RegExp | [number, number]} what */
  async tap(what) {
    await this.page.touchscreen.tap(...(Array.isArray(what) ? what : await this.middle(what)));
    await this.frames();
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
