// Air Mail, in Chromium.

import assert from "node:assert/strict";
import { test } from "node:test";
import { painted, paintOnRequest } from "./drawing.mjs";
import { play } from "./script.mjs";
import { complaintsOf, dump, settle, start, useSite } from "./site.mjs";

const newPage = useSite("build/web");

/** @type {(page: import("playwright-core").Page, name: string) => Promise<number>} */
async function gauge(page, name) {
  const widget = (await dump(page)).widgets.find((one) => one.id === `gauge.${name}`);
  return parseFloat(widget?.label ?? "");
}

/** @type {(page: import("playwright-core").Page) => Promise<void>} */
async function assertFlying(page) {
  assert.ok((await gauge(page, "speed")) > 2);
  assert.ok((await gauge(page, "lean")) > 15);
  assert.ok((await gauge(page, "fuel")) < 100);
}

test("the lander is flown by the arrows, and then by two thumbs", async (t) => {
  const page = await newPage(t, { hasTouch: true, viewport: { width: 900, height: 420 } });
  const complaints = complaintsOf(page);
  await paintOnRequest(page);
  await start(page);
  await play(page, "click airmail\nclick level.first-post\nwait 0.3\nexpect Hold W to rise");
  await play(page, "down ArrowUp\nwait 0.5\ndown ArrowRight\nwait 0.7");
  await assertFlying(page);
  await play(page, "up ArrowUp\nup ArrowRight\nkey K\ntap view\nwait 0.2");
  assert.equal(await gauge(page, "fuel"), 100);

  const { widgets } = await dump(page);
  const thumbs = ["press.KeyW", "press.KeyD"].map((key, id) => {
    const [x, y] = widgets.find((one) => one.id === key)?.rect ?? [0, 0];
    return { x: x + 20, y: y + 20, id };
  });
  const devices = await page.context().newCDPSession(page);
  for (const count of [1, 2]) {
    const touchPoints = thumbs.slice(0, count);
    await devices.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await settle(page);
    await play(page, "wait 0.6");
  }
  await assertFlying(page);
  await painted(page, () => page.screenshot({ path: "build/air-mail-test.png" }));
  assert.deepEqual(complaints, []);
});
