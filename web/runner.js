// Runs background tasks in one instance of the game, a slice of each in turn. It goes back to the
// event loop after every slice, which is how an order to drop a task gets in.

/**
 * @typedef {{ id: number, work: number, input: Uint8Array }} Start
 * @typedef {Start | { id: number }} Order one with no work drops the task
 * @typedef {{ id: number, message: Uint8Array, ended: boolean }} Report
 */

export class Runner {
  /** @type {Map<number, number>} each task's WorkRun, the next to have its turn first */
  #runs = new Map();
  // A timer would be held to 4 ms, and to far more in a hidden tab.
  #alarm = new MessageChannel();
  #due = false;
  #game;
  #report;

  /**
   * @param {import("./game.js").Game} game
   * @param {(report: Report) => void} report
   */
  constructor(game, report) {
    this.#game = game;
    this.#report = report;
    this.#alarm.port1.onmessage = () => this.#takeTurn();
  }

  /** @param {Order} order */
  obey(order) {
    const run = this.#runs.get(order.id);
    if ("work" in order) {
      this.#game.parcel = order.input;
      this.#runs.set(order.id, this.#game._web_work_begin(order.work, order.input.length));
      this.#wake();
    } else if (run) {
      this.#runs.delete(order.id);
      this.#game._web_work_end(run);
    }
  }

  #wake() {
    if (!this.#due && this.#runs.size > 0) {
      this.#due = true;
      this.#alarm.port2.postMessage(null);
    }
  }

  #takeTurn() {
    this.#due = false;
    const [first] = this.#runs;
    if (!first) {
      return;
    }
    const [id, run] = first;
    this.#runs.delete(id);
    const ended = !this.#game._web_work_slice(run);
    const message = this.#game.parcel;
    if (ended) {
      this.#game._web_work_end(run);
    } else {
      this.#runs.set(id, run);
    }
    if (ended || message.length > 0) {
      this.#report({ id, message, ended });
    }
    this.#wake();
  }
}

/**
 * For createGame's `instantiateWasm`: makes it use a module that is compiled already.
 * @param {WebAssembly.Module} module
 * @param {(cause: unknown) => void} fail
 * @returns {import("./game.js").Instantiate}
 */
export function instancesOf(module, fail) {
  return (imports, done) => {
    WebAssembly.instantiate(module, imports)
      .then((instance) => done(instance, module))
      .catch(fail);
    return {};
  };
}
