// JSON as lz-string packs it, which is how f-puzzles and the demo put a position in a link.
import { parseJson } from "./brackets.js";
import { refuse } from "./items.js";

// It is CommonJS, so an `import` would run it in every app that loads this chunk, and no bundler could drop it.
const lz = (): typeof import("lz-string") => require("lz-string");

/** What a code unpacks to can grow with the square of its length. Real ones have 1,000 to 5,000 characters. */
const LONGEST_CODE = 20_000;
const LONGEST_JSON = 1_000_000;

const tooLarge = (): never =>
  refuse(
    `a packed position may have ${LONGEST_CODE} characters at most, and ${LONGEST_JSON} once unpacked`,
    "INPUT_TOO_LARGE",
  );

export function packJson(value: object): string {
  const code = lz().compressToBase64(JSON.stringify(value));
  return code.length > LONGEST_CODE ? tooLarge() : code;
}

/** The value in `code`, which is JSON as it is or packed, and may be percent-encoded. */
export function unpackJson(code: string): unknown {
  let json: string | null = code;
  if (code[0] !== "{") {
    const plain = code.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
    if (plain.length > LONGEST_CODE) tooLarge();
    json = /^N4I[\w+/]+=*$/.test(plain) ? lz().decompressFromBase64(plain) : null;
  }
  if (json && json.length > LONGEST_JSON) tooLarge();
  return (
    (json && parseJson(json, 0)?.data) || refuse("the packed position of this link or code is damaged or cut short")
  );
}
