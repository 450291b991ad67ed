// An HTTP request for the game, which looks for its answer once a frame.

/** Milliseconds after which a request is given up. */
const PATIENCE = 90_000;

export class Fetch {
  /** @type {number | undefined} It is set once the answer is whole, and is 0 if none came. */
  status;
  body = new Uint8Array();

  /**
   * @param {string} method
   * @param {string} address
   * @param {string[]} headers A name and a value in turn.
   * @param {Uint8Array<ArrayBuffer>} body
   */
  constructor(method, address, headers, body) {
    const named = new Headers();
    for (let index = 0; index < headers.length; index += 2) named.set(headers[index], headers[index + 1]);
    const signal = AbortSignal.timeout(PATIENCE);
    // A player's token is for one host, so no redirect is followed.
    fetch(address, { method, headers: named, body: body.length > 0 ? body : undefined, redirect: "error", signal })
      .then(async (response) => {
        this.body = new Uint8Array(await response.arrayBuffer());
        this.status = response.status;
      })
      .catch(() => (this.status = 0));
  }
}
