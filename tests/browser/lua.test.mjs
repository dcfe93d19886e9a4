// The Lua tab in Chromium, where its forecasts run on a Web Worker.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { paintOnRequest } from "./drawing.mjs";
import { play } from "./script.mjs";
import { ROOT, start, useSite } from "./site.mjs";

const newPage = useSite("build/web");

const LEVEL = {
  kind: "level",
  name: "Track",
  spawn: [0, 0.5, 0],
  deadline: 5,
  zones: [{ id: "bay", pos: [0, 1, 6], size: [4, 2, 2] }],
  objectives: [{ type: "coreInZone", zone: "bay" }],
};

test("an endless loop is named, mended by typing, and stepped through", async (t) => {
  const page = await newPage(t, { viewport: { width: 900, height: 420 } });
  await paintOnRequest(page);
  await start(page);
  const machine = JSON.parse(await readFile(join(ROOT, "content/machines/car.json"), "utf8"));
  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    JSON.stringify({ ...LEVEL, machine }),
  );
  await play(
    page,
    `until Program
wait 0.3
click mode.program
click add.computer
click language.lua
click script
key Ctrl+A
type while true do end
until Line 1: this took more than
key Ctrl+A
type laps = 7 bra
key Tab
type 0
key End
key Enter
type drive(1, 0)
until Wins in
click readout
click step.on
click step.on
until before line 2
expect laps = 7 brake(0)`,
  );
});
