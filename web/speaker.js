// Plays the game's samples through Web Audio, as buffers laid end to end. Unlike a worklet, that
// works from any server, secure or not. Its other half is src/platform/web/speaker.c.

/** Seconds. A buffer that is due any sooner may start late, and overlap the next. */
const NOTICE = 0.02;

export class Speaker {
  /** @type {AudioContext | undefined} */
  #context;
  /** Where the queue ends, in samples on the context's clock. */
  #end = 0;
  #listeners = new AbortController();

  /** A browser lets sound start only from a gesture, and may suspend it again at any time. */
  open() {
    const options = { capture: true, signal: this.#listeners.signal };
    for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
      addEventListener(gesture, () => this.#wake(), options);
    }
  }

  close() {
    this.#listeners.abort();
    this.#context?.close();
  }

  rate() {
    return this.#context?.state === "running" ? this.#context.sampleRate : 0;
  }

  waiting() {
    return Math.max(0, this.#end - this.#sampleAt(NOTICE));
  }

  /** @param {Float32Array} samples left and right by turns */
  queue(samples) {
    const context = this.#context;
    if (!context) {
      return;
    }
    const buffer = context.createBuffer(2, samples.length / 2, context.sampleRate);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let i = 0; i < channel.length; i++) {
        channel[i] = samples[2 * i + side];
      }
    }
    if (this.#end < this.#sampleAt(NOTICE / 4)) {
      this.#end = this.#sampleAt(NOTICE); // it ran dry
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#end / context.sampleRate);
    this.#end += buffer.length;
  }

  /** @param {number} seconds from now */
  #sampleAt(seconds) {
    const context = this.#context;
    return context ? Math.ceil((context.currentTime + seconds) * context.sampleRate) : 0;
  }

  async #wake() {
    try {
      this.#context ??= new AudioContext();
      await this.#context.resume();
    } catch {
      // With no device, or no leave to use it, the game goes on in silence.
    }
  }
}
