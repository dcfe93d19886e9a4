// The game itself, in Chromium.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { paintOnRequest, painted } from "./drawing.mjs";
import { play } from "./script.mjs";
import { ROOT, complaintsOf, dump, settle, start, useSite } from "./site.mjs";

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

/** @type {(page: import("playwright-core").Page, id: string) => Promise<string | undefined>} */
async function labelOf(page, id) {
  return (await dump(page)).widgets.find((widget) => widget.id === id)?.label;
}

test("from the title, a rover is built by clicks and driven to the win card", async (t) => {
  const page = await newPage(t, { viewport: { width: 640, height: 360 } });
  const complaints = complaintsOf(page);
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

  await start(page);
  await play(
    page,
    "expect Next up:\nexpect-not Next up: Loading\nclick challenges\nclick level.loading-bay",
  );
  assert.equal(await labelOf(page, "budget"), "18");
});

test("a link opens a machine, which a second tab sees, and a file can be taken", async (t) => {
  const page = await newPage(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await paintOnRequest(page);
  await start(page);
  await play(page, "click garage\nclick preset.car.share\nclick share.link");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const download = page.waitForEvent("download");
  await play(page, "click preset.car.share\nclick share.file");
  assert.equal(JSON.parse(await readFile(await (await download).path(), "utf8")).name, "Car");

  const other = await page.context().newPage();
  await other.goto(link);
  await play(other, "until Opened Car\nclick machine.keep");
  assert.equal(new URL(other.url()).hash, "");
  await other.close();
  await play(page, "click back\nclick garage");
  assert.equal(await labelOf(page, "saved.machine-0001"), "Car");
});

test("AZERTY and a finger both drive, and a tab hidden for two minutes stops the clock", async (t) => {
  const page = await newPage(t, { hasTouch: true });
  await paintOnRequest(page);
  await start(page);
  await play(page, "click garage\nclick preset.rover\nkey Tab");
  await page.evaluate(() => {
    dispatchEvent(new KeyboardEvent("keydown", { code: "KeyW", key: "z" }));
  });
  await play(page, "wait 1");
  assert.match((await dump(page)).text, /\nZ\n/);
  assert.ok(Number(await labelOf(page, "speed")) > 1);

  const gained = await page.evaluate(async () => {
    const clock = () =>
      Number(window.boltyard?.dump().widgets.find(({ id }) => id === "clock")?.label);
    const before = clock();
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
    // A hidden tab gets no frames, so all that it knows of the time is that its clocks have jumped.
    for (const clock of [performance, Date]) {
      const now = clock.now.bind(clock);
      clock.now = () => now() + 120_000;
    }
    await new Promise(requestAnimationFrame);
    return clock() - before;
  });
  assert.ok(gained < 0.1, `the clock gained ${gained} s`);

  const resumed = Number(await labelOf(page, "clock"));
  await play(page, "wait 0.5");
  assert.ok(Number(await labelOf(page, "clock")) > resumed, "the clock goes on afterwards");

  await page.touchscreen.tap(200, 120);
  await settle(page);
  const [x, y] = (await dump(page)).widgets.find(({ id }) => id === "press.KeyS")?.rect ?? [];
  await play(page, "key K\nwait 1");
  await page.touchscreen.tap(200, 120);
  await settle(page);
  const devices = await page.context().newCDPSession(page);
  const touchPoints = [{ x: x + 10, y: y + 10 }];
  await devices.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await play(page, "wait 1");
  assert.ok(parseFloat((await labelOf(page, "speed")) ?? "") > 1);
});

test("a phone's keyboard comes up for a field, and types, corrects and ends", async (t) => {
  const page = await newPage(t, { hasTouch: true, viewport: { width: 900, height: 420 } });
  const focused = () => page.evaluate(() => document.activeElement?.tagName);
  await paintOnRequest(page);
  await start(page);
  await play(page, "tap yard\ntap machine.name");
  assert.equal(await focused(), "TEXTAREA");

  // As Android's does it: by rewriting the word under way, and naming no key.
  const devices = await page.context().newCDPSession(page);
  for (const text of ["g", "gru", "grúx"]) {
    const end = text.length;
    await devices.send("Input.imeSetComposition", { text, selectionStart: end, selectionEnd: end });
  }
  await page.keyboard.insertText("Grúa 🏗!");
  for (let i = 0; i < 2; i++) {
    await page.evaluate(() => document.execCommand("delete"));
  }
  await page.keyboard.type("7");
  await page.evaluate(() => document.execCommand("insertLineBreak"));
  await settle(page);
  assert.equal(await labelOf(page, "machine.name"), "Grúa 7");
  assert.equal(await focused(), "BODY");
});

test("a button opens the browser's file picker, and the same file can be picked twice", async (t) => {
  const page = await newPage(t);
  await paintOnRequest(page);
  await start(page);
  for (const machines of [4, 0]) {
    const picker = page.waitForEvent("filechooser");
    await play(page, "click open.file");
    await (await picker).setFiles(join(ROOT, "tests/screens/profile-1.json"));
    await play(page, `until Imported ${machines} machines`);
  }
});
