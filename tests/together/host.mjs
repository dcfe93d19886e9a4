// The real `boltyard host`, on loopback, in a folder that lasts as long as a test.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE, ROOT } from "../browser/site.mjs";

/** @typedef {import("node:test").TestContext} Test */

export const PROGRAM = join(ROOT, "build/boltyard");

/** @param {Test} test */
export function scratchFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "boltyard-"));
  test.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/**
 * Asks again and again until the answer is something.
 * @template T
 * @param {string} what is being waited for
 * @param {() => T | Promise<T>} ask
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(what, ask) {
  for (const end = performance.now() + PATIENCE; performance.now() < end; await sleep(50)) {
    const answer = await ask();
    if (answer) {
      return answer;
    }
  }
  assert.fail(`waited in vain for ${what}`);
}

/**
 * @param {Test} test
 * @param {{program?: string, options?: string[]}} [how]
 */
export async function startHost(test, { program = PROGRAM, options = [] } = {}) {
  const folder = scratchFolder(test);
  const words = "host --json --bind 127.0.0.1 --port 0 --world town.json".split(" ");
  const child = spawn(program, [...words, ...options], { cwd: folder });
  const ended = once(child, "close");
  test.after(() => child.kill("SIGKILL"));
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  assert.equal(typeof line, "string", log);

  /** @type {{addresses: string[], port: number, secret: string, world: string, serves_game: boolean}} */
  const announced = JSON.parse(line);
  assert.ok(announced.serves_game, "the site has not been built");
  return {
    ...announced,
    log: () => log,
    async stop() {
      child.kill("SIGTERM");
      assert.deepEqual(await ended, [0, null], log);
    },
  };
}
