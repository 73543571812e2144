// Bytes to text, in whichever encoding the first bytes show.

/** How many bytes {@link decoderFor} needs, if the file has them. */
export const SIGNATURE_BYTES = 4;

/** Decodes the next bytes, or the last if there are none. */
export type Decode = (bytes?: Buffer) => string;

const NOT_TEXT: [signature: string, advice: string][] = [
  ["1f8b", "it is compressed; unpack it, or pipe it through zcat"],
  ["504b0304", "it is a zip archive or a workbook; unpack it, or save it as CSV"],
  ["d0cf11e0", "it is a workbook; save it as CSV"],
  ["25504446", "it is a PDF, not text"],
  ["89504e47", "it is an image, not text"],
  ["ffd8ff", "it is an image, not text"],
  ["fffe0000", "it is UTF-32; save it as UTF-8"],
  ["0000feff", "it is UTF-32; save it as UTF-8"],
];

/** The characters of Windows-1252 that can matter to a puzzle and that Latin-1 lacks. */
const WINDOWS_PUNCTUATION: Record<string, string> = {
  "\x85": "…",
  "\x93": "“",
  "\x94": "”",
  "\x95": "•",
  "\x96": "–",
  "\x97": "—",
};

/** The decoder for a file that starts with `head`. Throws if that is not text. */
export function decoderFor(head: Buffer): Decode {
  const signature = head.toString("hex", 0, SIGNATURE_BYTES);
  const refusal = NOT_TEXT.find(([start]) => signature.startsWith(start));
  if (refusal) throw new Error(refusal[1]);

  // Without a byte-order mark, UTF-16 shows in the high byte of each digit: 0, or 255 at full width.
  const highs = [0, 0];
  const sample = head.subarray(0, 4096);
  for (const [index, byte] of sample.entries()) highs[index % 2] += Number(byte === 0 || byte === 255);
  const side = signature.startsWith("fffe") ? 1 : signature.startsWith("feff") ? 0 : -1;
  const lopsided = highs.findIndex((count, index) => count > sample.length / 16 && count > 4 * highs[1 - index]);
  if (side >= 0 || lopsided >= 0) {
    const decoder = new TextDecoder((side >= 0 ? side : lopsided) === 1 ? "utf-16le" : "utf-16be");
    return (bytes) => decoder.decode(bytes, { stream: bytes !== undefined });
  }
  if (highs[0] + highs[1] > sample.length / 4) throw new Error("it is not text in UTF-8, UTF-16 or Windows-1252");
  return utf8OrWindows();
}

function utf8OrWindows(): Decode {
  let utf8: TextDecoder | undefined = new TextDecoder("utf-8", { fatal: true });
  return (bytes) => {
    try {
      if (utf8) return utf8.decode(bytes, { stream: bytes !== undefined });
    } catch {
      utf8 = undefined;
    }
    return bytes?.toString("latin1").replace(/[\x80-\x9f]/g, (byte) => WINDOWS_PUNCTUATION[byte] ?? byte) ?? "";
  };
}
