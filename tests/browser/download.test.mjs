// What a player has to fetch before the title shows.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const SITE = new URL("../../build/web/", import.meta.url);
const MOST_BYTES = 1_000_000;

test("the whole site, with its fonts, is under 1 MB gzipped", (t) => {
  const names = readdirSync(SITE);
  assert.ok(names.includes("game.bin"), "the site has not been built");
  const sizes = names.map((name) => gzipSync(readFileSync(new URL(name, SITE))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${total} bytes in ${names.length} files`);
  assert.ok(total < MOST_BYTES, `it is ${total} bytes`);
});
