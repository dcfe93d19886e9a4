// The .deb and the site's zip, unpacked far from the checkout.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { ROOT } from "../browser/site.mjs";
import { startHost } from "../together/host.mjs";
import { agreement, nativePlayer } from "../together/players.mjs";

const PACKAGES = join(ROOT, "build/packages");
const folder = mkdtempSync(join(tmpdir(), "boltyard-"));
const prefix = join(folder, "usr");
const program = join(prefix, "bin/boltyard");

/** @param {string} line */
function shell(line) {
  const env = { ...process.env, PKG_CONFIG_PATH: join(prefix, "lib/pkgconfig") };
  return execSync(line, { cwd: folder, env, encoding: "utf8" });
}

/** @param {string} output */
function assertWindIsRight(output) {
  const [before, beside, behind] = [...output.matchAll(/: (\S+) m/g)].map((m) => Number(m[1]));
  assert.ok(Math.abs(before - 4) < 0.2 && beside > 4.5 && behind < 1, output);
}

const BALL = "the ball rests at a height of 1.50 m\nthe second drop is the same\n";

before(() =>
  shell(`dpkg-deb -x '${PACKAGES}'/*.deb . && cmake -E tar xf '${PACKAGES}'/boltyard-site-*.zip`),
);
after(() => rmSync(folder, { recursive: true }));

test("the package names what it needs, and its desktop entry leads to its program and icon", () => {
  const needs = shell(`dpkg-deb -f '${PACKAGES}'/*.deb Depends`);
  ["libsdl2", "libwebsockets", "libgles2", "libegl1", "libgl1"].forEach((one) =>
    assert.ok(needs.includes(one)),
  );
  const entry = readFileSync(join(prefix, "share/applications/boltyard.desktop"), "utf8");
  const [command, icon] = ["Exec", "Icon"].map((key) => entry.match(`\n${key}=(\\S+)`)?.[1]);
  assert.match(shell(`usr/bin/${command} run snowball --proof --json`), /"outcome":"won"/);
  assert.match(shell(`cat usr/share/icons/hicolor/scalable/apps/${icon}.svg`), /<svg/);
});

test("installed, it hosts with its own copy of the site, and plays", async (t) => {
  shell("echo '// the installed one' >>usr/share/boltyard/web/page.js");
  const host = await startHost(t, { program, options: ["--from", "harbour"] });
  assert.match(await (await fetch(`${host.addresses[0]}page.js`)).text(), /the installed one/);
  const player = nativePlayer(t, { program });
  await player.play(`click join; paste ${host.addresses[0]}; click join.go; until 1 here`);
  await agreement([player]);
  await host.stop();
});

test("the zip holds the site as it was built, and the licences", () => {
  const site = join(folder, String(readdirSync(folder).find((n) => n.startsWith("boltyard-site"))));
  for (const name of readdirSync(join(ROOT, "build/web"))) {
    assert.ok(readFileSync(join(site, name)).equals(readFileSync(join(ROOT, "build/web", name))));
  }
  const licences = readFileSync(join(site, "LICENCES.txt"), "utf8");
  assert.equal(readFileSync(join(prefix, "share/doc/boltyard/copyright"), "utf8"), licences);
  const pinned = readFileSync(join(ROOT, "tools/setup/sources.sh"), "utf8").match(
    /^\w+(?=-\S+\|)/gm,
  );
  assert.ok(pinned && pinned.length >= 6);
  for (const name of [...pinned, "inter", "league-spartan", "jetbrains-mono", "emscripten"]) {
    assert.match(licences, new RegExp(`^=+\n.*\\b${name}\\b`, "im"));
  }
});

test("the examples build with pkg-config", () => {
  for (const name of ["physics", "fluid"]) {
    shell(`cc -Wall -Wextra -Werror -o ${name} usr/share/doc/boltyard/examples/${name}.c \
      $(pkg-config --cflags --libs boltyard-${name})`);
  }
  assert.equal(shell("./physics"), BALL);
  assertWindIsRight(shell("./fluid"));
});

test("the examples build with CMake", () => {
  shell(
    `cmake -G Ninja -S usr/share/doc/boltyard/examples -B built -DCMAKE_PREFIX_PATH='${prefix}'`,
  );
  shell("cmake --build built");
  assert.equal(shell("built/physics"), BALL);
  assertWindIsRight(shell("built/fluid"));
});

test("the libraries define every function of their headers, and no name without by_", () => {
  const defined = shell("nm -gj --defined-only usr/lib/*.a").match(/^\w+$/gm) ?? [];
  const declared = shell("cat usr/include/boltyard/*.h").match(/(?<=^\w.*\b)by_\w+(?=\()/gm) ?? [];
  assert.ok(declared.length > 50);
  assert.deepEqual([...defined].sort(), [...declared].sort());
});
