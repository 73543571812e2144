// Writes the text form of a binary, which pkg-template/src/runtime/webassembly.ts describes and reads.

const [FIRST_CHARACTER, SHORT_RANKS] = [35, 90];
const [OPCODE, LOCAL, CONSTANT, OFFSET, ALIGNMENT, VECTOR_OPCODE] = [0, 1, 2, 3, 4, 8];
const CODE_SECTION = 10;

/**
 * @param {Uint8Array} binary
 * @returns {{ texts: string[], codeEnd: number }}
 */
export function asTexts(binary) {
  const counts = new Array(256).fill(0);
  for (const byte of binary) counts[byte]++;
  const commonestFirst = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const spellings = [...counts.keys()].map((byte) => spell(commonestFirst.indexOf(byte)));
  const texts = [commonestFirst.map(spell).join(""), "", "", ""];
  const codeEnd = endOfCode(binary);
  let kind = OPCODE;
  for (const [index, byte] of binary.entries()) {
    texts[kind & 3] += spellings[byte];
    kind = index < codeEnd ? kindAfter(kind, byte) : OPCODE;
  }
  return { texts, codeEnd };
}

/**
 * @param {number} rank
 * @returns {string}
 */
function spell(rank) {
  const last = String.fromCharCode(FIRST_CHARACTER + (rank % SHORT_RANKS));
  if (rank < SHORT_RANKS) return last;
  return String.fromCharCode(FIRST_CHARACTER + SHORT_RANKS - 1 + Math.floor(rank / SHORT_RANKS)) + last;
}

/**
 * @param {number} kind
 * @param {number} byte
 * @returns {number}
 */
function kindAfter(kind, byte) {
  if (kind === ALIGNMENT) return OFFSET;
  if (kind === VECTOR_OPCODE) return byte <= 0x0b ? ALIGNMENT : OPCODE;
  // An operand goes on while its bytes have the top bit set.
  if (kind !== OPCODE) return byte > 127 ? kind : OPCODE;
  if (byte >= 0x20 && byte <= 0x22) return LOCAL;
  if (byte >= 0x28 && byte <= 0x3e) return ALIGNMENT;
  if (byte === 0xfd) return VECTOR_OPCODE;
  return byte === 0x41 ? CONSTANT : OPCODE;
}

/**
 * @param {Uint8Array} binary
 * @returns {number}
 */
function endOfCode(binary) {
  let index = 8;
  for (let section; section !== CODE_SECTION && index < binary.length; ) {
    section = binary[index++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      size |= (binary[index] & 127) << shift;
      more = binary[index++] > 127;
    }
    index += size;
  }
  return index;
}
