// Fetches the game's wasm module, which is served packed, and opens it with the small program of
// src/platform/web/unpacker_main.c.

/** Bytes. Twice this is the unpacker's whole memory, as set in cmake/web.cmake. */
const ROOM = 8 << 20;

/**
 * @typedef {object} Unpacker
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} unpacker_room
 * @property {(packed: number, size: number, out: number, room: number) => number} unpacker_open
 */

/** @param {string} name */
async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) {
    throw new Error(`${name}: ${response.status} ${response.statusText}`);
  }
  return new Uint8Array(await response.arrayBuffer());
}

/** Once, for the page and all its workers. */
export async function compileGame() {
  const [packed, { instance }] = await Promise.all([
    download("game.bin"),
    download("unpacker.wasm").then((bytes) => WebAssembly.instantiate(bytes)),
  ]);
  const unpacker = /** @type {Unpacker} */ (instance.exports);
  unpacker._initialize();
  const out = unpacker.unpacker_room(ROOM);
  const from = unpacker.unpacker_room(packed.length);
  const memory = new Uint8Array(unpacker.memory.buffer);
  let size = 0;
  if (from) {
    memory.set(packed, from);
    size = unpacker.unpacker_open(from, packed.length, out, ROOM);
  }
  if (size === 0) {
    throw new Error("game.bin is damaged or cut short");
  }
  return WebAssembly.compile(memory.subarray(out, out + size));
}
