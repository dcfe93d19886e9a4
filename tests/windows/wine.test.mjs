// The Windows package, unpacked into a folder whose name is not ASCII, and run under Wine beside the
// native program.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "boltyard Zoë 工場 "));
const env = {
  ...process.env,
  WINEPREFIX: join(ROOT, "build/wine"),
  WINEDEBUG: "-all",
  LC_ALL: "C.UTF-8",
};
let exe = "";

/** @type {(program: string, words: string[], input?: string) => [number | null, string, string]} */
function execute(program, words, input) {
  const done = spawnSync(program, words, { cwd: folder, env, input, encoding: "utf8" });
  assert.ifError(done.error);
  return [done.status, done.stdout, done.stderr];
}

/** @type {(words: string[], input?: string) => ReturnType<typeof execute>} */
const windows = (words, input) => execute("wine", [exe, ...words], input);
/** @type {typeof windows} */
const native = (words, input) => execute(join(ROOT, "build/boltyard"), words, input);

/** @param {ReturnType<typeof execute>} reply */
function succeeded([status, out, errors]) {
  assert.equal(status, 0, out + errors);
  return out;
}

before(() => {
  const packages = join(ROOT, "build/packages");
  const zip = readdirSync(packages).find((name) => /windows.*\.zip$/.test(name));
  assert.ok(zip, "make windows has not been run");
  succeeded(execute("cmake", ["-E", "tar", "xf", join(packages, zip)]));
  exe = join(folder, zip.replace(/\.zip$/, ""), "boltyard.exe");
  succeeded(execute("wineboot", ["--init"]));
});
after(() => rmSync(folder, { recursive: true }));

test("pilots, graphs, air and mazes are won on the native hashes", () => {
  /** @type {{id: string, game: string}[]} */
  const levels = JSON.parse(succeeded(windows(["levels", "--json"]))).levels;
  const sample = levels.filter((_, index) => index % 9 === 0);
  assert.equal(new Set(sample.map((level) => level.game)).size, 3);
  for (const id of [...sample.map((level) => level.id), "sliding-gates"]) {
    const words = ["run", id, "--proof", "--json"];
    assert.equal(succeeded(windows(words)), succeeded(native(words)));
  }
  const fleet = ["bench", "fleet", "60", "threads=2"];
  assert.equal(JSON.parse(windows(fleet)[1]).hash, JSON.parse(native(fleet)[1]).hash);
});

test("a replay recorded on either is verified on the other, whatever it is called", () => {
  succeeded(windows(["run", "snowball", "--proof", "--record", ".\\schön.json"]));
  succeeded(native(["verify", "schön.json"]));
  succeeded(native(["run", "letterbox", "--proof", "--record", "手紙.json"]));
  succeeded(windows(["verify", "手紙.json"]));
  succeeded(windows(["verify", "-"], readFileSync(join(folder, "手紙.json"), "utf8")));
});

test("a sweep on two threads is the native one", () => {
  const words = ["sweep", "sliding-gates", "--machine", "dodger", "--seeds", "1-4", "--jsonl"];
  assert.equal(succeeded(windows([...words, "--jobs", "2"])), succeeded(native(words)));
});

test("the game is played to a win and drawn, and the win is there next time", () => {
  const saves = ["--data-dir", "gespeichert\\größe"];
  const script = readFileSync(join(ROOT, "tests/screens/first-win.ui"), "utf8");
  const picture = join(ROOT, "build/windows-test.png");
  rmSync(picture, { force: true });
  succeeded(windows(["ui", "-", ...saves], `${script}\nshot Z:${picture}\n`));
  assert.ok(readFileSync(picture).length > 100_000, "a blank picture would be far smaller");
  succeeded(windows(["ui", "-", ...saves], "click challenges\nexpect 1 /\n"));
});

test("it hosts a world, serves the browser game and saves on Ctrl+C", async (t) => {
  const words = ["host", "--bind", "127.0.0.1", "--port", "0", "--world", "stadt.json"];
  const host = spawn("wine", [exe, ...words], { cwd: folder, env });
  t.after(() => host.kill("SIGKILL"));
  let said = "";
  const address = await new Promise((found, failed) => {
    /** @param {Buffer} more */
    const hear = (more) => {
      const [match] = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec((said += more)) ?? [];
      return match && found(match);
    };
    host.stdout.on("data", hear);
    host.stderr.on("data", hear);
    host.on("exit", () => failed(new Error(said)));
  });
  assert.match(await (await fetch(address)).text(), /<title>Boltyard/);
  const module = Buffer.from(await (await fetch(`${address}/game.bin`)).arrayBuffer());
  assert.ok(module.equals(readFileSync(join(ROOT, "build/web/game.bin"))));

  rmSync(join(folder, "stadt.json"), { force: true });
  host.kill("SIGINT");
  assert.deepEqual(await once(host, "exit"), [0, null], said);
  assert.ok(existsSync(join(folder, "stadt.json")), said);
  succeeded(native(["check", "stadt.json"]));
});
