// The types of game.js, which emscripten writes, as far as the page uses it.

export interface Game {
  host: import("./host.js").Host;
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

export default function createGame(options: {
  printErr(line: string): void;
  onAbort(reason: unknown): void;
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
