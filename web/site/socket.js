// A WebSocket for the game, which takes its messages once a frame.

/** The most messages that wait, as they do in a hidden tab. After that it closes, and the game dials again on its return. */
const BACKLOG = 20_000;

export class Socket {
  isClosed = false;
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #unsent = [];
  /** @type {Uint8Array[]} */
  #received = [];
  /** @type {WebSocket | undefined} */
  #socket;

  /** @param {string} address */
  constructor(address) {
    try {
      this.#socket = new WebSocket(address);
    } catch {
      // A page that came over HTTPS may not open a plain socket.
      this.isClosed = true;
      return;
    }
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => this.#unsent.splice(0).forEach((message) => this.post(message));
    this.#socket.onclose = () => (this.isClosed = true);
    this.#socket.onmessage = ({ data }) => this.#received.push(new Uint8Array(data)) > BACKLOG && this.close();
  }

  /** @param {Uint8Array<ArrayBuffer>} message */
  post(message) {
    if (this.#socket?.readyState === WebSocket.CONNECTING) {
      this.#unsent.push(message);
    } else if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(message);
    }
  }

  take() {
    return this.#received.shift();
  }

  close() {
    this.#socket?.close();
  }
}
