// The level builder, in Chromium.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { paintOnRequest } from "./drawing.mjs";
import { play } from "./script.mjs";
import { ROOT, complaintsOf, start, useSite } from "./site.mjs";

const newPage = useSite("build/web");

test("a level is built and won, and its code opens in a fresh profile", async (t) => {
  const viewport = { width: 1280, height: 720 };
  const page = await newPage(t, { viewport, permissions: ["clipboard-read", "clipboard-write"] });
  const complaints = complaintsOf(page);
  await paintOnRequest(page);
  await start(page);
  const steps = await readFile(join(ROOT, "tests/screens/made-and-won.ui"), "utf8");
  await play(page, steps.replaceAll(/^expect /gm, "until ")); // nothing is painted at this size
  const code = await page.evaluate(() => navigator.clipboard.readText());
  await page.close();

  const friend = await newPage(t);
  await paintOnRequest(friend);
  await friend.goto(`./#${code}`);
  await play(friend, "until Opened Crate Expectations");
  assert.deepEqual(complaints, []);
});
