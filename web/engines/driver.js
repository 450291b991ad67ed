// Firefox and WebKit as Debian has them, through WebDriver. Playwright drives only its own builds of those.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { until } from "../tests/phone.js";

/** Each engine's driver, and what it is asked for. */
export const ENGINES = {
  firefox: {
    driver: "geckodriver",
    capabilities: {
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX ?? "/usr/lib/firefox-esr/firefox-esr",
        // The software driver is on its list of those to refuse.
        prefs: { "webgl.force-enabled": true },
      },
    },
  },
  webkit: { driver: "WebKitWebDriver", capabilities: {} },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

export class Browser {
  /**
   * It needs a display, and is closed when the test ends.
   * @param {import("node:test").TestContext} test
   * @param {keyof typeof ENGINES} engine
   */
  static async start(test, engine) {
    const [{ driver, capabilities }, port] = [ENGINES[engine], await freePort()];
    const browser = Object.assign(new Browser(), { engine, base: `http://127.0.0.1:${port}` });
    const child = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
    test.after(() => browser.ask("DELETE", "").finally(() => child.kill()));
    await until(() => browser.ask("GET", "/status").catch(() => false));
    const { sessionId } = await browser.ask("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    browser.base += `/session/${sessionId}`;
    await browser.ask("POST", "/timeouts", { script: 300_000 });
    await browser.ask("POST", "/window/rect", { width: 844, height: 480 });
    return browser;
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async ask(method, path, body) {
    const response = await fetch(this.base + path, {
      method,
      headers: { "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    return response.ok ? value : assert.fail(`${path}: ${value.message}`);
  }

  /**
   * Runs a function in the page.
   * @param {Function} work
   * @param {...unknown} args
   */
  run(work, ...args) {
    return this.ask("POST", "/execute/sync", { script: `return (${work})(...arguments)`, args });
  }

  /** @param {string} url */
  async open(url) {
    await this.ask("POST", "/url", { url: "about:blank" });
    await this.ask("POST", "/url", { url });
    await until(async () => {
      const [isLifted, fault] = await this.run(() => {
        const cover = document.getElementById("cover");
        return [cover.hidden, cover.classList.contains("failed") && cover.innerText];
      });
      return fault ? assert.fail(fault) : isLifted;
    });
  }

  /** @returns {Promise<{text: string, x: number, y: number}[]>} Every label on the screen, with its middle. */
  labels() {
    return this.run(() =>
      [...document.getElementById("mirror").children].map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return { text: element.textContent, x: x + width / 2, y: y + height / 2 };
      }),
    );
  }

  /** @param {string | RegExp} words */
  async sees(words) {
    const isIt = ({ text }) => (typeof words === "string" ? text === words : words.test(text));
    return until(async () => (await this.labels()).find(isIt)).catch(async () =>
      assert.fail(`${words} is not among: ${(await this.labels()).map(({ text }) => text).join(" | ")}`),
    );
  }

  /** @param {...(string | RegExp | [number, number])} things Each is clicked in turn. */
  async click(...things) {
    for (const what of things) {
      const { x, y } = Array.isArray(what) ? { x: what[0], y: what[1] } : await this.sees(what);
      const actions = [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      await this.ask("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
      // The next click must not be the second half of a double one, by the game's clock.
      await this.run(async () => {
        for (let left = 400, last = await new Promise(requestAnimationFrame); left > 0;) {
          const now = await new Promise(requestAnimationFrame);
          [left, last] = [left - Math.min(now - last, 100), now];
        }
      });
    }
  }

  /**
   * @param {"keyDown" | "keyUp"} type
   * @param {string} value
   */
  key(type, value) {
    return this.ask("POST", "/actions", { actions: [{ type: "key", id: "keys", actions: [{ type, value }] }] });
  }

  /**
   * Saves a picture in the folder that `SWITCHBACK_SHOTS` names, if it names one.
   * @param {string} name
   */
  async look(name) {
    if (process.env.SWITCHBACK_SHOTS) {
      const png = Buffer.from(await this.ask("GET", "/screenshot"), "base64");
      writeFileSync(join(process.env.SWITCHBACK_SHOTS, `${this.engine}-${name}.png`), png);
    }
  }
}
