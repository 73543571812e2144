// A module with no panic hook can't show a panic's message, so the code that would word it is dead weight.
import { readFileSync, writeFileSync } from "node:fs";

/**
 * Unless the module has the hook, turns each function that never returns into a bare trap, which is how it would have
 * ended. wasm-opt then drops its arguments and all that only it called: 4% of the lite module, gzipped.
 * @param {string} path
 */
export async function dropUnheardPanics(path) {
  const binary = readFileSync(path);
  if (binary.includes("reportPanics")) return;
  // Imported late, since it is slow to load.
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(binary);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const each = module.getFunctionByIndex(index);
    const { body } = binaryen.getFunctionInfo(each);
    const neverEnds = body !== 0 && binaryen.getExpressionType(body) === binaryen.unreachable;
    if (neverEnds && !binaryen.emitText(body).includes("(return"))
      binaryen.Function.setBody(each, module.unreachable());
  }
  writeFileSync(path, module.emitBinary());
  module.dispose();
}
