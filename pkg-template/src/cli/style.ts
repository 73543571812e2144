// Colour and wrapping.
import type { Settings } from "./types.js";
import { WORDS } from "./words.js";

const CODES = { strong: "1", faint: "2", entry: "36", good: "1;32", bad: "1;31", pattern: "1;33" };

export type Ink = keyof typeof CODES;

/** Whether to colour what goes to `stream`. `NO_COLOR` wins, and `FORCE_COLOR=0` turns colour off, as it does in Node. */
export function wantsColour(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY === true && TERM !== "dumb";
}

export function paint(text: string, ink: Ink | undefined, { colour }: Settings): string {
  return colour && ink ? `\x1b[${CODES[ink]}m${text}\x1b[0m` : text;
}

const WIDE = /[\u3000-\u30ff\u4e00-\u9fff\uff01-\uff60]/g;
/** Before a space, or beside a wide character, except that Japanese starts no line with closing punctuation. */
const BREAK = new RegExp(`(?= )|(?<![ （「])(?:(?<=${WIDE.source})|(?=${WIDE.source}))(?![、。）」：？！ー])`);

/** How many columns of a terminal the text takes. */
export const columnsOf = (text: string): number => text.length + (text.match(WIDE)?.length ?? 0);

/** `text` in lines that `measure` finds at most `width` wide, as far as its words allow. */
export function linesOf(text: string, width: number, measure = columnsOf): string[] {
  return text.split("\n").flatMap((paragraph) => {
    const lines = [""];
    for (const word of paragraph.split(BREAK)) {
      const line = lines[lines.length - 1];
      if (line !== "" && measure(line + word) > width) lines.push(word.trimStart());
      else lines[lines.length - 1] += word;
    }
    return lines;
  });
}

/** `text` in lines of at most `width` columns, each starting with `indent` spaces. */
export function wrap(text: string, width: number, indent = 0): string {
  return linesOf(text, width - indent)
    .map((line) => " ".repeat(indent) + line)
    .join("\n");
}

/** A time as people say it: "45 s", "3 min 20 s", "2 h 5 min". */
export function duration(seconds: number, [h, min, s] = WORDS.en.units): string {
  const whole = Math.max(1, Math.round(seconds));
  const minutes = Math.floor(whole / 60);
  if (minutes === 0) return `${whole} ${s}`;
  return minutes < 60
    ? `${minutes} ${min} ${whole % 60} ${s}`
    : `${Math.floor(minutes / 60)} ${h} ${minutes % 60} ${min}`;
}

/** `text` with no character that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, "?");
}
