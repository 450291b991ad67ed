// What comes in and goes out: files, the clipboard and the share sheet.

import * as game from "./game.js";
import { loadRest } from "./program.js";

/** The most bytes that are read at once, as on a desktop. */
const LIMIT = 256 << 20;

/** @type {string[]} */
let opened = [];
/** @type {string[]} */
let older = [];
let batch = 0;

/** @param {File[]} files */
async function take(files) {
  await loadRest();
  if (files.reduce((sum, file) => sum + file.size, 0) > LIMIT) {
    return game.reportLargeFile(files[0].name, LIMIT >> 20);
  }
  // A screen that is still open may read its file again, so only the batch before last is taken away.
  older.forEach((path) => game.place(path));
  [older, batch] = [opened, batch + 1];
  opened = files.map((file) => `opened/${batch}/${file.name}`);
  for (const [index, file] of files.entries()) {
    try {
      game.place(opened[index], new Uint8Array(await file.arrayBuffer()));
    } catch {
      return game.reportUnreadableFile(file.name);
    }
  }
  if (opened.length > 0) {
    game.open(opened);
  }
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
}

/** Offers files of every kind, since a phone greys out any whose extension it does not know. */
export function pickFiles() {
  // iOS may never send `change` to an input that is not in the document. A new one lets the same file be picked again.
  document.getElementById("picker")?.remove();
  const input = Object.assign(document.createElement("input"), {
    id: "picker",
    type: "file",
    multiple: true,
    hidden: true,
  });
  input.onchange = () => take([...(input.files ?? [])]);
  document.body.append(input);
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

/** @param {string} question What is asked where the clipboard is refused. */
export async function askToPaste(question) {
  let text;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    text = prompt(question);
  }
  if (text) {
    game.paste(text);
  }
}

/**
 * Where the clipboard is refused, the text is shown to be copied by hand.
 * @param {string} text
 * @param {string} instruction
 */
export async function copy(text, instruction) {
  try {
    await navigator.clipboard.writeText(text);
    game.reportCopy(true);
  } catch {
    game.reportCopy(false);
    prompt(instruction, text);
  }
}

export function canShare() {
  return "share" in navigator;
}

/**
 * @param {string} text
 * @param {string} instruction What is shown with the text if neither the share sheet nor the clipboard takes it.
 */
export async function share(text, instruction) {
  try {
    await navigator.share({ text });
  } catch (error) {
    // The first is a player who has closed the sheet, and the second a double tap while it is open.
    if (!(error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name))) {
      await copy(text, instruction);
    }
  }
}
