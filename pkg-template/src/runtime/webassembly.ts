// Loads a module that is inlined as text, so that no call needs an init step or a file.
import { SudokuError } from "../errors.js";

const FIRST_CHARACTER = 35;
const SHORT_RANKS = 90;

/** What a byte is taken for. Its low two bits say which of the four texts holds it. */
const OPCODE = 0;
const LOCAL = 1;
const CONSTANT = 2;
const OFFSET = 3;
const ALIGNMENT = 4;
const VECTOR_OPCODE = 8;

/**
 * Reads the text form of a binary, which is shaped to compress well.
 *
 * Each byte is spelt by its rank in frequency: one ASCII character for the 90 commonest, and two for the rest. The
 * first 256 entries list the bytes by rank. Base64 would split bytes across characters and so hide their repeats.
 *
 * Up to `codeEnd`, three kinds of operand are set apart, so that code which differs only in them repeats. A byte's
 * kind is a guess from the bytes before it, and a wrong guess costs only size.
 */
function decode(texts: string[], codeEnd: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(texts.reduce((total, text) => total + text.length, 0));
  const cursors = [0, 0, 0, 0];
  for (let length = 0, kind = OPCODE; ; length++) {
    const text = texts[kind & 3];
    let index = cursors[kind & 3];
    if (index === text.length) return bytes.subarray(256, length);
    let rank = text.charCodeAt(index++) - FIRST_CHARACTER;
    if (rank >= SHORT_RANKS) rank = (rank - SHORT_RANKS + 1) * SHORT_RANKS + text.charCodeAt(index++) - FIRST_CHARACTER;
    cursors[kind & 3] = index;
    const byte = length < 256 ? rank : bytes[rank];
    bytes[length] = byte;
    if (length < 256 || length - 256 >= codeEnd) kind = OPCODE;
    else if (kind === ALIGNMENT) kind = OFFSET;
    else if (kind === VECTOR_OPCODE) kind = byte <= 0x0b ? ALIGNMENT : OPCODE;
    else if (kind !== OPCODE) kind = byte > 127 ? kind : OPCODE;
    else if (byte >= 0x20 && byte <= 0x22) kind = LOCAL;
    else if (byte >= 0x28 && byte <= 0x3e) kind = ALIGNMENT;
    else if (byte === 0x41) kind = CONSTANT;
    else if (byte === 0xfd) kind = VECTOR_OPCODE;
  }
}

function compile(texts: string[], codeEnd: number): WebAssembly.Module {
  try {
    return new WebAssembly.Module(decode(texts, codeEnd));
  } catch (cause) {
    const message =
      "WebAssembly is missing here, too old, or forbidden by a Content Security Policy. " +
      'Import "sudokuru-wasm/js" instead: it is the same library as plain JavaScript.';
    throw Object.assign(new SudokuError("WEBASSEMBLY_UNAVAILABLE", message), { cause });
  }
}

/** A function that makes instances of the module in `texts`, which it compiles on first use. */
export function linker(texts: string[], codeEnd: number): (imports: WebAssembly.Imports) => WebAssembly.Exports {
  let module: WebAssembly.Module | undefined;
  return (imports) => {
    module ??= compile(texts, codeEnd);
    return new WebAssembly.Instance(module, imports).exports;
  };
}
