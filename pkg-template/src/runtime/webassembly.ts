// Loads a module that is inlined as text, so that no call needs an init step or a file.
import { SudokuError } from "../errors.js";

const FIRST_CHARACTER = 35;
const SHORT_RANKS = 90;

/**
 * Reads the text form of a binary. Each byte is spelt by its rank in frequency: one ASCII character for the 90
 * commonest, and two for the rest. The first 256 entries list the bytes by rank. Base64 would split bytes across
 * characters and so hide their repeats from gzip.
 */
function decode(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let index = 0; index < text.length; length++) {
    let rank = text.charCodeAt(index++) - FIRST_CHARACTER;
    if (rank >= SHORT_RANKS) rank = (rank - SHORT_RANKS + 1) * SHORT_RANKS + text.charCodeAt(index++) - FIRST_CHARACTER;
    bytes[length] = length < 256 ? rank : bytes[rank];
  }
  return bytes.subarray(256, length);
}

function compile(text: string): WebAssembly.Module {
  try {
    return new WebAssembly.Module(decode(text));
  } catch (cause) {
    const message =
      "WebAssembly is missing here, too old, or forbidden by a Content Security Policy. " +
      'Import "sudokuru-wasm/js" instead: it is the same library as plain JavaScript.';
    throw Object.assign(new SudokuError("WEBASSEMBLY_UNAVAILABLE", message), { cause });
  }
}

/** A function that makes instances of the module in `text`, which it compiles on first use. */
export function linker(text: string): (imports: WebAssembly.Imports) => WebAssembly.Exports {
  let module: WebAssembly.Module | undefined;
  return (imports) => {
    module ??= compile(text);
    return new WebAssembly.Instance(module, imports).exports;
  };
}
