// What comes in and goes out: files, the clipboard, and links.

import * as game from "./game.js";

/** The most bytes that are read at once, as on a desktop. */
const LIMIT = 256 << 20;
/** What is opened when several files come together, the likeliest first. The rest are what it names. */
const LEADERS = [".toml", ".gltf", ".obj", ".glb"];

/** @type {string[]} */
let opened = [];

/** @param {File[]} files */
async function take(files) {
  if (files.reduce((sum, file) => sum + file.size, 0) > LIMIT) {
    return game.report(`${files[0].name}: it is over the limit of ${LIMIT >> 20} MB`);
  }
  opened.forEach((path) => game.place(path));
  opened = files.map((file) => `opened/${file.name}`);
  for (const [index, file] of files.entries()) {
    try {
      game.place(opened[index], new Uint8Array(await file.arrayBuffer()));
    } catch {
      return game.report(`${file.name}: cannot be read; give files rather than a folder`);
    }
  }
  const leaders = LEADERS.flatMap((ending) => opened.filter((path) => path.toLowerCase().endsWith(ending)));
  [...leaders, ...opened].slice(0, 1).forEach((path) => game.open(path));
}

export function listen() {
  // These capture, to take the place of eframe's own.
  for (const kind of /** @type {const} */ (["dragover", "drop"])) {
    const claim = (/** @type {DragEvent} */ event) => {
      event.preventDefault();
      event.stopPropagation();
      if (kind === "drop") {
        void take([...(event.dataTransfer?.files ?? [])]);
      }
    };
    addEventListener(kind, claim, { capture: true });
  }
  const follow = () => {
    if (location.hash) {
      game.follow(location.hash);
      // Otherwise a reload, long after, would start that race again.
      history.replaceState(null, "", location.pathname + location.search);
    }
  };
  addEventListener("hashchange", follow);
  follow();
}

/** Offers files of every kind, since a phone greys out any whose extension it does not know. */
export function pickFiles() {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.onchange = () => take([...(input.files ?? [])]);
  input.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function askToPaste() {
  let text;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    text = prompt("Paste a share code or a link");
  }
  if (text) {
    game.paste(text);
  }
}

/**
 * Where the clipboard is refused, the text is shown to be copied by hand.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt("Copy this, and send it to a friend", text);
  }
}

export function address() {
  return location.origin + location.pathname;
}
