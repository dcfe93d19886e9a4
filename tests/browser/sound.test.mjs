// The game's sound, as it reaches Web Audio in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { paintOnRequest } from "./drawing.mjs";
import { play } from "./script.mjs";
import { settle, start, useSite } from "./site.mjs";

const newPage = useSite("build/web");

/** Notes each buffer that the page plays, as its start, its length and its peak. */
function eavesdrop() {
  /** @type {number[][]} */
  const played = [];
  const begin = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when = 0) {
    const samples = this.buffer?.getChannelData(0) ?? new Float32Array();
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    played.push([Math.round(when * this.context.sampleRate), samples.length, peak]);
    begin.call(this, when);
  };
  Object.assign(window, { takePlayed: () => played.splice(0) });
}

/** @type {(page: import("playwright-core").Page) => Promise<number[][]>} */
function takePlayed(page) {
  return page.evaluate("takePlayed()");
}

test("sound starts with the first gesture, plays end to end, and can be turned off", async (t) => {
  const page = await newPage(t, { viewport: { width: 640, height: 360 } });
  await page.addInitScript(eavesdrop);
  await paintOnRequest(page);
  await start(page);
  await settle(page);
  assert.deepEqual(await takePlayed(page), []);

  await play(page, "click settings");
  await page.waitForFunction("takePlayed().length > 0");
  await play(page, "click sound.full\nwait 1");
  const played = await takePlayed(page);
  const peak = Math.max(...played.map((buffer) => buffer[2]));
  assert.ok(peak > 0.05 && peak < 0.95, `a click peaks at ${peak}`);
  const gaps = played.slice(1).map(([at], i) => at - played[i][0] - played[i][1]);
  assert.ok(Math.min(...gaps) === 0, `buffers must meet and never overlap: ${gaps}`);

  await play(page, "click sound.off\nwait 1");
  await takePlayed(page);
  await play(page, "click sound.off\nwait 0.5");
  assert.deepEqual(await takePlayed(page), []);
});
