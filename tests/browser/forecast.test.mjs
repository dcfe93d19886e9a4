// Forecasts in Chromium: they run on Web Workers, and no frame waits for one. Nothing is timed. A
// worker is frozen for as long as the test likes, so a frame that waited would never come.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { paintOnRequest } from "./drawing.mjs";
import { play } from "./script.mjs";
import { ROOT, dump, start, useSite } from "./site.mjs";

/** @typedef {import("playwright-core").Page} Page */

const LEVEL = "tests/forecast/samples/crossing.json";
const MACHINE = "tests/forecast/samples/late-starter.json";
const newPage = useSite("build/web");

/**
 * The same runs with no worker and no screen, a seed each from 1.
 * @param {number} last
 * @returns {{ seed: number, outcome: string, time: number }[]}
 */
function sweep(last) {
  const words = ["sweep", LEVEL, "--machine", MACHINE, "--seeds", `1-${last}`, "--jsonl"];
  const { stdout } = spawnSync(process.execPath, ["build/boltyard.js", ...words], {
    cwd: ROOT,
    encoding: "utf8",
  });
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** @param {number} seed */
function verdict(seed) {
  const { outcome, time } = sweep(seed)[seed - 1];
  return `${outcome === "won" ? "Wins in" : "Loses at"} ${time.toFixed(2)}`;
}

/** @param {Page} page */
async function openProgram(page) {
  await paintOnRequest(page);
  await start(page);
  for (const file of [LEVEL, MACHINE]) {
    await page.evaluate(
      (text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        document.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      },
      await readFile(join(ROOT, file), "utf8"),
    );
    await play(page, "wait 0.1");
  }
  await play(page, "click mode.program");
}

/** @type {(seed: number) => string} */
const typing = (seed) => `click forecast.seed\nkey Ctrl+A\ntype ${seed}\nkey Enter`;

/**
 * Blocks a worker's thread, as a long slice would, in a request that is not answered until asked.
 * @param {Page} page
 * @param {import("playwright-core").Worker} worker
 */
async function freeze(page, worker) {
  /** @type {(route: import("playwright-core").Route) => void} */
  let hold = () => {};
  /** @type {Promise<import("playwright-core").Route>} */
  const held = new Promise((resolve) => (hold = resolve));
  await page.context().route("**/frozen", (route) => hold(route));
  const frozen = worker.evaluate(() => {
    const request = new XMLHttpRequest();
    request.open("GET", "frozen", false);
    request.send();
  });
  const route = await held;
  return async () => {
    await route.fulfill({ body: "" });
    await frozen;
  };
}

const SMALL = { viewport: { width: 640, height: 360 } };

test("frames, clicks and edits go on while a forecast's worker is stuck", async (t) => {
  const page = await newPage(t, SMALL);
  /** @type {string[]} */
  const modules = [];
  page.context().on("request", (r) => r.url().endsWith(".wasm") && modules.push(r.url()));
  await openProgram(page);
  await play(page, `until ${verdict(1)}`);
  assert.equal(page.workers().length, 1);
  assert.equal(await page.evaluate(() => crossOriginIsolated), false);
  assert.equal(modules.length, 1);

  const thaw = await freeze(page, page.workers()[0]);
  await play(page, `${typing(2)}\nwait 1\n${typing(7)}\nwait 1`);
  assert.match((await dump(page)).text, /Looking ahead/);
  await play(page, "click back\nclick mode.program");
  assert.match((await dump(page)).text, /Looking ahead/);

  await thaw();
  await play(page, `until ${verdict(7)}`);
});

test("100 seeds in a browser are those of `sweep`, and a click opens a failure", async (t) => {
  const page = await newPage(t, SMALL);
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 }),
  );
  const runs = sweep(100);
  const won = runs.filter((run) => run.outcome === "won").length;
  await openProgram(page);
  await play(page, `until ${verdict(1)}\nclick seeds\nuntil Wins ${won} of 100`);
  assert.equal(page.workers().length, 3);
  const { widgets } = await dump(page);
  for (const { seed, outcome, time } of runs) {
    assert.equal(
      widgets.find((widget) => widget.id === `seed.${seed}`)?.label,
      `Seed ${seed} ${outcome === "won" ? "wins in" : "loses at"} ${time.toFixed(2)} s`,
    );
  }
  await play(page, "click seeds.failure\nuntil Loses at");
});

test("a worker that crashes cuts its forecast short, and the next edit gets another", async (t) => {
  const page = await newPage(t, SMALL);
  await openProgram(page);
  await play(page, `until ${verdict(1)}`);
  await page.workers()[0].evaluate(() => {
    onmessage = () => {
      throw new Error("out of memory");
    };
  });
  await play(page, `${typing(2)}\nuntil Cut short\n${typing(7)}\nuntil ${verdict(7)}`);
});

test("where no worker can start, the page makes the forecast between its frames", async (t) => {
  const page = await newPage(t, SMALL);
  await page.context().route("**/worker.js", (route) => route.fulfill({ status: 404 }));
  await openProgram(page);
  await play(page, `until ${verdict(1)}`);
});
