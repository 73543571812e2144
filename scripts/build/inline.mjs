// Writes the text form of a binary, which pkg-template/src/runtime/webassembly.ts describes and reads.

const [FIRST_CHARACTER, SHORT, PREFIXES] = [35, 88, 4];
/** The texts. Those from `LOCAL` on hold one kind of operand each. */
const [PHRASES, LOCAL, DATA, FUNCTION, LABEL, CONSTANT, OFFSET] = Array(7).keys();
const CODE_SECTION = 10;

/** @typedef {{ bytes: number[], kind: number, operand: number[] }} Piece A phrase, and the operand that follows it. */

/**
 * @param {Uint8Array} binary
 * @returns {{ length: number, common: number[], phrases: number[][], texts: string[] }}
 */
export function asTexts(binary) {
  const pieces = cut(binary);
  const keys = pieces.map(({ bytes, kind }) => [kind, ...bytes].join());
  const phrases = commonestFirst(keys);
  const places = new Map(phrases.map((key, place) => [key, place]));
  const numbers = pieces.flatMap(({ kind, operand }) => (kind > DATA ? operand : []));
  const common = commonestFirst(numbers).slice(0, SHORT);
  const rank = (/** @type {number} */ byte) => (common.includes(byte) ? common.indexOf(byte) : SHORT + byte);

  const texts = Array.from({ length: OFFSET + 1 }, () => /** @type {number[]} */ ([]));
  texts[PHRASES] = keys.map((key) => places.get(key) ?? 0);
  for (const { kind, operand } of pieces) {
    for (const byte of operand) texts[kind].push(kind > DATA ? rank(byte) : byte);
  }
  return {
    length: binary.length,
    common,
    phrases: phrases.map((key) => key.split(",").map(Number)),
    texts: texts.map((text) => text.map(spell).join("")),
  };
}

/** @type {<T>(items: T[]) => T[]} */
function commonestFirst(items) {
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a));
}

/** @type {(number: number) => string} */
function spell(number) {
  const codes = [number % SHORT];
  for (let rest = Math.floor(number / SHORT); rest > 0; rest = Math.floor((rest - 1) / PREFIXES)) {
    codes.unshift(SHORT + ((rest - 1) % PREFIXES));
  }
  return String.fromCharCode(...codes.map((code) => FIRST_CHARACTER + code));
}

/**
 * Cuts the code into instructions. One that is misread costs only size, since the pieces always make up the binary.
 * @param {Uint8Array} binary
 * @returns {Piece[]}
 */
function cut(binary) {
  /** @type {Piece[]} */
  const pieces = [];
  let [start, at] = [0, 8];
  const number = () => {
    let value = 0;
    for (let scale = 1, more = true; more; scale *= 128) {
      value += (binary[at] & 127) * scale;
      more = binary[at++] > 127;
    }
    return value;
  };
  /** Ends the phrase in hand, and reads an operand of this kind, or none for `PHRASES`. */
  const end = (/** @type {number} */ kind) => {
    const middle = at;
    const value = kind === PHRASES ? 0 : number();
    pieces.push({ bytes: [...binary.subarray(start, middle)], kind, operand: [...binary.subarray(middle, at)] });
    start = at;
    return value;
  };
  /** Reads as much of an instruction as belongs to its phrase, and tells the kind of operand that is left. */
  const instruction = () => {
    const opcode = binary[at++];
    // Blocks, globals, 64-bit constants and prefixed opcodes go on with a number.
    const second = [2, 3, 4, 0x23, 0x24, 0x42, 0xfc, 0xfd].includes(opcode) ? number() : 0;
    const isVector = opcode === 0xfd;
    if ((opcode >= 0x28 && opcode <= 0x3e) || (isVector && (second <= 11 || (second >= 84 && second <= 93)))) {
      number();
      return OFFSET;
    }
    if (isVector) at += second === 12 || second === 13 ? 16 : Number(second >= 21 && second <= 34);
    if (opcode === 0x44) at += 8;
    if (opcode === 0x10) return FUNCTION;
    if (opcode === 0x0e) for (let labels = end(LABEL); labels > 0; labels--) end(LABEL);
    if (opcode >= 0x0c && opcode <= 0x0e) return LABEL;
    if (opcode >= 0x20 && opcode <= 0x22) return LOCAL;
    return opcode === 0x41 ? CONSTANT : PHRASES;
  };

  while (at < binary.length && binary[at++] !== CODE_SECTION) {
    const size = number();
    at += size;
  }
  number();
  const [functions, first] = [number(), at];
  // Most of what comes before is names, which a phrase would spell in decimal.
  for (at = 0; at < first; ) end(LOCAL);
  for (let left = functions; left > 0; left--) {
    const last = end(FUNCTION) + at;
    for (let groups = end(LABEL); groups > 0; groups--, at++) end(LABEL);
    while (at < last) end(instruction());
    at = last;
  }
  return [...pieces, { bytes: [], kind: DATA, operand: [...binary.subarray(start)] }];
}
