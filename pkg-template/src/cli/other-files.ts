// Files that people take for puzzle files, and what to do with each.

export const SIGNATURE_BYTES = 4;

const ADVICE: [signature: string, advice: string][] = [
  ["1f8b", "it is compressed; unpack it, or pipe it through zcat"],
  ["504b0304", "it is a zip archive or a workbook; unpack it, or save it as CSV"],
  ["d0cf11e0", "it is a workbook; save it as CSV"],
  ["25504446", "it is a PDF, not text"],
  ["89504e47", "it is an image, not text"],
  ["ffd8ff", "it is an image, not text"],
  ["fffe0000", "it is UTF-32; save it as UTF-8"],
  ["0000feff", "it is UTF-32; save it as UTF-8"],
];

/** Throws the advice for a file that starts with `head`, if there is any. */
export function refuseOtherFiles(head: Buffer): void {
  const start = head.toString("hex", 0, SIGNATURE_BYTES);
  const found = ADVICE.find(([signature]) => start.startsWith(signature));
  if (found) throw new Error(found[1]);
}
