// The real host, two Chromium pages and the native game, all worked through their screens.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { painted } from "../browser/drawing.mjs";
import { ROOT, launch } from "../browser/site.mjs";
import { PROGRAM, startHost, until } from "./host.mjs";
import { agreement, browserPlayer, checks, nativePlayer, reading } from "./players.mjs";

/** @typedef {import("./players.mjs").Player} Player */

const TICKS_A_SECOND = 60;
const TICKS_A_CHECK = 12;
const HOSTS_PATIENCE = 15 * TICKS_A_SECOND; // with a player who is silent

/** @type {import("playwright-core").Browser} */
let browser;
// By any name but localhost a browser trusts plain http less, as it does on a real network.
before(async () => (browser = await launch("--host-resolver-rules=MAP town.test 127.0.0.1")));
after(() => browser?.close());

/** In the page: after `window.spoil()`, the next rover to arrive is not quite the host's. */
function garbleOnRequest() {
  /** @type {any} */
  const page = window;
  let isArmed = false;
  page.spoil = () => {
    isArmed = true;
    page.longestFrame = 0;
  };
  page.WebSocket = class extends WebSocket {
    /** @param {string} url */
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        const bytes = new Uint8Array(data);
        const text = isArmed ? new TextDecoder("latin1").decode(bytes) : "";
        for (const { index } of text.matchAll(/Rover/g)) {
          bytes[index + 1] = "a".charCodeAt(0);
          isArmed = false;
        }
      });
    }
  };
  let last = performance.now();
  (function timeFrames() {
    page.longestFrame = Math.max(page.longestFrame ?? 0, performance.now() - last);
    last = performance.now();
    requestAnimationFrame(timeFrames);
  })();
}

/** In the page: what a browser does to a hidden tab, which a headless one never has. */
function hideOnRequest() {
  const request = requestAnimationFrame;
  /** @type {FrameRequestCallback[]} */
  const held = [];
  let isHidden = false;
  Object.defineProperty(document, "hidden", { get: () => isHidden });
  window.requestAnimationFrame = (frame) => (isHidden ? held.push(frame) : request(frame));
  /** @type {any} */ (window).hide = (/** @type {boolean} */ hides) => {
    isHidden = hides;
    document.dispatchEvent(new Event("visibilitychange"));
    held.splice(0).forEach((frame) => request(frame));
  };
}

/** @type {(player: Player, x: number, count: number) => Promise<void>} */
async function build(player, x, count) {
  await player.play(`click piece.block; click top.${x}.-6`);
  await until("the block", async () => (await reading(player, `top.${x}.-6`))[1] > 0.99);
  await player.play(`click piece.machine; click preset.rover; click top.${x}.0`);
  await player.play(`until Fleet · ${count}`);
}

/** @type {(player: Player, machine: number) => Promise<void>} */
async function drive(player, machine) {
  await player.play(`click fleet; click fleet.${machine}; click machine.drive; until Get out`);
  await player.play("down W");
  await until("speed", async () => (await reading(player, "speed"))[0] > 1);
}

test("three build and drive, one joins late, one is spoiled, and all agree", async (t) => {
  const host = await startHost(t);
  const address = `http://town.test:${host.port}/`;

  const ada = await browserPlayer(t, browser, `${address}#owner=${host.secret}`, garbleOnRequest);
  await ada.play("click join.name; type Ada; click join.home; until Fleet · 0");
  assert.equal(ada.page.url(), address, "the secret is still in the address bar");
  await ada.play("click people; click authority.open; key Esc");
  await until("the world to be open", () => /anyone/i.test(host.log()));

  const cy = nativePlayer(t);
  await cy.play(`click join; paste 127.0.0.1:${host.port}; click join.name; type Cy`);
  await cy.play("click join.go; until Fleet · 0; until 2 here");
  await build(ada, -4, 1);
  await cy.play("until Fleet · 1");

  await t.test("a spoiled page heals within a second", async (part) => {
    await ada.page.evaluate("spoil()");
    await build(cy, 0, 2);
    await until("the mismatch", async () => (await reading(ada, "net.mismatches"))[0] === 1);
    await agreement([ada, cy]);
    const ticks = [...(await checks(ada)).keys()].sort((a, b) => a - b);
    const gap = Math.max(...ticks.slice(1).map((tick, i) => tick - ticks[i]));
    // It takes one frame to notice and one to load, however long this machine makes those.
    const frame = (Number(await ada.page.evaluate("longestFrame")) / 1000) * TICKS_A_SECOND;
    part.diagnostic(`${gap} ticks between good checks; the longest frame took ${frame.toFixed(1)}`);
    assert.ok(gap > TICKS_A_CHECK && gap <= TICKS_A_SECOND + 2 * frame, `it took ${gap} ticks`);
    assert.match(host.log(), /Ada's world was not the host's/);
  });

  await drive(ada, 1);
  await drive(cy, 2);
  await Promise.all([ada.play("down D"), cy.play("down D")]);

  const bo = await browserPlayer(t, browser, address);
  await bo.play("click join.name; type Bo; click join.home; until Fleet · 2; until 3 here");
  await build(bo, 8, 3);
  await drive(bo, 3);
  await bo.play("up W; key T; type <b>hello</b>; key Enter");
  await Promise.all([ada, cy].map((player) => player.play("until Bo: <b>hello</b>")));

  t.diagnostic(`all three and the host: ${await agreement([ada, bo, cy])}`);
  await painted(bo.page, () => bo.page.screenshot({ path: join(ROOT, "build/together-test.png") }));
  const mismatches = await Promise.all([ada, bo, cy].map((one) => reading(one, "net.mismatches")));
  assert.deepEqual(mismatches.flat(), [1, 0, 0]);
  assert.deepEqual([...ada.complaints, ...bo.complaints], []);

  await host.stop();
  await Promise.all([ada, bo, cy].map((player) => player.play("until host has stopped")));
  const kept = JSON.parse(String(execFileSync(PROGRAM, ["check", "--json", host.world])));
  assert.deepEqual([kept.blocks, kept.machines], [3, 3]);
});

test("a hidden tab keeps its place, and keeps up", async (t) => {
  const host = await startHost(t, { options: ["--from", "harbour"] });
  const ada = await browserPlayer(t, browser, host.addresses[0], hideOnRequest);
  await ada.play("click join.home; until 1 here");
  const [hidden] = await reading(ada, "net.tick");
  await ada.page.evaluate("hide(true)");
  await until("ticks to pass", async () => {
    assert.doesNotMatch(host.log(), /is out|is back/);
    return (await reading(ada, "net.tick"))[0] > hidden + HOSTS_PATIENCE + 2 * TICKS_A_SECOND;
  });
  await ada.page.evaluate("hide(false)");
  await agreement([ada]);
  assert.deepEqual(ada.complaints, []);
  await host.stop();
});

test("a page on plain http can copy and paste", async (t) => {
  const host = await startHost(t);
  const ada = await browserPlayer(t, browser, `http://town.test:${host.port}/`);
  assert.equal(await ada.page.evaluate(() => isSecureContext), false);
  await ada.play("click join.name; type Ada; key Ctrl+A; key Ctrl+C; key End; key Ctrl+V");
  await ada.play("until AdaAda; expect-not Could not");
  await host.stop();
});
