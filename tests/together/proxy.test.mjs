// A host behind nginx, with TLS and under a sub-path, set up as docs/hosting.md says.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, launch } from "../browser/site.mjs";
import { scratchFolder, startHost, until } from "./host.mjs";
import { agreement, browserPlayer, nativePlayer } from "./players.mjs";

const NGINX = join(process.env.BOLTYARD_CACHE ?? "", "nginx/usr/sbin/nginx");

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @type {(folder: string, port: number, hostPort: number) => string} */
function configuration(folder, port, hostPort) {
  const manual = readFileSync(join(ROOT, "docs/hosting.md"), "utf8");
  const server = String(/```nginx\n(.*?)```/s.exec(manual)?.[1])
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("127.0.0.1:7777", `127.0.0.1:${hostPort}`)
    .replaceAll("/etc/letsencrypt/live/example.org", folder);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${folder}/${kind};`)
    .join(" ");
  return `daemon off; master_process off; pid ${folder}/pid; events {}
    http { access_log off; ${temporary} ${server} }`;
}

/** @type {(t: import("./host.mjs").Test, hostPort: number) => Promise<[number, string]>} */
async function startProxy(t, hostPort) {
  const folder = scratchFolder(t);
  const certify = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1
    -subj /CN=localhost -addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem`;
  execFileSync("openssl", certify.split(/\s+/), { cwd: folder, stdio: "pipe" });
  const port = await freePort();
  writeFileSync(join(folder, "nginx.conf"), configuration(folder, port, hostPort));
  const nginx = spawn(NGINX, ["-p", folder, "-c", "nginx.conf", "-e", "log"]);
  t.after(() => nginx.kill("SIGKILL"));
  await until("nginx", () => {
    if (nginx.exitCode !== null) {
      assert.fail(readFileSync(join(folder, "log"), "utf8"));
    }
    return existsSync(join(folder, "pid"));
  });
  return [port, join(folder, "fullchain.pem")];
}

test("a page and the native game play together through the manual's TLS proxy", async (t) => {
  const host = await startHost(t, { options: ["--from", "harbour"] });
  const [port, certificate] = await startProxy(t, host.port);
  const address = `https://localhost:${port}/town`;
  const browser = await launch();
  t.after(() => browser.close());

  const ada = await browserPlayer(t, browser, address);
  await ada.play("click join.name; type Ada; click join.home; until 1 here");
  const cy = nativePlayer(t, { env: { SSL_CERT_FILE: certificate } });
  await cy.play(`click join; paste ${address}; click join.go; until 2 here`);
  await agreement([ada, cy]);
  assert.deepEqual(ada.complaints, []);

  await t.test("a certificate that is untrusted, or for another name, is refused", async (part) => {
    await nativePlayer(part).play(`click join; paste ${address}; click join.go; until certificate`);
    await nativePlayer(part, { env: { SSL_CERT_FILE: certificate } }).play(
      `click join; paste https://127.0.0.1:${port}/town/; click join.go; until certificate`,
    );
  });

  await host.stop();
  await nativePlayer(t, { env: { SSL_CERT_FILE: certificate } }).play(
    `click join; paste ${address}; click join.go; until the host behind it does not`,
  );
});
