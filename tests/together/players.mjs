// Players of either kind, worked alike: by the steps of `boltyard ui`, and read by its dumps.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { paintOnRequest } from "../browser/drawing.mjs";
import { play } from "../browser/script.mjs";
import { PATIENCE, complaintsOf, dump } from "../browser/site.mjs";
import { PROGRAM, scratchFolder, until } from "./host.mjs";

/**
 * @typedef {import("./host.mjs").Test} Test
 * @typedef {import("../../web/game.js").Dump} Dump
 * @typedef {object} Player
 * @property {(steps: string) => Promise<unknown>} play steps are parted by semicolons
 * @property {() => Promise<Dump>} dump
 */

/** Small, as every pixel is drawn in software. */
const SIZE = { width: 900, height: 420 };

/** @param {string} steps */
function lines(steps) {
  return steps.replaceAll(";", "\n");
}

/**
 * A page with an empty profile, at the title.
 * @param {Test} test
 * @param {import("playwright-core").Browser} browser
 * @param {string} address
 * @param {() => void} [prepare] runs in the page, before the game
 */
export async function browserPlayer(test, browser, address, prepare) {
  const context = await browser.newContext({ viewport: SIZE, ignoreHTTPSErrors: true });
  test.after(() => context.close());
  context.setDefaultTimeout(PATIENCE);
  const page = await context.newPage();
  const complaints = complaintsOf(page);
  await paintOnRequest(page);
  if (prepare) {
    await page.addInitScript(prepare);
  }
  await page.goto(address);
  await page.waitForFunction(() => window.boltyard);
  return {
    page,
    complaints,
    /** @param {string} steps */
    play: (steps) => play(page, lines(steps)),
    dump: () => dump(page),
  };
}

/**
 * The native game, at the title. It has frames only while it has steps, so between ours it waits.
 * @param {Test} test
 * @param {{program?: string, env?: Record<string, string>}} [how]
 * @returns {Player}
 */
export function nativePlayer(test, { program = PROGRAM, env = {} } = {}) {
  const folder = scratchFolder(test);
  const words = ["ui", "-", "--size", `${SIZE.width}x${SIZE.height}`, "--data-dir", folder];
  const child = spawn(program, words, { cwd: folder, env: { ...process.env, ...env } });
  const dumps = createInterface(child.stdout)[Symbol.asyncIterator]();
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  child.stdin.on("error", () => {}); // that it has ended is told by the dump that does not come

  /** @type {Promise<unknown>} */
  let turn = Promise.resolve();
  let waiting = 0;
  /** @type {(steps: string) => Promise<Dump>} */
  const take = (steps) => {
    waiting++;
    const answer = turn.then(async () => {
      child.stdin.write(`${lines(steps)}\ndump\n`);
      const { value } = await dumps.next();
      assert.ok(value, `the native game has ended: ${errors}`);
      waiting--;
      return JSON.parse(value);
    });
    turn = answer.catch(() => {});
    return answer;
  };
  const idling = setInterval(() => waiting || take("wait 0.1").catch(() => {}), 10);
  test.after(() => {
    clearInterval(idling);
    child.kill("SIGKILL");
  });
  return { play: take, dump: () => take("") };
}

/** @type {(player: Player, id: string) => Promise<number[]>} */
export async function reading(player, id) {
  const widget = (await player.dump()).widgets.find((one) => one.id === id);
  return widget?.label.split(" ").map(Number) ?? [];
}

/**
 * The hashes that a player has lately checked against the host's, by tick.
 * @param {Player} player
 */
export async function checks(player) {
  const marks = (await player.dump()).widgets.filter(({ id }) => id.startsWith("net.hash."));
  return new Map(marks.map(({ id, label }) => [Number(id.slice("net.hash.".length)), label]));
}

/**
 * Waits for a tick, from now on, that all have checked, and holds their hashes to be the same.
 * @param {Player[]} players
 */
export async function agreement(players) {
  const ticks = await Promise.all(players.map((player) => reading(player, "net.tick")));
  const now = Math.max(...ticks.flat());
  const { tick, hashes } = await until("a tick that all have checked", async () => {
    const all = await Promise.all(players.map(checks));
    const shared = [...all[0].keys()].find((one) => one > now && all.every((c) => c.has(one)));
    return shared ? { tick: shared, hashes: all.map((each) => each.get(shared)) } : null;
  });
  assert.match(String(hashes[0]), /^[0-9a-f]{16}$/);
  assert.equal(new Set(hashes).size, 1, `at tick ${tick}: ${hashes}`);
  return `${hashes[0]} at tick ${tick}`;
}
