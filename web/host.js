// What the game needs of a browser and cannot reach from C: the clipboard, dropped files, the
// keyboard's layout and lasting storage. Its other half is src/platform/web/.

import { Keyboard } from "./keyboard.js";
import { Saves } from "./saves.js";
import { Sockets } from "./sockets.js";
import { Speaker } from "./speaker.js";

export const DATA_FOLDER = "/data";

const FILE_SIZE_LIMIT_MB = 64; // as in src/platform/files.h
const UNSEEN_FRAME_MS = 50;

/** @param {unknown} cause */
export function wordsFor(cause) {
  return cause instanceof Error ? cause.message || cause.name : String(cause);
}

/**
 * A page on plain http, as from a host on the same network, has only this older way.
 * @param {string} text
 */
function copyByCommand(text) {
  document.oncopy = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  const isCopied = document.execCommand("copy");
  document.oncopy = null;
  if (!isCopied) {
    throw new Error("the browser refused");
  }
}

export class Host {
  speaker = new Speaker();
  keyboard = new Keyboard({
    press: (code) => this.#call("web_press", code),
    type: (text) => this.#handOver("web_type", "typed", text),
  });
  sockets = new Sockets(() => this.#keepUp());
  isFrameUnseen = false;
  #lastUnseenFrame = 0;
  #picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  #game;
  #canvas;
  #page;
  #saves = new Saves();
  /** The address of the game's Window, once it runs. */
  #window = 0;
  #listeners = new AbortController();
  #wantsFullscreen = false;
  /** Keeps the data folders of all open tabs alike, as a disk would. */
  #tabs = new BroadcastChannel("boltyard-saves");

  /**
   * @param {import("./game.js").Game} game
   * @param {HTMLElement} canvas
   * @param {{started(): void, stopped(): void}} page
   */
  constructor(game, canvas, page) {
    this.#game = game;
    this.#canvas = canvas;
    this.#page = page;
  }

  /** Fills the data folder. Without storage the game still runs, and each save says so. */
  async loadSaves() {
    const { FS } = this.#game;
    FS.mkdirTree(DATA_FOLDER);
    for (const [path, content] of await this.#saves.load().catch(() => [])) {
      this.#mirror(path, content);
    }
    this.#tabs.onmessage = ({ data }) => this.#mirror(data.path, data.content);
  }

  /**
   * @param {string} path
   * @param {Uint8Array | null} content null removes the file
   */
  #mirror(path, content) {
    const { FS } = this.#game;
    if (content) {
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, content);
    } else if (FS.analyzePath(path).exists) {
      FS.unlink(path);
    }
  }

  /** @param {number} address */
  started(address) {
    this.#window = address;
    this.#listen();
    this.#learnLayout();
    window.boltyard = { dump: () => this.#dump() };
    this.#page.started();
    this.#openLink();
  }

  stopped() {
    this.#listeners.abort();
    this.#page.stopped();
  }

  /** @param {string} name */
  setCursor(name) {
    this.#canvas.style.cursor = name;
  }

  /** @param {boolean} on */
  async setFullscreen(on) {
    // Only a click or a key may ask for it, so a saved preference waits for the first click.
    this.#wantsFullscreen = on && navigator.userActivation?.isActive === false;
    if (!this.#wantsFullscreen && on !== Boolean(document.fullscreenElement)) {
      await this.#attempt("Full screen was refused", () =>
        on ? document.documentElement.requestFullscreen() : document.exitFullscreen(),
      );
    }
  }

  /** @param {string} text */
  copy(text) {
    return this.#attempt("Could not copy", async () =>
      navigator.clipboard ? navigator.clipboard.writeText(text) : copyByCommand(text),
    );
  }

  requestPaste() {
    return this.#attempt("Could not read the clipboard, so press Ctrl+V", async () => {
      if (!navigator.clipboard) {
        throw new Error("this page is not on https");
      }
      this.#handOver("web_paste", "clipboard", await navigator.clipboard.readText());
    });
  }

  /** @param {string} path a file that was just written or removed */
  keepFile(path) {
    const { FS } = this.#game;
    const content = FS.analyzePath(path).exists ? FS.readFile(path) : null;
    this.#tabs.postMessage({ path, content });
    return this.#attempt("Not saved: the browser refused", () => this.#saves.keep(path, content));
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} content
   */
  download(name, content) {
    const link = document.createElement("a");
    const picture = /\.(png|gif)$/.exec(name);
    const type = picture ? `image/${picture[1]}` : "application/json";
    link.href = URL.createObjectURL(new Blob([content], { type }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  pickFile() {
    this.#picker.value = ""; // or the same file again would be no change
    this.#picker.onchange = () => this.#open(Array.from(this.#picker.files ?? []));
    this.#picker.click();
  }

  /** A link holds a share code in its fragment. It is taken off, so that a reload resumes. */
  #openLink() {
    if (location.hash.length > 1) {
      this.#handOver("web_drop", "The link", location.hash.slice(1));
      history.replaceState(null, "", location.pathname + location.search);
    }
  }

  #listen() {
    const options = { signal: this.#listeners.signal };
    const hide = () => document.hidden && this.#call("web_hide");
    this.#canvas.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    addEventListener("click", () => this.#wantsFullscreen && this.setFullscreen(true), options);
    this.#canvas.addEventListener("touchend", () => this.#answerTouch(), options);
    addEventListener("focus", () => this.#learnLayout(), options);
    addEventListener("paste", (event) => this.#receive(event, event.clipboardData), options);
    addEventListener("hashchange", () => this.#openLink(), options);
    addEventListener("dragover", (event) => event.preventDefault(), options);
    addEventListener("drop", (event) => this.#receive(event, event.dataTransfer), options);
    document.addEventListener("visibilitychange", hide, options);
  }

  /** A hidden tab gets no frames and few timers, but its messages come on time. */
  #keepUp() {
    const isRunning = this.#window && !this.#listeners.signal.aborted;
    if (
      isRunning &&
      document.hidden &&
      performance.now() > this.#lastUnseenFrame + UNSEEN_FRAME_MS
    ) {
      this.isFrameUnseen = true;
      this.#call("web_catch_up");
      this.isFrameUnseen = false;
      this.#lastUnseenFrame = performance.now();
    }
  }

  #answerTouch() {
    this.#call("web_catch_up");
    this.keyboard.offer();
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} transfer
   */
  async #receive(event, transfer) {
    event.preventDefault();
    const files = Array.from(transfer?.files ?? []);
    if (files.length === 0) {
      this.#handOver("web_paste", "clipboard", transfer?.getData("text/plain") ?? "");
    }
    await this.#open(files);
  }

  /** @param {File[]} files */
  async #open(files) {
    for (const file of files) {
      await this.#attempt(file.name, async () => {
        if (file.size > FILE_SIZE_LIMIT_MB << 20) {
          throw new Error(`larger than the limit of ${FILE_SIZE_LIMIT_MB} MB`);
        }
        this.#handOver("web_drop", file.name, new Uint8Array(await file.arrayBuffer()));
      });
    }
  }

  // Only some browsers tell. In the others, the game learns each key's label as it is pressed.
  async #learnLayout() {
    const layout = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
    layout?.forEach((typed, code) => this.#call("web_learn_key", code, typed));
  }

  /** Rectangles are given in CSS pixels, which is what a test aims its events in. */
  #dump() {
    /** @type {import("./game.js").Dump} */
    const dump = JSON.parse(this.#game.ccall("web_dump", "string", ["number"], [this.#window]));
    const scale = this.#canvas.clientWidth / Number(this.#canvas.getAttribute("width"));
    for (const widget of dump.widgets) {
      widget.rect = widget.rect.map((pixels) => pixels * scale);
    }
    return dump;
  }

  /**
   * @param {string} receiver
   * @param {string} name
   * @param {Uint8Array | string} content
   */
  #handOver(receiver, name, content) {
    const path = `/tmp/${name.replaceAll("/", "-")}`;
    this.#game.FS.writeFile(path, content);
    this.#call(receiver, path);
    this.#game.FS.unlink(path);
  }

  /**
   * Tells the player if it fails.
   * @param {string} failure
   * @param {() => Promise<unknown>} action
   */
  async #attempt(failure, action) {
    try {
      await action();
    } catch (cause) {
      this.#call("web_problem", `${failure}: ${wordsFor(cause)}`);
    }
  }

  /**
   * @param {string} name
   * @param {string[]} texts
   */
  #call(name, ...texts) {
    const types = ["number", ...texts.map(() => "string")];
    this.#game.ccall(name, null, types, [this.#window, ...texts]);
  }
}
