// A panic is always a bug, and the code that words its message is 4% of a module, gzipped.
import { readFileSync, writeFileSync } from "node:fs";

/**
 * Turns each function that never returns into a bare trap, which is how it would have ended. Binaryen then drops its
 * arguments and all that only it called.
 * @param {string} path
 * @param {boolean} isReported Whether the module's panic hook is to stay in use. Then only the commonest panic, an index
 * out of bounds, loses its message.
 */
export async function dropPanicMessages(path, isReported) {
  // Imported late, since it is slow to load.
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(readFileSync(path));
  const functions = Array.from({ length: module.getNumFunctions() }, (_, index) => module.getFunctionByIndex(index));
  let panics = functions.filter((each) => {
    const { body } = binaryen.getFunctionInfo(each);
    const neverEnds = body !== 0 && binaryen.getExpressionType(body) === binaryen.unreachable;
    return neverEnds && !binaryen.emitText(body).includes("(return");
  });
  if (isReported) {
    const text = module.emitText();
    const calls = panics.map((each) => text.split(`(call $${binaryen.getFunctionInfo(each).name}\n`).length);
    panics = [panics[calls.indexOf(Math.max(...calls))]];
  }
  for (const each of panics) binaryen.Function.setBody(each, module.unreachable());
  writeFileSync(path, module.emitBinary());
  module.dispose();
}
