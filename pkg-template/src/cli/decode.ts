// Bytes to text.
import Utf8 from "chardet/lib/encoding/utf8.js";
import { getEncoding } from "encoding-sniffer/sniffer";

/**
 * The decoder for a file that starts with `head`, by the web's rules: its byte-order mark or declaration decides, and
 * a byte that doesn't fit becomes U+FFFD. Only chardet's UTF-8 recogniser is asked about an unmarked file. Its others
 * take 45 ms for 64 kB, and read rows of "·" as Cyrillic.
 */
export function decoderFor(head: Buffer): TextDecoder {
  const isUtf8 = new Utf8().match({ rawInput: head, rawLen: head.length } as never);
  return new TextDecoder(getEncoding(head, { defaultEncoding: isUtf8 ? "utf-8" : "windows-1252" }));
}
