// Loads a module that is inlined as text, so that no call needs an init step or a file.
import { SudokuError } from "../errors.js";

const FIRST_CHARACTER = 35;
/** Numbers below this take one character. The characters after those stand before them, for larger numbers. */
const SHORT = 88;
const PREFIXES = 4;

/** Places among the texts. Each of the others holds one kind of operand, and those after the data go by ranks. */
const PHRASES = 0;
const DATA = 2;

/**
 * The text form of a binary, which is shaped to compress well. Each text is a list of numbers.
 *
 * The code is a row of `phrases`, most of which are an instruction without its operand. Each begins with the text that
 * holds its operand. With the operands set apart, code that differs only in them repeats. A `common` byte of an operand is told
 * by its rank. Base64 would split bytes across characters, and so hide their repeats.
 */
interface TextForm {
  length: number;
  common: number[];
  phrases: number[][];
  texts: string[];
}

/** This runs cold, and is one loop because with a helper function it took up to twice as long. */
function decode({ length, common, phrases, texts }: TextForm): Uint8Array<ArrayBuffer> {
  const cursors = new Int32Array(texts.length);
  const binary = new Uint8Array(length);
  for (let at = 0, text = PHRASES; at < length; ) {
    const characters = texts[text];
    let cursor = cursors[text];
    let rank = 0;
    let code = characters.charCodeAt(cursor++) - FIRST_CHARACTER;
    for (; code >= SHORT; code = characters.charCodeAt(cursor++) - FIRST_CHARACTER)
      rank = rank * PREFIXES + code - SHORT + 1;
    rank = rank * SHORT + code;
    cursors[text] = cursor;
    if (text === PHRASES) {
      const phrase = phrases[rank];
      text = phrase[0];
      for (let index = 1; index < phrase.length; index++) binary[at++] = phrase[index];
      continue;
    }
    const byte = text <= DATA ? rank : rank < SHORT ? common[rank] : rank - SHORT;
    binary[at++] = byte;
    // An operand goes on while its bytes have the top bit set, and the data to the end.
    if (text !== DATA && byte < 128) text = PHRASES;
  }
  return binary;
}

function compile(form: TextForm): WebAssembly.Module {
  try {
    return new WebAssembly.Module(decode(form));
  } catch (cause) {
    const message =
      "WebAssembly is missing here, too old, or forbidden by a Content Security Policy. " +
      'Import "sudokuru-wasm/js" instead: it is the same library as plain JavaScript.';
    throw Object.assign(new SudokuError("WEBASSEMBLY_UNAVAILABLE", message), { cause });
  }
}

/** A function that makes instances of the module in `form`, which it compiles on first use. */
export function linker(form: TextForm): (imports: WebAssembly.Imports) => WebAssembly.Exports {
  let module: WebAssembly.Module | undefined;
  return (imports) => {
    module ??= compile(form);
    return new WebAssembly.Instance(module, imports).exports;
  };
}
