// The game itself, in Chromium.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { paintOnRequest, painted } from "./drawing.mjs";
import { play } from "./script.mjs";
import { ROOT, dump, start, useSite } from "./site.mjs";

const PICTURE = join(ROOT, "build/browser-test.png");
const newPage = useSite("build/web");

/**
 * The share of a screenshot's pixels that have the commonest colour: 1 if nothing was drawn.
 * @param {import("playwright-core").Page} page
 * @param {Buffer} png
 */
function blankness(page, png) {
  return page.evaluate(async (base64) => {
    const picture = await createImageBitmap(
      await (await fetch(`data:image/png;base64,${base64}`)).blob(),
    );
    const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    canvas?.drawImage(picture, 0, 0);
    const bytes = canvas?.getImageData(0, 0, picture.width, picture.height).data ?? [];
    const pixels = new Uint32Array(Uint8Array.from(bytes).buffer);
    const counts = new Map();
    pixels.forEach((pixel) => counts.set(pixel, (counts.get(pixel) ?? 0) + 1));
    return [...counts.values()].reduce((most, count) => Math.max(most, count)) / pixels.length;
  }, png.toString("base64"));
}

test("from the title, a rover is built by clicks and driven to the win card", async (t) => {
  const page = await newPage(t, { viewport: { width: 640, height: 360 } });
  /** @type {string[]} */
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (line) => {
    if (line.type() === "error" || /GL_INVALID|WebGL: /.test(line.text())) {
      complaints.push(line.text());
    }
  });
  page.on("response", (reply) => reply.ok() || complaints.push(`${reply.url()} is missing`));

  await paintOnRequest(page);
  await start(page);
  assert.equal((await dump(page)).screen, "title");
  try {
    await play(page, await readFile(join(ROOT, "tests/screens/first-win.ui"), "utf8"));
  } finally {
    await painted(page, () => page.screenshot({ path: PICTURE }));
  }
  assert.ok((await blankness(page, await readFile(PICTURE))) < 0.5);
  assert.deepEqual(complaints, []);
});
