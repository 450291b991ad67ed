// The link in the address. One that is too new for this build stays there, while a newer build is fetched.

import { lift, showUpdating } from "./cover.js";
import * as game from "./game.js";
import { isActivated } from "./install.js";
import { settle } from "./store.js";

/** Milliseconds to wait for a newer build. A download that takes longer goes on in the background. */
const PATIENCE = 45_000;
/** The key under which a tab keeps the link of its room. */
const ROOM = `switchback room ${location.pathname}`;

/** @param {string} text A page, or the address of one of its scripts. */
function buildOf(text) {
  return text.match(/app\/(\w+)\/\w+\.js/)?.[1];
}

/** Has the service worker take any update, and returns whether a reload would now start another build. */
async function fetchOtherBuild() {
  const registration = await navigator.serviceWorker?.getRegistration();
  // Offline this fails, but another tab may have fetched the update already.
  await registration?.update().catch(() => undefined);
  await isActivated(registration);
  const page = await fetch(location.pathname, { cache: "reload" });
  const offered = buildOf(await page.text());
  return offered !== undefined && offered !== buildOf(import.meta.url);
}

/** Reloads into a newer build, or says why not. Returns whether the page is reloading. */
async function update() {
  // The history entry outlasts a reload, so it can stop a host that keeps changing from causing a loop.
  const hasReloaded = history.state?.hasReloaded;
  history.replaceState({ ...history.state, hasReloaded: false }, "");
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE, false));
  if (hasReloaded || !(await Promise.race([fetchOtherBuild().catch(() => false), timeout]))) {
    game.report(game.Trouble.NoUpdate);
    return false;
  }
  if (!(await settle())) {
    game.report(game.Trouble.UpdateHeld);
    return false;
  }
  history.replaceState({ ...history.state, hasReloaded: true }, "");
  location.reload();
  return true;
}

/** Gives the game the link in the address, if there is one. Returns whether the page is reloading for it. */
export async function takeLink() {
  if (game.isTooNew(location.hash)) {
    game.pause();
    showUpdating();
    return update();
  }
  if (location.hash) {
    game.follow(location.hash);
    // Otherwise a reload, long after, would start that race again.
    history.replaceState({ ...history.state, hasReloaded: false }, "", location.pathname + location.search);
  }
  return false;
}

/** Takes the link in the address while the game is running. */
export async function followLink() {
  if (!(await takeLink())) {
    lift();
  }
}

export function address() {
  return location.origin + location.pathname;
}

/** The server that the site was built for, or else its own address. */
export function server() {
  return document.querySelector("meta[name=switchback-server]")?.getAttribute("content") || address();
}

/** @param {string | undefined} link The room that a reload of this tab is to come back to. */
export function rememberRoom(link) {
  try {
    sessionStorage.setItem(ROOM, link ?? "");
  } catch {
    // Storage is blocked or full, so a reload goes to the title.
  }
}

/** The room that this tab was in before a reload, unless the address has a link of its own. */
function lastRoom() {
  try {
    return location.hash ? null : sessionStorage.getItem(ROOM);
  } catch {
    // Storage is blocked.
    return null;
  }
}

/** Whether the page opens in a room or the gallery. */
export function leadsOnline() {
  return Boolean(lastRoom()) || /^#(room|track)=/.test(location.hash);
}

export function returnToRoom() {
  const link = lastRoom();
  if (link) game.follow(link);
}
