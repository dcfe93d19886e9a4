// The Maze, in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { paintOnRequest } from "./drawing.mjs";
import { play } from "./script.mjs";
import { complaintsOf, dump, settle, start, useSite } from "./site.mjs";

const newPage = useSite("build/web");

/** @type {(page: import("playwright-core").Page, from: number, to: number) => Promise<void>} */
async function dragFinger(page, from, to) {
  const devices = await page.context().newCDPSession(page);
  // Most of it in one move: where frames are slow, a drag in even steps would be a lean.
  for (const share of [0, 0.05, 0.1, 0.95, 1]) {
    await devices.send("Input.dispatchTouchEvent", {
      type: share ? "touchMove" : "touchStart",
      touchPoints: [{ x: 450 + 12 * share, y: from + (to - from) * share }],
    });
    await settle(page);
  }
  await play(page, "wait 0.2");
  await devices.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("the first maze is won by touch drags, and its replay verifies", async (t) => {
  const page = await newPage(t, { hasTouch: true, viewport: { width: 900, height: 420 } });
  const complaints = complaintsOf(page);
  await paintOnRequest(page);
  await start(page);
  await play(page, "tap mazes\ntap level.maze-1\nwait 0.8\nexpect Drag down");
  await dragFinger(page, 300, 140);
  await play(page, "wait 1.2\nexpect-not Joined!");
  const compass = (await dump(page)).widgets.find((one) => one.id === "compass");
  assert.equal(compass?.label, "6 is down");
  await dragFinger(page, 140, 300);
  await play(page, "until Joined!\nwait 0.4\nexpect-not Assisted\ntap ending.mazes\nexpect 1 / 30");
  await play(page, "tap back\ntap replays\ntap replay.1\nuntil Verified");
  assert.deepEqual(complaints, []);
});
