// The program's own server, for the tests that need one.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { Phone, PROGRAM } from "./phone.js";

/** They outlast their tests' browsers, which would otherwise report that the line has gone. */
const endings = [];
after(() => endings.forEach((end) => end()));

/**
 * Starts a server of the site, with an empty database.
 * @param {...string} flags
 */
export async function serve(...flags) {
  const home = mkdtempSync(join(tmpdir(), "switchback-"));
  const server = spawn(PROGRAM, ["serve", "--listen", "127.0.0.1:0", "--site", "dist", ...flags], {
    env: { ...process.env, SWITCHBACK_HOME: home },
  });
  endings.push(() => {
    server.kill("SIGKILL");
    rmSync(home, { recursive: true, maxRetries: 3 });
  });
  server.stderr.resume();
  const [line] = await once(createInterface(server.stdout), "line");
  const address = `${line.split(" ").at(-1)}/`;
  const metric = async (name) => {
    const text = await (await fetch(`${address}metrics`)).text();
    return Number(text.match(new RegExp(`^switchback_${name} (.*)$`, "m"))[1]);
  };
  return { address, metric, stop: () => server.kill("SIGKILL") };
}

/**
 * A phone that has the game from a server.
 * @param {import("node:test").TestContext} t
 * @param {{address: string}} server
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function visit(t, server, options) {
  return Object.assign(await Phone.start(t, options), { address: server.address });
}
