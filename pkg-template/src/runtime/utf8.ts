// Stands in for TextDecoder and TextEncoder in wasm-bindgen's glue. Hermes and Jest's jsdom have neither.

/** Small enough for any engine's limit on arguments. */
const CHUNK = 4096;

/** The text of valid UTF-8. */
export function decodeText(bytes: Uint8Array): string {
  let binary = "";
  for (let start = 0; start < bytes.length; start += CHUNK) {
    const chunk = bytes.length > CHUNK ? bytes.subarray(start, start + CHUNK) : bytes;
    binary += String.fromCharCode.apply(null, chunk as unknown as number[]);
  }
  return binary.replace(/[\x80-\xff]+/g, (run) =>
    decodeURIComponent(Array.from(run, (byte) => `%${byte.charCodeAt(0).toString(16)}`).join("")),
  );
}

/** Only a panic's stack trace enters a module as a string, so ASCII is enough. */
export const textEncoder = {
  encodeInto(text: string, target: Uint8Array): { written: number } {
    for (let index = 0; index < text.length; index++) target[index] = Math.min(text.charCodeAt(index), 126);
    return { written: text.length };
  },
};
