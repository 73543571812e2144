// Colour and wrapping.
import type { Settings } from "./types.js";

const CODES = { strong: "1", faint: "2", entry: "36", good: "1;32", bad: "1;31", pattern: "1;33" };

export type Ink = keyof typeof CODES;

/** Whether to colour what goes to `stream`, by the conventions of no-color.org and force-color.org. */
export function wantsColour(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY === true && TERM !== "dumb";
}

export function paint(text: string, ink: Ink | undefined, { colour }: Settings): string {
  return colour && ink ? `\x1b[${CODES[ink]}m${text}\x1b[0m` : text;
}

/** `text` in lines of at most `width` characters, each starting with `indent` spaces. */
export function wrap(text: string, width: number, indent = 0): string {
  const lines: string[] = [];
  for (const paragraph of text.split("\n")) {
    let line = "";
    for (const word of paragraph.split(" ")) {
      if (line !== "" && indent + line.length + 1 + word.length > width) {
        lines.push(line);
        line = "";
      }
      line += line === "" ? word : ` ${word}`;
    }
    lines.push(line);
  }
  return lines.map((line) => " ".repeat(indent) + line).join("\n");
}

/** A time as people say it: "45 s", "3 min 20 s", "2 h 5 min". */
export function duration(seconds: number): string {
  const whole = Math.max(1, Math.round(seconds));
  const minutes = Math.floor(whole / 60);
  if (minutes === 0) return `${whole} s`;
  return minutes < 60 ? `${minutes} min ${whole % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** `text` with no character that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, "?");
}
