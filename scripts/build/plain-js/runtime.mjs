// The memory and helpers that the translated functions run on.

/** Memory grows no further. No call needs nearly as much, and a phone has little more to give. */
const MEMORY_LIMIT = 2 ** 28;

/** Segments this close are joined, since a short run of zeros takes less room than a new call. */
const LONGEST_GAP = 8;

const HEAPS = {
  HEAP8: "Int8Array",
  HEAP16: "Int16Array",
  HEAP32: "Int32Array",
  HEAPU8: "Uint8Array",
  HEAPU16: "Uint16Array",
  HEAPU32: "Uint32Array",
  HEAPF32: "Float32Array",
  HEAPF64: "Float64Array",
};

/** @typedef {{ address: number, data: Buffer }} Segment */

/**
 * @param {Segment[]} segments
 * @returns {Segment[]}
 */
function joinNeighbours(segments) {
  /** @type {Segment[]} */
  const joined = [];
  for (const { address, data } of segments) {
    const last = joined.at(-1);
    const gap = last ? address - last.address - last.data.length : -1;
    if (last && gap >= 0 && gap <= LONGEST_GAP) last.data = Buffer.concat([last.data, Buffer.alloc(gap), data]);
    else joined.push({ address, data });
  }
  return joined;
}

/**
 * @param {number} bytes The memory's first size.
 * @param {Segment[]} segments Its first contents.
 * @returns {string}
 */
export function runtime(bytes, segments) {
  const contents = joinNeighbours(segments).map(
    ({ address, data }) => `write(${address}, ${JSON.stringify(data.toString("latin1"))});`,
  );
  return `
var buffer, ${Object.keys(HEAPS).join(", ")}, pages = ${bytes >> 16};

// Growing means copying, so each buffer has room to spare.
function allocate() {
  var old = HEAPU8;
  buffer = new ArrayBuffer(pages + (pages >> 2) << 16);
  ${Object.entries(HEAPS)
    .map(([name, type]) => `${name} = new ${type}(buffer);`)
    .join("\n  ")}
  if (old) HEAPU8.set(old);
}
function __wasm_memory_size() {
  return pages;
}
function __wasm_memory_grow(more) {
  if (more < 0 || pages + more > ${MEMORY_LIMIT >> 16}) return -1;
  pages += more;
  if (pages << 16 > HEAPU8.length) allocate();
  return pages - more;
}

// Hermes runs copyWithin an element at a time, and \`set\` as one block copy that needs a view made for it.
function copy(to, from, size) {
  if (size < 640 && !((to | from | size) & 3)) HEAP32.copyWithin(to >> 2, from >> 2, from + size >> 2);
  else if (size < 128) HEAPU8.copyWithin(to, from, from + size);
  else if (to + size <= from || from + size <= to) HEAPU8.set(new Uint8Array(buffer, from, size), to);
  else HEAPU8.copyWithin(to, from, from + size);
}
function fill(to, value, size) {
  HEAPU8.fill(value, to, to + size);
}
function wasm2js_trap() {
  throw new Error("unreachable");
}

function saturate_s(x) {
  return x < 2147483647 ? x > -2147483648 ? x | 0 : -2147483648 : x > 0 ? 2147483647 : 0;
}
function saturate_u(x) {
  return x > 0 ? x < 4294967295 ? x | 0 : -1 : 0;
}

function load32(at) {
  return at & 3 ? HEAPU8[at] + HEAPU8[at + 1] * 256 + HEAPU8[at + 2] * 65536 + HEAP8[at + 3] * 16777216 : HEAP32[at >> 2];
}
function store32(at, value) {
  if (at & 3) {
    HEAPU8[at] = value;
    HEAPU8[at + 1] = value >> 8;
    HEAPU8[at + 2] = value >> 16;
    HEAPU8[at + 3] = value >> 24;
  } else HEAP32[at >> 2] = value;
}

// For each 16-bit number, its count of ones and of trailing zeros. They are built from blocks of 256, for speed.
var ONES = new Uint8Array(65536), ZEROS = new Uint8Array(65536);
function popcount(x) {
  return x >> 16 ? ONES[x & 65535] + ONES[x >>> 16] : ONES[+x];
}
function ctz(x) {
  var low = x & 65535;
  return low ? ZEROS[low] : ZEROS[x >>> 16] + 16;
}
function fillTables() {
  var blocks = [], block, index;
  for (index = 1; index < 256; index++) {
    ONES[index] = ONES[index >> 1] + (index & 1);
    ZEROS[index] = index & 1 ? 0 : ZEROS[index >> 1] + 1;
  }
  for (block = 1; block < 256; block++) {
    var ones = ONES[block], start = block * 256;
    if (blocks[ones]) ONES.set(blocks[ones], start);
    else {
      for (index = 0; index < 256; index++) ONES[start + index] = ONES[index] + ones;
      blocks[ones] = ONES.subarray(start, start + 256);
    }
  }
  for (index = 8; index < 16; index++) {
    ZEROS.set(ZEROS.subarray(0, 1 << index), 1 << index);
    ZEROS[1 << index] = index;
  }
  ZEROS[0] = 16;
}

function write(at, text) {
  for (var index = 0; index < text.length; index++) HEAPU8[at + index] = text.charCodeAt(index);
}

allocate();
fillTables();
${contents.join("\n")}`;
}
