// A phone as one button of a big screen. `crates/net/src/buttons` has the messages.

/** Milliseconds between two pings, and without an answer after which the line is taken for dead. */
const PING_GAP = 1000;
const TIMEOUT = 4000;
/** The farewells that dialling again would not mend, each with the name of its words in the page. */
const FINAL = new Map([
  ["NoSuchRoom", "noSuchRoom"],
  ["Full", "full"],
  ["Replaced", "replaced"],
]);

const button = /** @type {HTMLButtonElement} */ (document.querySelector("button"));
const [label, status] = button.children;
/** The fingers and keys that are down. @type {Set<number | string>} */
const held = new Set();
/** @type {WebSocket | undefined} */
let socket;
let [heard, delay, hasEnded] = [0, 0, false];

/** What the screen knows this phone by, which outlasts a reload where the browser allows that. */
function ownKey() {
  const fresh = crypto.getRandomValues(new Uint32Array(4)).join("-");
  try {
    const key = localStorage.getItem("switchback-button") ?? fresh;
    localStorage.setItem("switchback-button", key);
    return key;
  } catch {
    return fresh;
  }
}
const key = ownKey();

/**
 * @param {string} words The name of one of the page's sentences.
 * @param {{colour: number, label: string} | null} face
 */
function show(words, face = null) {
  status.textContent = button.dataset[words] ?? "";
  label.textContent = face?.label ?? "";
  button.style.setProperty("--paint", face && `#${face.colour.toString(16).padStart(6, "0")}`);
}

/** @param {object} message */
function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/** @param {number} milliseconds */
function buzz(milliseconds) {
  // Safari cannot vibrate, and Chrome refuses before the first tap.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(milliseconds);
}

/** @param {MessageEvent<ArrayBuffer>} event */
function hear({ data }) {
  const message = JSON.parse(new TextDecoder().decode(data));
  heard = performance.now();
  if ("pong" in message) delay += (Math.min((heard - message.pong) / 2, 400) - delay) / 4;
  if ("face" in message) show(message.face ? "seated" : "unseated", message.face);
  if ("buzz" in message) buzz(message.buzz);
  const words = FINAL.get(message.farewell);
  if (words) {
    hasEnded = true;
    show(words);
  }
}

function dial() {
  if (socket) {
    socket.onmessage = null;
    socket.close();
  }
  show("connecting");
  heard = performance.now();
  socket = new WebSocket(new URL("ws/buttons", location.href).href.replace(/^http/, "ws"));
  socket.binaryType = "arraybuffer";
  socket.onmessage = hear;
  socket.onopen = () => {
    send({ code: location.hash.slice(1), key });
    sendPress();
  };
}

function keepAlive() {
  if (hasEnded || document.hidden) return;
  if (socket?.readyState === WebSocket.CLOSED || performance.now() > heard + TIMEOUT) dial();
  send({ ping: performance.now() });
  // A screen that has lost its own line for a moment has let go of every button.
  if (held.size) sendPress();
}

function sendPress() {
  send({ press: { down: held.size > 0, delay: Math.round(delay) } });
}

/** @param {() => void} change It adds to or takes from what is held. */
function press(change) {
  const wasDown = held.size > 0;
  change();
  if (wasDown === held.size > 0) return;
  button.ariaPressed = String(!wasDown);
  sendPress();
  if (!wasDown) buzz(12);
}

/** Only a page that came over HTTPS may keep the screen on. */
function stayAwake() {
  navigator.wakeLock?.request("screen").catch(() => undefined);
}

addEventListener("pointerdown", ({ pointerId }) => press(() => held.add(pointerId)));
addEventListener("pointerup", ({ pointerId }) => press(() => held.delete(pointerId)));
addEventListener("pointercancel", ({ pointerId }) => press(() => held.delete(pointerId)));
addEventListener("keydown", ({ code }) => press(() => held.add(code)));
addEventListener("keyup", ({ code }) => press(() => held.delete(code)));
addEventListener("blur", () => press(() => held.clear()));
addEventListener("contextmenu", (event) => event.preventDefault());
addEventListener("hashchange", () => location.reload());
document.addEventListener("visibilitychange", () => {
  press(() => held.clear());
  keepAlive();
  stayAwake();
});
setInterval(keepAlive, PING_GAP);
stayAwake();
dial();
