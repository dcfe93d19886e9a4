// Worlds, in Chromium.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { paintOnRequest } from "./drawing.mjs";
import { play } from "./script.mjs";
import { ROOT, complaintsOf, dump, start, useSite } from "./site.mjs";

const newPage = useSite("build/web");

/** @type {(page: import("playwright-core").Page, id: string) => Promise<number[]>} */
async function placeOf(page, id) {
  const widget = (await dump(page)).widgets.find((one) => one.id === id);
  assert.ok(widget, `${id} is not in sight`);
  return widget.label.split(" ").map(Number);
}

test("a world is built, driven and walked in, and is all there in a new page", async (t) => {
  const page = await newPage(t, { viewport: { width: 900, height: 420 } });
  const complaints = complaintsOf(page);
  await paintOnRequest(page);
  await start(page);
  await play(page, await readFile(join(ROOT, "tests/screens/first-world.ui"), "utf8"));
  const walker = await placeOf(page, "walker");
  await play(page, "click back\nexpect Saved just now\nwait 0.5");

  await start(page);
  await play(page, "click worlds\nexpect Test track\nexpect 4 blocks · 2 machines");
  await play(page, "click world-0001\nwait 0.5\nexpect Jump");
  const again = await placeOf(page, "walker");
  assert.ok(Math.hypot(again[0] - walker[0], again[2] - walker[2]) < 0.05);
  await play(page, "key Esc\nwait 1\nexpect Ramp");
  assert.ok((await placeOf(page, "machine.2"))[2] > 5.2, "the second rover was not pushed");
  assert.ok(Math.abs((await placeOf(page, "top.6.2"))[1] - 0.625) < 0.011, "the ramp has gone");
  assert.deepEqual(complaints, []);
});
