// Serves the built site on this machine, as a plain file server would, and opens it in Chromium.
// CHROMIUM names the browser's program, if `chromium` on PATH is not the one.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Milliseconds. Drawing in software on a busy machine takes seconds a frame. */
export const PATIENCE = 240_000;

/** Not the server's root, so that an address in the site that starts with a slash finds nothing. */
const SUB_PATH = "/games/boltyard/";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** @param {string[]} folders a file comes from the first that has it */
async function serve(folders) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    const name = pathname.slice(SUB_PATH.length) || "index.html";
    const offered = pathname.startsWith(SUB_PATH) ? folders : [];
    const path = offered.map((folder) => join(ROOT, folder, name)).find(existsSync);
    response.writeHead(path ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "" });
    response.end(path && (await readFile(path)));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, address: `http://127.0.0.1:${port}${SUB_PATH}` };
}

/** @param {string[]} more of Chromium's options */
export function launch(...more) {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((bin) => join(bin, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "chromium is not on PATH: install it, or set CHROMIUM");
  return chromium.launch({
    executablePath,
    timeout: PATIENCE,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", ...more],
  });
}

/**
 * Starts a server and a browser for one file of tests.
 * @param {string[]} folders
 * @returns a function that gives a test a page with an empty profile, and the site's address
 */
export function useSite(...folders) {
  /** @type {Awaited<ReturnType<typeof serve>>} */
  let site;
  /** @type {import("playwright-core").Browser} */
  let browser;
  before(async () => {
    site = await serve(folders);
    browser = await launch();
  });
  after(async () => {
    site?.server.close();
    await browser?.close();
  });

  /**
   * @param {import("node:test").TestContext} test
   * @param {import("playwright-core").BrowserContextOptions} options
   */
  return async (test, options = {}) => {
    const context = await browser.newContext({
      baseURL: site.address,
      viewport: { width: 400, height: 300 }, // small, as every pixel is drawn in software
      ...options,
    });
    test.after(() => context.close());
    context.setDefaultTimeout(PATIENCE);
    return context.newPage();
  };
}

/**
 * A list that grows by each error that the page or its WebGL reports.
 * @param {import("playwright-core").Page} page
 */
export function complaintsOf(page) {
  /** @type {string[]} */
  const complaints = [];
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (line) => {
    if (line.type() === "error" || /GL_INVALID|WebGL: /.test(line.text())) {
      complaints.push(line.text());
    }
  });
  return complaints;
}

/**
 * Loads the page, or loads it afresh, and waits for the first frame.
 * @param {import("playwright-core").Page} page
 */
export async function start(page) {
  await page.goto("./");
  await page.waitForFunction(() => window.boltyard || document.querySelector("#belt[hidden]"));
  const failure = await page.evaluate(
    () => !window.boltyard && document.getElementById("message")?.textContent,
  );
  assert.equal(failure, false);
}

/**
 * Waits until the game has taken the events sent so far, and drawn what came of them.
 * @param {import("playwright-core").Page} page
 */
export function settle(page) {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  });
}

/** @param {import("playwright-core").Page} page */
export async function dump(page) {
  const found = await page.evaluate(() => window.boltyard?.dump());
  assert.ok(found, "the game is not running");
  return found;
}
