// The page and the web platform, with probe_main.c in the game's place.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dump, settle, start, useSite } from "./site.mjs";

/** @typedef {import("playwright-core").Page} Page */

const newPage = useSite("build/wasm/probe", "build/web");

/** @type {typeof newPage} */
async function open(context, options) {
  const page = await newPage(context, options);
  await start(page);
  return page;
}

/** @type {(page: Page, id: string) => Promise<string | undefined>} */
async function label(page, id) {
  await settle(page);
  return (await dump(page)).widgets.find((widget) => widget.id === id)?.label;
}

/** @type {(page: Page) => Promise<string[] | undefined>} */
async function events(page) {
  return (await label(page, "log"))?.trim().split("\n");
}

/** @type {(page: Page, line: string) => Promise<unknown>} */
function logged(page, line) {
  return page.waitForFunction(
    (wanted) => window.boltyard?.dump().widgets[0].label.includes(wanted),
    line,
  );
}

/** @type {(page: Page, name: string, content: string, times?: number) => Promise<void>} */
function drop(page, name, content, times = 1) {
  return page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.content.repeat(file.times)], file.name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    { name, content, times },
  );
}

/** @type {(page: Page) => Promise<(string | null)[]>} */
async function canvasSize(page) {
  await settle(page);
  return Promise.all(["width", "height"].map((side) => page.getAttribute("#game", side)));
}

test("keys arrive by position, with repeats marked and what they type", async (t) => {
  const page = await open(t);
  await page.keyboard.down("w");
  await page.keyboard.down("w");
  await page.keyboard.up("w");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Tab");
  assert.deepEqual(await events(page), [
    ...["down KeyW w", "text w", "down KeyW w repeat", "text w", "up KeyW w"],
    ...["down ControlLeft - +2", "down KeyZ z +2", "up KeyZ z +2", "up ControlLeft -"],
    ...["down Tab -", "up Tab -"],
  ]);
});

test("a French keyboard drives with the same key, and labels it Z", async (t) => {
  const page = await open(t);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyW", key: "z" });
  assert.deepEqual(await events(page), ["down KeyW z", "text z"]);
  assert.equal(await label(page, "key-w"), "Z");
});

test("the game keeps its keys and the right button, and the browser its own", async (t) => {
  const page = await open(t);
  const prevented = await page.evaluate(() => {
    const events = [
      new KeyboardEvent("keydown", { code: "Space", key: " ", cancelable: true }),
      new KeyboardEvent("keydown", { code: "KeyS", key: "s", ctrlKey: true, cancelable: true }),
      new KeyboardEvent("keydown", { code: "KeyR", key: "r", ctrlKey: true, cancelable: true }),
      new KeyboardEvent("keydown", { code: "F12", key: "F12", cancelable: true }),
    ];
    const menu = new MouseEvent("contextmenu", { cancelable: true, bubbles: true });
    return [
      ...events.map((event) => !dispatchEvent(event)),
      !document.getElementById("game")?.dispatchEvent(menu),
    ];
  });
  assert.deepEqual(prevented, [true, true, false, false, true]);
});

test("keys released under Command, which a Mac does not report, are let go", async (t) => {
  const page = await open(t);
  await page.keyboard.down("Meta");
  await page.keyboard.down("d");
  await page.keyboard.up("Meta");
  assert.ok((await events(page))?.includes("up KeyD -"));
});

test("a dense display gets all its pixels, and the picture follows the window", async (t) => {
  const page = await open(t, { viewport: { width: 640, height: 400 }, deviceScaleFactor: 2 });
  assert.deepEqual(await canvasSize(page), ["1280", "800"]);
  assert.deepEqual((await dump(page)).widgets[0].rect, [0, 0, 640, 400]);
  await page.mouse.click(100, 50, { button: "right" });
  await page.mouse.wheel(0, -200);
  await logged(page, "wheel");
  const [move, press, lift, wheel] = (await events(page)) ?? [];
  assert.deepEqual(
    [move, press, lift],
    ["move 0 at 200,100", "press 2 at 200,100", "lift 2 at 200,100"],
  );
  assert.match(wheel, /^wheel [1-9]/);

  await page.setViewportSize({ width: 500, height: 700 });
  assert.deepEqual(await canvasSize(page), ["1000", "1400"]);
});

test("a drag goes on past the edge, and losing focus is told", async (t) => {
  const page = await open(t);
  await page.mouse.move(10, 10);
  await page.mouse.down();
  await page.mouse.move(-40, 10);
  await page.mouse.up();
  await page.evaluate(() => dispatchEvent(new FocusEvent("blur")));
  assert.deepEqual((await events(page))?.slice(-2), ["lift 0 at -40,10", "blur"]);
});

test("what the game copies can be pasted back", async (t) => {
  const page = await open(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.keyboard.press("Control+c");
  await settle(page);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "grúa");
  await page.keyboard.press("Control+v");
  assert.deepEqual((await events(page))?.slice(-4, -2), ["down KeyV v +2", "paste grúa"]);
});

test("a gamepad is heard, and lets go when it is unplugged", async (t) => {
  const page = await open(t);
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({
      pressed: index === 9,
      value: { 7: 0.25, 9: 1 }[index] ?? 0,
    }));
    const pad = { id: "pad", connected: true, mapping: "standard", axes: [0, -1, 0, 0], buttons };
    Object.assign(navigator, { getGamepads: () => [null, pad] });
  });
  assert.deepEqual(await events(page), ["pad 1 -1", "pad 5 0.25", "pad 13 1"]);
  await page.evaluate(() => Object.assign(navigator, { getGamepads: () => [] }));
  assert.deepEqual((await events(page))?.slice(3), ["pad 1 0", "pad 5 0", "pad 13 0"]);
});

test("a save outlives the page, and so does its removal", async (t) => {
  const page = await open(t);
  await drop(page, "grúa 1.json", "{}");
  await logged(page, "drop grúa 1.json");
  await start(page);
  assert.equal(await label(page, "grúa 1.json"), "{}");

  await page.keyboard.press("Delete");
  await settle(page);
  await start(page);
  assert.equal(await label(page, "grúa 1.json"), undefined);
});

test("the game gets to save as its page is left", async (t) => {
  const page = await open(t);
  await page.keyboard.press("Tab");
  await start(page);
  assert.match((await label(page, "last-log")) ?? "", /up Tab -\nblur/);
});

test("without storage the game runs, and says when it cannot save", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await start(page);
  await drop(page, "crane.json", "{}");
  await logged(page, "problem Not saved");
  assert.equal(await label(page, "crane.json"), "{}");
});

test("a dropped file past the limit is refused by name", async (t) => {
  const page = await open(t);
  await drop(page, "film.mp4", "x", (64 << 20) + 1);
  assert.deepEqual(await events(page), ["problem film.mp4: larger than the limit of 64 MB"]);
});

test("the cover says why the game cannot run", async (t) => {
  const page = await newPage(t);
  await page.route("**/game.bin", (route) => route.fulfill({ status: 404 }));
  await assert.rejects(start(page), /The game did not load: game.bin: 404/);

  await page.unrouteAll();
  await page.route("**/game.bin", async (route) => {
    const whole = await (await route.fetch()).body();
    await route.fulfill({ body: whole.subarray(0, whole.length - 100) });
  });
  await assert.rejects(start(page), /game.bin is damaged or cut short/);

  await page.unrouteAll();
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await assert.rejects(start(page), /no WebGL 2/);
});

test("quitting brings the cover back, and its button starts again", async (t) => {
  const page = await open(t);
  await page.keyboard.press("Escape");
  await Promise.all([page.waitForEvent("load"), page.click("#reload")]);
  await page.waitForSelector("#cover", { state: "hidden" });
  assert.equal(await label(page, "log"), "");
});
