// The types of game.js, which emscripten writes, as far as the page uses it.

export interface Game {
  host: import("./host.js").Host;
  crew: import("./crew.js").Crew;
  parcel: Uint8Array; // bytes on their way to or from the three functions below
  _web_work_begin(work: number, size: number): number;
  _web_work_slice(run: number): number;
  _web_work_end(run: number): void;
  callMain(words: string[]): number | undefined;
  ccall(name: string, returns: "string" | null, types: string[], values: unknown[]): string;
  FS: {
    analyzePath(path: string): { exists: boolean };
    mkdirTree(path: string): void;
    readFile(path: string): Uint8Array;
    writeFile(path: string, data: Uint8Array | string): void;
    unlink(path: string): void;
  };
}

export type Instantiate = (
  imports: WebAssembly.Imports,
  done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
) => object;

export default function createGame(options: {
  instantiateWasm: Instantiate;
  printErr?(line: string): void;
  onAbort?(reason: unknown): void;
}): Promise<Game>;

export interface Dump {
  screen: string;
  text: string;
  widgets: { id: string; label: string; rect: number[]; enabled: boolean }[];
}

declare global {
  interface Window {
    boltyard?: { dump(): Dump };
  }
  interface Navigator {
    keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
  }
}
