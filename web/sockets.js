// The game's WebSockets. Their other half is src/platform/web/socket.c.

const [CONNECTING, OPEN, CLOSED] = [0, 1, 2]; // as in src/platform/socket.h

class Connection {
  /** Why it closed. */
  reason = "";
  /** @type {WebSocket | undefined} */
  #socket;
  #hasOpened = false;
  /** @type {Uint8Array<ArrayBuffer>[]} what was sent while it connected */
  #early = [];
  /** @type {Uint8Array[]} */
  #inbox = [];
  #inboxSize = 0;
  #limit;

  /**
   * @param {string} url
   * @param {number} limit of the bytes that may wait, either way
   * @param {() => void} heard
   */
  constructor(url, limit, heard) {
    this.#limit = limit;
    try {
      this.#socket = new WebSocket(url);
    } catch {
      this.reason =
        location.protocol === "https:" && url.startsWith("ws:")
          ? "this page is https, so the browser lets it join only https hosts"
          : "the browser cannot connect to such an address";
      return;
    }
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => {
      this.#hasOpened = true;
      this.#early.splice(0).forEach((message) => this.send(message));
    };
    this.#socket.onmessage = ({ data }) => {
      this.#keep(data);
      heard();
    };
    // A browser does not tell a page why it could not connect.
    this.#socket.onclose = ({ reason }) =>
      this.end(reason || (this.#hasOpened ? "the connection was lost" : "no host answers there"));
  }

  get state() {
    if (this.reason && this.#inbox.length === 0) {
      return CLOSED;
    }
    return this.#hasOpened ? OPEN : CONNECTING;
  }

  get backlog() {
    return this.#socket?.bufferedAmount ?? 0;
  }

  get nextSize() {
    return this.#inbox[0]?.length ?? 0;
  }

  take() {
    this.#inboxSize -= this.nextSize;
    return this.#inbox.shift();
  }

  /** @param {Uint8Array<ArrayBuffer>} message */
  send(message) {
    if (this.backlog > this.#limit) {
      this.end("the other end stopped reading");
    } else if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(message);
    } else if (!this.reason && !this.#hasOpened) {
      this.#early.push(message);
    }
  }

  /** @param {string} reason */
  end(reason) {
    this.reason ||= reason;
    this.#socket?.close(1000);
  }

  /** @param {ArrayBuffer | string} data */
  #keep(data) {
    if (typeof data === "string" || data.byteLength === 0) {
      this.end("what came is no message of this game");
    } else if ((this.#inboxSize += data.byteLength) > this.#limit) {
      this.end("more came than the game could take");
    } else {
      this.#inbox.push(new Uint8Array(data));
    }
  }
}

export class Sockets {
  /** @type {Map<number, Connection>} by the address of its WebSocket in C */
  #connections = new Map();
  #heard;

  /** @param {() => void} heard is called for each message that comes */
  constructor(heard) {
    this.#heard = heard;
  }

  /** A host marks the page that it serves, and takes WebSockets in that page's folder. */
  get home() {
    const isHosted = document.querySelector("meta[name=boltyard-host]");
    return isHosted ? new URL(".", location.href).href.replace(/^http/, "ws") : "";
  }

  /** @type {(handle: number, url: string, limit: number) => void} */
  connect(handle, url, limit) {
    this.#connections.set(handle, new Connection(url, limit, this.#heard));
  }

  /** @param {number} handle */
  get(handle) {
    return this.#connections.get(handle);
  }

  /** @param {number} handle */
  close(handle) {
    this.get(handle)?.end("closed");
    this.#connections.delete(handle);
  }
}
