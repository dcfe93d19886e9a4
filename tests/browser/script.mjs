// Plays a script of `boltyard ui` in a browser, with real mouse and keyboard events. The game runs
// at its own pace here, so each step waits on what the game shows and never on the clock.
// Each screen that the script makes a claim about is painted.

import assert from "node:assert/strict";
import { painted } from "./drawing.mjs";
import { dump, settle } from "./site.mjs";

/** @typedef {import("playwright-core").Page} Page */

const LONGEST_FRAME = 250; // milliseconds, as in src/platform/window.h

/** @type {Record<string, string>} */
const KEY_NAMES = { Ctrl: "Control", Esc: "Escape" };

/** @param {string} chord as a script writes it: "Ctrl+Z" */
function keysOf(chord) {
  return chord
    .split("+")
    .map((key) => (/^[A-Z]$/i.test(key) ? `Key${key.toUpperCase()}` : (KEY_NAMES[key] ?? key)))
    .join("+");
}

/** @type {(page: Page, id: string) => Promise<[number, number]>} */
async function centreOf(page, id) {
  const { screen, widgets } = await dump(page);
  const widget = widgets.find((one) => one.id === id);
  assert.ok(widget?.enabled, `"${id}" cannot be clicked on the ${screen} screen`);
  const [x, y, width, height] = widget.rect;
  return [x + width / 2, y + height / 2];
}

/** @type {(page: Page, text: string) => Promise<boolean>} */
async function shows(page, text) {
  return (await dump(page)).text.includes(text);
}

/** @type {Record<string, (page: Page, rest: string) => Promise<unknown>>} */
const STEPS = {
  click: async (page, id) => page.mouse.click(...(await centreOf(page, id))),
  tap: async (page, id) => page.touchscreen.tap(...(await centreOf(page, id))),
  move: async (page, id) => page.mouse.move(...(await centreOf(page, id))),
  drag: async (page, ids) => {
    const [from, to] = ids.split(" ");
    await page.mouse.move(...(await centreOf(page, from)));
    await page.mouse.down();
    await settle(page);
    await page.mouse.move(...(await centreOf(page, to)), { steps: 2 });
    await settle(page);
    await page.mouse.up();
  },
  key: (page, chord) => page.keyboard.press(keysOf(chord)),
  down: (page, key) => page.keyboard.down(keysOf(key)),
  up: (page, key) => page.keyboard.up(keysOf(key)),
  type: (page, text) => page.keyboard.type(text),
  expect: async (page, text) => assert.ok(await shows(page, text), "it is not on the screen"),
  "expect-not": async (page, text) => assert.ok(!(await shows(page, text)), "it is on the screen"),
  until: (page, text) =>
    page.waitForFunction((wanted) => window.boltyard?.dump().text.includes(wanted), text),

  // In the game's seconds, which pass more slowly than real ones when frames are long.
  wait: (page, seconds) =>
    page.evaluate(
      async ([left, longest]) => {
        for (let last = performance.now(); left > 0;) {
          await new Promise(requestAnimationFrame);
          left -= Math.min(performance.now() - last, longest);
          last = performance.now();
        }
      },
      [Number(seconds) * 1000, LONGEST_FRAME],
    ),
};

/**
 * @param {Page} page
 * @param {string} script
 */
export async function play(page, script) {
  for (const [index, line] of script.split("\n").entries()) {
    const [, name, rest] = line.trim().match(/^([^#\s]\S*)\s*(.*)$/) ?? [];
    if (!name) {
      continue;
    }
    try {
      assert.ok(Object.hasOwn(STEPS, name), "a browser has no such step");
      await STEPS[name](page, rest);
    } catch (cause) {
      throw new Error(`line ${index + 1}: ${line.trim()}`, { cause });
    }
    await (name.startsWith("expect") ? painted(page) : settle(page));
  }
}
