// A script does the same natively and in wasm: the same hash, the same output, and it is stopped at
// the same step.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const ON_THE_ROVER = ["run", "dead-stop", "--machine", "sensor-rover", "--fun", "--seconds", "12"];

/**
 * Holds both builds to the same output, and returns it.
 * @param {string[]} words
 * @param {string} [input]
 */
function both(words, input) {
  const [native, wasm] = [["build/boltyard"], [process.execPath, "build/boltyard.js"]].map(
    ([program, ...first]) => {
      const options = { cwd: ROOT, encoding: /** @type {const} */ ("utf8"), input };
      const { status, stdout, stderr } = spawnSync(
        program,
        [...first, ...words, "--json"],
        options,
      );
      return { status, stdout, stderr };
    },
  );
  assert.deepEqual(wasm, native);
  assert.ok(native.stdout, native.stderr);
  return { result: JSON.parse(native.stdout), printed: native.stderr };
}

test("pairs, math.sin, ^, math.random and string.format give the same hash", () => {
  const words = [...ON_THE_ROVER, "--program", "tests/script/samples/exact.lua"];
  const runs = ["1", "2"].map((seed) => both([...words, "--seed", seed]));
  for (const { result, printed } of runs) {
    assert.equal(result.ticks, 720);
    assert.match(printed, /0x1\.[0-9a-f]+p.* nan table: 0x/);
  }
  assert.notDeepEqual(runs[0].result.core, runs[1].result.core);
});

test("every budget runs out at the same step", async (t) => {
  // Each prints how far it has got, so the last line shows just where it was stopped.
  const hogs = {
    "steps in one tick": [
      "for i = 1, 1e9 do local s = ('%d'):format(i):rep(9):gsub('1', {}) if i > 1000 and i % 7 == 0 then print(i) end end",
      "local t = {} for i = 1, 1e9 do t[{}] = i t[i * 0.5] = print if i % 97 == 0 then print(i) end end",
    ],
    "MB of memory": [
      "function tick() for i = 1, 50 do local up = n c = {c, tostring(n), coroutine.wrap(pairs), function() return up end, ('x'):gmatch('.')} n = (n or 0) + 1 end print(n) end",
    ],
    "too deeply": [
      "local function f(n) if n % 100 == 0 then print(n) end return 1 + f(n + 1) end f(1)",
      "local function f(n) print(n) return (('a'):gsub('a', function() return f(n + 1) end)) end f(1)",
    ],
  };
  for (const [words, scripts] of Object.entries(hogs)) {
    for (const script of scripts) {
      await t.test(script.slice(0, 50), () => {
        const { result, printed } = both([...ON_THE_ROVER, "--program", "-"], `\n${script}`);
        assert.equal(result.error.line, 2);
        assert.ok(result.error.message.includes(words), result.error.message);
        assert.ok(printed.length > 0);
      });
    }
  }
});

test("the scripted dodger wins on the same hash", () => {
  const { result } = both(["run", "sliding-gates", "--machine", "dodger-lua", "--seed", "5"]);
  assert.equal(result.outcome, "won");
});
