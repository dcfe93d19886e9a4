// The page's side of background work, for src/platform/web/background.c: it hands each task to the
// least busy Web Worker, and keeps the messages that come back until the game asks for them. Bytes
// are copied and never shared, so the site needs no special headers.

import { Runner } from "./runner.js";

/**
 * @typedef {import("./runner.js").Order} Order
 * @typedef {import("./runner.js").Report} Report
 * @typedef {{ send(order: Order): void }} Hand a worker, or the page standing in for one
 * @typedef {{ hand: Hand, messages: Uint8Array[], ended: boolean }} Task
 */

export class Crew {
  /** @type {Hand[]} */
  #hands = [];
  /** @type {Map<number, Task>} */
  #tasks = new Map();
  #lastId = 0;
  #game;
  #module;

  /**
   * @param {import("./game.js").Game} game
   * @param {WebAssembly.Module} module that `game` is an instance of
   */
  constructor(game, module) {
    this.#game = game;
    this.#module = module;
  }

  /**
   * @param {number} mostWorkers
   * @param {number} work
   * @param {Uint8Array} input
   */
  start(mostWorkers, work, input) {
    let [hand] = [...this.#hands].sort((a, b) => this.#tasksOf(a).length - this.#tasksOf(b).length);
    if (!hand || (this.#tasksOf(hand).length > 0 && this.#hands.length < mostWorkers)) {
      hand = this.#hire();
      this.#hands.push(hand);
    }
    const id = ++this.#lastId;
    this.#tasks.set(id, { hand, messages: [], ended: false });
    hand.send({ id, work, input });
    return id;
  }

  /** @param {number} id */
  drop(id) {
    const task = this.#tasks.get(id);
    this.#tasks.delete(id);
    if (task && !task.ended) {
      task.hand.send({ id });
    }
  }

  /** @param {number} id */
  nextSize(id) {
    return this.#tasks.get(id)?.messages[0]?.length ?? 0;
  }

  /** @param {number} id */
  take(id) {
    return this.#tasks.get(id)?.messages.shift();
  }

  /** @param {number} id */
  isOver(id) {
    return Boolean(this.#tasks.get(id)?.ended) && this.nextSize(id) === 0;
  }

  /** @param {Hand} hand */
  #tasksOf(hand) {
    return [...this.#tasks.values()].filter((task) => task.hand === hand && !task.ended);
  }

  /** @param {Report} report */
  #hear({ id, message, ended }) {
    const task = this.#tasks.get(id);
    if (task) {
      task.messages.push(...(message.length > 0 ? [message] : []));
      task.ended = ended;
    }
  }

  /** Orders are held until the worker is ready. If it never is, the page carries them out. */
  #hire() {
    /** @type {Order[] | null} */
    let held = [];
    /** @type {Hand} */
    const hand = { send: (order) => held?.push(order) };
    /** @param {Hand["send"]} send */
    const begin = (send) => {
      hand.send = send;
      held?.forEach(send);
      held = null;
    };
    const standIn = () => {
      const runner = new Runner(this.#game, (report) => this.#hear(report));
      begin((order) => runner.obey(order));
    };
    try {
      const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) =>
        data === "ready" ? begin((order) => worker.postMessage(order)) : this.#hear(data);
      worker.onerror = (event) => {
        event.preventDefault(); // the game goes on
        worker.terminate();
        held ? standIn() : this.#lose(hand, event.message);
      };
      worker.postMessage(this.#module);
    } catch {
      standIn();
    }
    return hand;
  }

  /**
   * A worker that has crashed ends its tasks where they stand, and the next task gets a new one.
   * @param {Hand} hand
   * @param {string} cause
   */
  #lose(hand, cause) {
    console.error(`A background worker has stopped: ${cause}`);
    this.#tasksOf(hand).forEach((task) => (task.ended = true));
    this.#hands = this.#hands.filter((other) => other !== hand);
  }
}
