// The first lesson and the node editor in Chromium, from an empty profile, by mouse and keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { paintOnRequest } from "./drawing.mjs";
import { play } from "./script.mjs";
import { complaintsOf, dump, start, useSite } from "./site.mjs";

const newPage = useSite("build/web");
const viewport = { width: 900, height: 420 };

const LEVEL = {
  kind: "level",
  name: "Wall",
  spawn: [0, 0.5, 0],
  handsOff: true,
  deadline: 10,
  pieces: [{ pos: [0, 1, 10], size: [8, 2, 1] }],
  zones: [{ id: "bay", pos: [0, 1, 5], size: [6, 2, 4] }],
  objectives: [{ type: "coreInZone", zone: "bay" }],
};

test("the first lesson is won by clicking where the coach points", async (t) => {
  const page = await newPage(t, { viewport });
  const complaints = complaintsOf(page);
  await paintOnRequest(page);
  await start(page);
  await play(page, "expect New here?");
  for (let clicks = 0; (await dump(page)).screen !== "drive"; clicks++) {
    assert.ok(clicks < 15, "the lesson has ten clicks");
    await play(page, "click coach.point\nwait 0.6");
  }
  await play(page, "down W\nuntil Solved!\nup W\nexpect 4 × Wheel");
  assert.deepEqual(complaints, []);
});

test("a program wired by hand wins, as forecast, and outlasts a reload", async (t) => {
  const page = await newPage(t, { viewport });
  const complaints = complaintsOf(page);
  await paintOnRequest(page);
  const open = async () => {
    await start(page);
    await page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, JSON.stringify(LEVEL));
    await play(page, "until Program\nwait 0.6");
  };
  await open();
  await play(
    page,
    `click mirror
click part.beam
click face.0,0,0.front
click face.0,0,1.front
click face.0,0,2.front
click part.wheel
click face.1,0,1.left
click face.1,0,3.left
click tab.logic
click part.sensor
click face.0,0,3.front
click mode.program
click add.computer
click graph.add
type distance
key Enter
click graph.add
type mul
key Enter
click graph.frame
wait 0.3
drag node.n1.out.distance node.n2.in.a
click node.n2.value.b
type 0,1
key Enter`,
  );
  for (const [index, side] of ["left", "right"].entries()) {
    await play(
      page,
      `click graph.add
type back ${side} thr
key Enter
click graph.tidy
wait 0.3
drag node.n2.out.r node.n${index + 3}.in.throttle`,
    );
  }
  const isUnlinked = async () =>
    (await dump(page)).widgets.some(({ id }) => id === "node.n4.value.throttle");
  await play(page, "key Ctrl+Z");
  assert.ok(await isUnlinked());
  await play(page, "key Ctrl+Y\nwait 1\nuntil Wins in");
  assert.ok(!(await isUnlinked()));
  const forecast = (await dump(page)).text.match(/Wins in ([\d.]+) s/)?.[1];
  assert.ok(forecast);
  await play(page, `click mode.test\nuntil Solved!\nexpect ${forecast}`);

  await open();
  await play(page, `click mode.program\nuntil Wins in ${forecast} s`);
  assert.deepEqual(complaints, []);
});
