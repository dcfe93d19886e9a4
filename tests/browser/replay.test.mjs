// Ten minutes of driving, recorded by one build and verified by the other.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { paintOnRequest } from "./drawing.mjs";
import { play } from "./script.mjs";
import { ROOT, dump, start, useSite } from "./site.mjs";

const TICKS = 36_000;
const newPage = useSite("build/web");

/** @type {(...words: string[]) => string} */
function boltyard(...words) {
  return spawnSync("build/boltyard", words, { cwd: ROOT, encoding: "utf8" }).stdout;
}

/**
 * Makes every frame seem a quarter of a second long, so that ten minutes pass in a few hundred.
 * @param {import("playwright-core").Page} page
 */
function hurry(page) {
  return page.evaluate(() => {
    const now = performance.now.bind(performance);
    let gained = 0;
    performance.now = () => now() + gained;
    (function gain() {
      gained += 250;
      requestAnimationFrame(gain);
    })();
  });
}

/** @param {import("playwright-core").Page} page */
async function playhead(page) {
  return Number((await dump(page)).widgets.find(({ id }) => id === "timeline")?.label);
}

test("a run driven and rewound in the browser verifies natively, and gives a GIF", async (t) => {
  const page = await newPage(t, { viewport: { width: 1120, height: 720 } });
  await paintOnRequest(page);
  await start(page);
  await play(page, "click garage\nclick preset.rover\nkey Tab\ndown W\nwait 1");
  await play(page, "down Z\nuntil Rewinding\nup Z\nclick pace\nclick pace.8");
  await hurry(page);
  for (let leg = 0; (await playhead(page)) * 60 < TICKS; leg++) {
    const key = "ADAS"[leg % 4];
    await play(page, `down ${key}\nwait 2\nup ${key}`);
  }
  const replay = page.waitForEvent("download");
  await play(page, "up W\nclick capture\nclick capture.share\nclick share.file");
  const path = await (await replay).path();
  assert.ok(JSON.parse(await readFile(path, "utf8")).ticks >= TICKS);
  const [{ verified, reason, assisted }] = JSON.parse(boltyard("verify", path, "--json")).results;
  assert.deepEqual({ verified, reason, assisted }, { verified: true, reason: "", assisted: true });

  const gif = page.waitForEvent("download");
  await play(page, "click capture\nclick capture.gif\nkey Comma\nkey Comma\nkey Comma");
  await play(page, "click gif.from\nclick gif.make");
  assert.equal((await gif).suggestedFilename(), "test-yard.gif");
  assert.equal((await readFile(await (await gif).path())).toString("latin1", 0, 6), "GIF89a");
});

test("a link to a native run of ten minutes plays, and is verified, in the browser", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "boltyard-"));
  t.after(() => rm(folder, { recursive: true }));
  const file = join(folder, "run.json");
  const keys = "0:+W 2:+A 40:-A 41:+D 200:-W 200:+S 400:-S 400:+W";
  boltyard("run", "content/yard.json", "--machine", "rover", "--keys", keys, "--record", file);
  assert.equal(JSON.parse(await readFile(file, "utf8")).ticks, TICKS);

  const page = await newPage(t);
  await paintOnRequest(page);
  await start(page);
  await page.goto(`${page.url()}#${boltyard("code", file).trim()}`);
  await play(page, "until Verified");
  assert.equal((await dump(page)).screen, "watch");
});
