// tools/check-layers, on small trees that break each of its rules.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const CHECK = fileURLToPath(new URL("../../tools/check-layers", import.meta.url));

/** @type {(folder: string, header: string) => string} what it says against that include */
function objection(folder, header) {
  const root = mkdtempSync(join(tmpdir(), "boltyard-"));
  mkdirSync(join(root, "src", folder), { recursive: true });
  writeFileSync(join(root, "src", folder, "a.c"), `// A file.\n#include ${header}\n`);
  const { status, stdout } = spawnSync(CHECK, [root], { encoding: "utf8" });
  rmSync(root, { recursive: true });
  return status === 0 ? "" : stdout.trim();
}

test("a folder may import itself and what is below it", () => {
  assert.equal(objection("machine/parts", '"machine/grid.h"'), "");
  assert.equal(objection("machine", "<boltyard/physics.h>"), "");
  assert.equal(objection("base", "<boltyard/types.h>"), "");
  assert.equal(objection("scene", "<math.h>"), "");
});

test("an import from above or beside is refused, with its line", () => {
  assert.equal(objection("game", '"ui/ui.h"'), "src/game/a.c:2: game/ may not import ui/");
  assert.match(objection("render", '"store/store.h"'), /may not import store/);
  assert.match(objection("base", "<boltyard/physics.h>"), /may not import physics/);
  assert.match(objection("physics", '"bench/scene.h"'), /may not import bench/);
  assert.match(objection("game", '"../ui/ui.h"'), /hides its layer/);
  assert.match(objection("extras", "<stdio.h>"), /has no row/);
});

test("the system's libraries stay in their own layers", () => {
  assert.match(objection("physics", "<math.h>"), /must be exact/);
  assert.match(objection("ui", "<SDL.h>"), /only platform/);
  assert.match(objection("scene", "<GLES3/gl3.h>"), /only render/);
});
