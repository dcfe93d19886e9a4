// `make install`, into a scratch prefix.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  existsSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../browser/site.mjs";
import { scratchFolder, startHost } from "../together/host.mjs";
import { agreement, nativePlayer } from "../together/players.mjs";

const MANIFEST = join(ROOT, "build/native/install_manifest.txt");

/**
 * Gives the paths in its manifest. That of a real installation from this checkout is put back.
 * @param {...string} settings
 */
function install(...settings) {
  const earlier = existsSync(MANIFEST) && readFileSync(MANIFEST);
  try {
    execFileSync("make", ["install", ...settings], { cwd: ROOT, stdio: ["ignore", 2, 2] });
    return readFileSync(MANIFEST, "utf8").trim().split("\n");
  } finally {
    if (earlier) {
      writeFileSync(MANIFEST, earlier);
    } else {
      rmSync(MANIFEST, { force: true });
    }
  }
}

/** @param {string} folder */
function filesUnder(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, String(name)));
  return paths.filter((path) => statSync(path).isFile()).sort();
}

test("installed under a prefix, and then moved, it wins a level, hosts and plays", async (t) => {
  const folder = scratchFolder(t);
  const [first, prefix] = [join(folder, "my games"), join(folder, "moved")];
  assert.deepEqual(install(`PREFIX=${first}`, "DESTDIR=").sort(), filesUnder(folder));
  renameSync(first, prefix);
  const program = join(prefix, "bin/boltyard");
  const run = execFileSync(program, ["run", "snowball", "--proof", "--json"], { cwd: folder });
  assert.equal(JSON.parse(String(run)).outcome, "won");

  appendFileSync(join(prefix, "share/boltyard/web/page.js"), "// the installed one\n");
  const host = await startHost(t, { program });
  assert.match(await (await fetch(`${host.addresses[0]}page.js`)).text(), /the installed one/);
  const player = nativePlayer(t, { program });
  await player.play(`click join; paste ${host.addresses[0]}; click join.go; until 1 here`);
  await agreement([player]);
  await host.stop();
});

test("DESTDIR goes in front of the prefix, and gets all that the manual lists", (t) => {
  const folder = scratchFolder(t);
  const [staging, prefix] = [join(folder, "staging"), join(folder, "prefix")];
  install(`PREFIX=${prefix}`, `DESTDIR=${staging}`);
  assert.ok(!existsSync(prefix));
  const manual = readFileSync(join(ROOT, "docs/installing.md"), "utf8");
  const listed = manual.match(/(?<=`)(bin|share|include|lib)\/[^`]*/g) ?? [];
  assert.ok(listed.length >= 7);
  listed.forEach((path) => assert.ok(existsSync(join(staging, prefix, path)), path));
});
