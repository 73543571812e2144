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
  const text = module.emitText();
  const nameOf = (/** @type {number} */ each) => binaryen.getFunctionInfo(each).name;
  if (isReported) {
    const calls = panics.map((each) => text.split(`(call $${nameOf(each)}\n`).length);
    panics = [panics[calls.indexOf(Math.max(...calls))]];
  }
  for (const each of panics) binaryen.Function.setBody(each, module.unreachable());
  const binary = Buffer.from(module.emitBinary());
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegmentByIndex(0));
  const start = binary.indexOf(Buffer.from(data));
  // With no hook, no record is read, not even those that reach a panic through another function.
  const everyWord = Array.from({ length: data.byteLength >> 2 }, (_, word) => offset + 4 * word);
  const addresses = isReported ? lastArguments(text, panics.map(nameOf)) : everyWord;
  blankLocations(binary.subarray(start, start + data.byteLength), offset, addresses);
  writeFileSync(path, binary);
  module.dispose();
}

/**
 * The last argument of each call of these functions, where it is a constant.
 * @param {string} text A module in the text format.
 * @param {string[]} names
 * @returns {number[]}
 */
function lastArguments(text, names) {
  const call = String.raw`^( +)\(call \$(?:${names.join("|")})\n(?:\1 .*\n)*?\1 \(i32\.const (\d+)\)\n\1\)`;
  return Array.from(text.matchAll(new RegExp(call, "gm")), (match) => Number(match[2]));
}

/**
 * Zeroes the records of where each panic stands, which nothing reads any more: 1% of a module, gzipped. A record is four
 * words: the address and the length of a file's name, a line and a column.
 * @param {Buffer} data The module's constants.
 * @param {number} offset Their address.
 * @param {number[]} addresses Those that may be of such records.
 */
function blankLocations(data, offset, addresses) {
  for (const at of addresses.map((address) => address - offset).filter((at) => at >= 0 && at + 16 <= data.length)) {
    const end = data.readUInt32LE(at) - offset + data.readUInt32LE(at + 4);
    if (end > 3 && data.toString("latin1", end - 3, end) === ".rs") data.fill(0, at, at + 16);
  }
}
