// In software a frame takes a second or more, and every click waits for several. So, as with
// `boltyard ui`, the game runs every frame, and only those that a test asks for are painted.
// A thumbnail is drawn just once, so it stays empty if that falls between them.

import { settle } from "./site.mjs";

/** @typedef {import("playwright-core").Page} Page */

/**
 * Drops WebGL's draw calls, and no others, except inside `painted`. Call it before the page loads.
 * It holds for the profile's other tabs too.
 * @param {Page} page
 */
export function paintOnRequest(page) {
  return page.context().addInitScript(() => {
    /** @type {any} */
    const gl = WebGL2RenderingContext.prototype;
    const draws = Object.keys(gl).filter((name) => /^draw(Arrays|Elements)/.test(name));
    for (const name of draws) {
      const draw = gl[name];
      gl[name] = function (/** @type {unknown[]} */ ...values) {
        if (document.documentElement.hasAttribute("data-painted")) {
          draw.apply(this, values);
        }
      };
    }
  });
}

/**
 * Paints a frame or two, and goes on painting while `look` runs.
 * @param {Page} page
 * @param {() => Promise<unknown>} [look]
 */
export async function painted(page, look) {
  /** @param {boolean} on */
  const paint = (on) =>
    page.evaluate((force) => document.documentElement.toggleAttribute("data-painted", force), on);
  await paint(true);
  await settle(page);
  await look?.();
  await paint(false);
}
