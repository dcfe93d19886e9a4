// build/boltyard and build/boltyard.js must give the same answer, down to the last bit of the hash.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const NATIVE = ["build/boltyard"];
const WASM = [process.execPath, "build/boltyard.js"];

const ROVER = "tests/challenge/samples/ladder-rover.json";
const NUDGE = "tests/challenge/samples/nudge.ctp1.txt";

/** @type {(command: string[], input?: string) => {status: number | null, stdout: string, stderr: string}} */
function execute([program, ...words], input) {
  const { status, stdout, stderr, error } = spawnSync(program, words, {
    cwd: ROOT,
    encoding: "utf8",
    input,
  });
  assert.ifError(error);
  return { status, stdout, stderr };
}

/**
 * Runs both builds, holds them to the same output and exit status, and returns that.
 * @param {string[]} words
 * @param {string} [input]
 */
function both(words, input) {
  const native = execute([...NATIVE, ...words], input);
  assert.deepEqual(execute([...WASM, ...words], input), native);
  return native;
}

/** @param {string[]} words */
function run(...words) {
  const { stdout, stderr } = both(["run", ...words, "--json"]);
  assert.ok(stdout, stderr);
  const result = JSON.parse(stdout);
  assert.match(result.hash, /^[0-9a-f]{16}$/);
  return result;
}

test("the rover nudges the crate into the bay and wins, on the same hash", () => {
  const keys = "0:+W 3.2:-W";
  assert.equal(run(NUDGE, "--machine", ROVER, "--keys", keys, "--seconds", "20").outcome, "won");
});

test("a course that the seed lays out differs by seed, and not by build", () => {
  const keys = "0:+W 2.5:+A 3.2:-A 5:-W 5:+S 6:+D";
  const seeds = ["1", "2", "77", "4294967295"];
  const results = seeds.map((seed) =>
    run("tests/wasm/scramble.json", "--machine", ROVER, "--keys", keys, "--seed", seed),
  );
  assert.equal(new Set(results.map((result) => String(result.core.position))).size, seeds.length);
  assert.equal(both(["check", "tests/wasm/scramble.json"]).status, 0);
});

test("a level with one of everything ends on the same hash", () => {
  const level = "tests/challenge/samples/everything-v1.json";
  for (const seed of ["1", "9"]) {
    assert.equal(run(level, "--proof", "--seed", seed).time, 20);
  }
  assert.equal(run("tests/challenge/samples/turned-v3.json", "--proof").outcome, "won");
});

test("every built-in level is won by its proof, on the same hash", async (t) => {
  const { levels } = JSON.parse(both(["levels", "--json"]).stdout);
  assert.ok(levels.length >= 3);
  for (const { id } of levels) {
    await t.test(id, () => assert.equal(run(id, "--proof").outcome, "won"));
  }
});

test("mazes of every size are generated, solved and turned to the same hash", () => {
  const keys = "0:+S 0.4:+D 1:-S 1.3:+ShiftLeft 2:-D 2.5:+Space 2.6:+W 4:-W 4:-Space 4:+F 4:+E";
  for (let size = 2; size <= 12; size++) {
    const mechanisms = size < 4 ? [] : ["valves", "gate", "third-drop", "drains"].slice(size % 4);
    const maze = JSON.stringify({ kind: "maze", size, seed: 4294967295 - size, mechanisms });
    assert.equal(run(maze, "--proof").outcome, "won");
    assert.ok(run(maze, "--keys", keys, "--seconds", "20").ticks > 0);
  }
  assert.equal(run("maze-daily-2027-01-31", "--proof").outcome, "won");

  // The engine's version has risen since, with the physics, which a maze does not use.
  const dragged = readFileSync("tests/maze/samples/dragged-replay-1.json", "utf8");
  const engine = both(["verify", "-"], dragged).stdout.match(/this is (\d+\.\d+)/)?.[1];
  assert.equal(both(["verify", "-"], dragged.replace('"2.1"', `"${engine}"`)).status, 0);
});

test("a drone that crashes in a cave, and the sample level with air, end on the same hash", () => {
  const keys = "0:+Space";
  assert.equal(run("crosswind", "--machine", "quadcopter", "--keys", keys).flight.crashed, true);
  assert.equal(run("tests/challenge/samples/air-v2.json", "--proof").outcome, "won");
});

test("benchmark scenes end on the same hash", () => {
  for (const scene of ["fleet 16", "pile 100", "crane 100", "town 9"]) {
    const [native, wasm] = [NATIVE, WASM].map((build) =>
      JSON.parse(execute([...build, "bench", ...scene.split(" "), "--json"]).stdout),
    );
    assert.match(native.hash, /^[0-9a-f]{16}$/);
    assert.equal(wasm.hash, native.hash, scene);
  }
});

test("share codes are the same text, and standard input is read", () => {
  const code = both(["code", ROVER]).stdout;
  assert.match(both(["decode", "-"], code).stdout, /Ladder rover/);
});

test("bad input gets the same line and exit status", () => {
  for (const file of ["gone.json", "tests", "Makefile", ROVER]) {
    const { status, stderr } = both(["run", file, "--machine", ROVER]);
    assert.equal(status, 2);
    assert.match(stderr, new RegExp(`^boltyard: ${file}: .+\n$`));
  }
});

test("a sweep on threads and one under node give the same lines", () => {
  const words = ["sweep", "sliding-gates", "--machine", "dodger", "--seeds", "1-3", "--jsonl"];
  assert.equal(both(words).stdout.match(/"outcome":"won"/g)?.length, 3);
});

test("node graphs fly the same in both builds", () => {
  assert.equal(run("sliding-gates", "--machine", "dodger", "--seed", "7").outcome, "won");
  assert.equal(run("parcel-run", "--machine", "delivery-drone").outcome, "won");
  const machine = "tests/machine/samples/every-node-1.json";
  assert.equal(run("parcel-run", "--machine", machine, "--seconds", "12").ticks, 720);
});

test("ten minutes make the same replay in both builds, and both verify it", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "boltyard-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const keys = "0:+W 2:+A 40:-A 41:+D 200:-W 200:+S 400:-S 400:+W";
  const [native, wasm] = [NATIVE, WASM].map((build, index) => {
    const file = join(folder, `${index}.json`);
    const words = ["run", "content/yard.json", "--machine", ROVER, "--keys", keys];
    execute([...build, ...words, "--record", file]);
    return readFileSync(file, "utf8");
  });
  assert.equal(JSON.parse(native).ticks, 36_000);
  assert.equal(wasm, native);
  assert.equal(
    JSON.parse(both(["verify", "-", "--json"], native).stdout).results[0].verified,
    true,
  );
  assert.equal(both(["verify", "-"], native.replace("2400:-KeyA", "2401:-KeyA")).status, 1);
});
