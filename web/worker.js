// A Web Worker for crew.js. Its first message is the page's compiled wasm module; it answers
// "ready", and from then on takes orders.

import createGame from "./game.js";
import { Runner, instancesOf } from "./runner.js";

onmessage = async ({ data: module }) => {
  try {
    const game = await createGame({ instantiateWasm: instancesOf(module, reportError) });
    const runner = new Runner(game, (report) =>
      postMessage(report, { transfer: [report.message.buffer] }),
    );
    onmessage = ({ data: order }) => runner.obey(order);
    postMessage("ready");
  } catch (cause) {
    reportError(cause);
  }
};
