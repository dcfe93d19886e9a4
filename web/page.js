// Loads the game and lifts the cover off it, or says on the cover why it cannot run.

import { Crew } from "./crew.js";
import { DATA_FOLDER, Host, wordsFor } from "./host.js";
import { instancesOf } from "./runner.js";
import { compileGame } from "./unpack.js";

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} message */
function stop(message) {
  element("message").textContent = message;
  element("belt").hidden = true;
  element("reload").hidden = false;
  element("cover").classList.remove("lifted");
}

async function start() {
  let lastError = "The game stopped before it could open.";
  const [{ default: createGame }, module] = await Promise.all([import("./game.js"), compileGame()]);
  const game = await createGame({
    instantiateWasm: instancesOf(module, reportError),
    printErr: (line) => console.error((lastError = line)),
    onAbort: (reason) => stop(`The game has stopped: ${wordsFor(reason)}`),
  });
  game.crew = new Crew(game, module);
  game.host = new Host(game, element("game"), {
    started: () => element("cover").classList.add("lifted"),
    stopped: () => stop("Thanks for playing."),
  });
  await game.host.loadSaves();

  // It comes back as soon as the first frame is drawn; frames go on from there.
  game.callMain(["--data-dir", DATA_FOLDER]);
  if (!window.boltyard) {
    stop(lastError);
  }
}

element("reload").addEventListener("click", () => location.reload());
element("game").addEventListener("webglcontextlost", () =>
  stop("The browser took the graphics card away from the game."),
);
addEventListener("error", (event) => stop(`The game has stopped: ${event.message}`));

start().catch((cause) =>
  stop(
    typeof WebAssembly === "undefined" || /CompileError/.test(wordsFor(cause))
      ? "This browser cannot run the game, which needs WebAssembly with SIMD. Try a newer one."
      : `The game did not load: ${wordsFor(cause)}`,
  ),
);
