// A panic is always a bug, and the code that words its message is 4% of a module, gzipped.
import { readFileSync, writeFileSync } from "node:fs";

/**
 * Turns each function that never returns into a bare trap, which is how it would have ended. Binaryen then drops its
 * arguments and all that only it called.
 * @param {string} path
 */
export async function dropPanicMessages(path) {
  // Imported late, since it is slow to load.
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(readFileSync(path));
  const functions = Array.from({ length: module.getNumFunctions() }, (_, index) => module.getFunctionByIndex(index));
  const panics = functions.filter((each) => {
    const { body } = binaryen.getFunctionInfo(each);
    const neverEnds = body !== 0 && binaryen.getExpressionType(body) === binaryen.unreachable;
    return neverEnds && !binaryen.emitText(body).includes("(return");
  });
  for (const each of panics) binaryen.Function.setBody(each, module.unreachable());
  const binary = Buffer.from(module.emitBinary());
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegmentByIndex(0));
  const start = binary.indexOf(Buffer.from(data));
  blankLocations(binary.subarray(start, start + data.byteLength), offset);
  writeFileSync(path, binary);
  module.dispose();
}

/**
 * Zeroes the records of where each panic stands, which nothing reads any more: 1% of a module, gzipped. A record is four
 * words: the address and the length of a file's name, a line and a column.
 * @param {Buffer} data The module's constants.
 * @param {number} offset Their address.
 */
export function blankLocations(data, offset) {
  for (let at = 0; at + 16 <= data.length; at += 4) {
    const [address, length, line, column] = [0, 4, 8, 12].map((word) => data.readUInt32LE(at + word));
    // Every word must fit, or a table of methods that happens to lie beside a pointer would be zeroed too.
    const fits = address >= offset && length < 200 && line > 0 && line < 100_000 && column > 0 && column < 1000;
    const name = fits ? data.toString("latin1", address - offset, address - offset + length) : "";
    if (/^[\w./\\+-]*[/\\]\w+\.rs$/.test(name)) data.fill(0, at, at + 16);
  }
}
