// Runs every benchmark, each straight before what it is set beside, and prints the tables of
// docs/benchmarks.md. `make bench` calls it.
//
// ONLY keeps the rows whose scene starts with it. PEERS names a program that runs another engine,
// given `ENGINE SCENE N key=value...`. WRITE=1 puts the tables in that page.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { TABLES } from "./rows.mjs";

const PAGE = new URL("../docs/benchmarks.md", import.meta.url);
const { ONLY = "", PEERS, WRITE } = process.env;

/** @typedef {import("./rows.mjs").Row} Row */
/** @typedef {Record<string, number | boolean>} Figures */

/** @type {(program: string, words: string[]) => Figures} */
function figuresOf(program, words) {
  console.error(words.join(" "));
  const out = execFileSync(program, words, { encoding: "utf8", stdio: ["ignore", "pipe", 2] });
  const figures = Object.entries(JSON.parse(out.trim().split("\n").at(-1) ?? ""));
  return Object.fromEntries(
    figures.flatMap(([key, value]) =>
      typeof value === "object"
        ? Object.entries(value).map(([inner, figure]) => [`${key}.${inner}`, figure])
        : [[key, value]],
    ),
  );
}

/** @type {(scene: string, wasm?: boolean) => Figures} */
function ours(scene, wasm) {
  const words = ["bench", ...scene.split(" ")];
  return wasm
    ? figuresOf(process.execPath, ["build/boltyard.js", ...words])
    : figuresOf("build/boltyard", words);
}

/** To three figures, or whole. @param {number | boolean} value */
function shown(value) {
  if (typeof value !== "number") {
    return String(value);
  }
  const rounded = Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3));
  return rounded.toLocaleString("en-GB", { maximumFractionDigits: 6 });
}

/** @type {(row: Row, own: Figures) => [string, Figures] | []} */
function besideOf({ peer, beside, prefix, wasm }, own) {
  if (prefix) {
    const theirs = Object.entries(own).filter(([key]) => key.startsWith(`${prefix}_`));
    const renamed = theirs.map(([key, value]) => [key.slice(prefix.length + 1), value]);
    return [prefix, Object.fromEntries(renamed)];
  }
  if (beside) {
    return [`\`${beside}\``, ours(beside, wasm)];
  }
  if (!peer || !PEERS) {
    return [];
  }
  return [`\`${peer}\``, figuresOf(PEERS, peer.split(" "))];
}

/** @param {Row} row */
function lineOf(row) {
  const own = ours(row.scene, row.wasm);
  const [name, theirs] = besideOf(row, own);
  const time = row.time ?? "ms_per_step";
  const more = (row.keys?.split(" ") ?? []).map((key) => {
    if (!(key in own)) {
      throw new Error(`bench ${row.scene} gives no "${key}"`);
    }
    return `\`${key}\` ${shown(own[key])}${theirs && key in theirs ? ` (${shown(theirs[key])})` : ""}`;
  });
  const cells = [
    `\`${row.scene}\`${row.wasm ? ", wasm" : ""}`,
    shown(own[time]),
    theirs ? `${name} ${shown(theirs[time])}` : "",
    theirs ? `${(Number(theirs[time]) / Number(own[time])).toFixed(1)}×` : "",
    more.join(", "),
  ];
  return `| ${cells.join(" | ")} |`;
}

if (WRITE && !PEERS) {
  throw new Error("The page's figures stand beside their peers', so WRITE needs PEERS.");
}
for (const [heading, rows] of Object.entries(TABLES)) {
  const lines = rows.filter((row) => row.scene.startsWith(ONLY)).map(lineOf);
  if (lines.length === 0) {
    continue;
  }
  const head =
    "| scene | ms | beside | ratio | more (and of what is beside it) |\n|---|---|---|---|---|";
  console.log(`## ${heading}\n\n${head}\n${lines.join("\n")}\n`);
  if (WRITE) {
    // A row that was not run stays as it is.
    const page = readFileSync(PAGE, "utf8");
    const from = page.indexOf(head, page.indexOf(`\n## ${heading}\n`)) + head.length;
    const to = page.indexOf("\n\n", from);
    const known = [...lines, ...page.slice(from, to).split("\n")];
    const merged = rows.flatMap(({ scene, wasm }) => {
      const start = `| \`${scene}\`${wasm ? ", wasm" : ""} |`;
      return known.find((line) => line.startsWith(start)) ?? [];
    });
    writeFileSync(PAGE, `${page.slice(0, from)}\n${merged.join("\n")}${page.slice(to)}`);
  }
}
