// Finds where a bracketed value ends, and respells the literals of Python, C, Java and their like for `JSON.parse`.
import { isObject, type JsonObject, refuse } from "./items.js";

const DEEPEST = 64;
/** A list or an object that grows past this many characters is parsed in batches. No puzzle comes near it. */
const BATCH = 500_000;

/** A value, and the lines where the members of its lists and objects start, if it has several lines. */
export interface Value {
  data: unknown;
  line: number;
  lines?: Map<unknown, number[]>;
}

/** Parses strict JSON, and gives nothing for any other text. */
export function parseJson(text: string, line: number, lines?: number[]): Value | undefined {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return undefined;
  }
  const value: Value = { data, line, lines: lines && new Map() };
  let next = 1;
  const visit = (node: unknown, depth: number): void => {
    if (typeof node !== "object" || node === null) return;
    if (depth === DEEPEST) tooDeep();
    // Such an object would throw wherever it is taken for a number or a text.
    if (typeof node.toString !== "function") refuse('a key may not be "toString"');
    const own: number[] = [];
    value.lines?.set(node, own);
    for (const member of Array.isArray(node) ? node : Object.values(node)) {
      if (lines) own.push(lines[next++] ?? line);
      visit(member, depth + 1);
    }
  };
  visit(data, 0);
  return value;
}

const tooDeep = (): never => refuse(`brackets may nest ${DEEPEST} deep at most`, "INPUT_TOO_LARGE");

export const UNCLOSED = "a bracket or a quotation mark is never closed";

/** A line end, a string, a word, or any other character, after spaces and comments. */
const TOKEN =
  /[ \t\xa0\ufeff\0(),;]*(?:(?:#|\/\/ )[^\n]*)?(?:(\n)|("[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*')|([^\s\0(),;:[\]{}"'][^\s(),;:[\]{}]*)|([^\n])|$)/y;

interface Frame {
  /** Its place among the pieces, and how many characters came before it. */
  at: number;
  offset: number;
  /** Its latest key, if it is an object. */
  key?: string;
}

/** One bracketed value, which arrives in pieces of text with "\n" for each line end. */
export class Brackets {
  isClosed = false;
  private frames: Frame[] = [];
  /** The value so far as JSON, and the line of each value in it. */
  private pieces: string[] = [];
  private lines: number[] = [];
  private length = 0;
  private state: "first" | "next" | "value" = "first";
  /** The latest token, if it may be a key. */
  private name: string | undefined;

  /**
   * @param line The line that the text has reached.
   * @param give Takes the value, or each batch of it.
   * @param isCarried Whether an object's field also holds for its later batches.
   */
  constructor(
    public line: number,
    private give: (value: Value) => void,
    private isCarried: (key: string) => boolean,
    readonly firstLine: number = line,
  ) {}

  /** Whether a line that starts with `{` can't belong to it. In JSON lines, a cut record must not swallow the next. */
  get awaitsKey(): boolean {
    return this.frames[this.frames.length - 1]?.key !== undefined && this.state !== "value";
  }

  /** Reads from `at` to the end of the value or of the line, and gives the place after that. If `text` is `cut`, its last token may not be whole. */
  read(text: string, at: number, isCut = false): number {
    while (at < text.length && !this.isClosed) {
      TOKEN.lastIndex = at;
      const { 0: all, 1: lineEnd, 2: string, 3: word, 4: mark } = TOKEN.exec(text) as RegExpExecArray;
      const isQuote = mark === '"' || mark === "'";
      if (isCut && (isQuote || at + all.length === text.length)) break;
      at += all.length;
      if (lineEnd) {
        this.line++;
        break;
      }
      if (isQuote) refuse(UNCLOSED);
      else if (string) this.add(stringAsJson(string), string.slice(1, -1));
      // A call such as `array(` only wraps its value.
      else if (word && text[at] !== "(") this.add(wordAsJson(word), word);
      else if (mark === ":") this.makeKey();
      else if (mark === "[" || mark === "{") this.open();
      else if (mark === "]" || mark === "}") this.close(mark);
    }
    return at;
  }

  private add(json: string, name?: string): void {
    const frame = this.frames[this.frames.length - 1];
    if (this.state === "next" && this.length - frame.offset > BATCH) this.giveBatch();
    this.pieces.push(this.state === "next" ? "," : "", json);
    this.lines.push(this.line);
    this.length += json.length + 1;
    [this.state, this.name] = ["next", name];
  }

  private makeKey(): void {
    const frame = this.frames[this.frames.length - 1];
    if (this.name === undefined) return;
    const json = this.pieces.pop() as string;
    frame.key = json[0] === '"' ? json : JSON.stringify(this.name);
    this.pieces[frame.at] = "{";
    this.pieces.push(`${frame.key}:`);
    this.lines.pop();
    [this.state, this.name] = ["value", undefined];
  }

  private open(): void {
    if (this.frames.length === DEEPEST) tooDeep();
    // Braces make a list, as in C, until a key shows otherwise.
    this.add("[");
    this.frames.push({ at: this.pieces.length - 1, offset: this.length });
    this.state = "first";
  }

  private close(mark: string): void {
    const frame = this.frames.pop() as Frame;
    if (mark === "}" && this.state === "first") this.pieces[frame.at] = "{}";
    else this.pieces.push(closer(frame));
    [this.state, this.name] = ["next", undefined];
    this.isClosed = this.frames.length === 0;
    if (this.isClosed) this.give(this.parse());
  }

  private parse(): Value {
    const text = this.pieces.join("") + this.frames.map(closer).reverse().join("");
    return (
      parseJson(text, this.lines[0], this.lines) ??
      refuse("the brackets hold a key with no value, or a value with no key")
    );
  }

  /** Gives all that has come, and goes on with only the open brackets and the fields that are carried. */
  private giveBatch(): void {
    const { frames } = this;
    const value = this.parse();
    this.give(value);
    let [node, start] = [value.data, ""];
    for (const [depth, { key }] of frames.entries()) {
      const open = key !== undefined && depth < frames.length - 1 ? (JSON.parse(key) as string) : undefined;
      const carried = isObject(node)
        ? Object.entries(node).filter(([name]) => name !== open && this.isCarried(name))
        : [];
      start += `[${carried.map(([name, field]) => `${JSON.stringify(name)}:${JSON.stringify(field)} `).join("")}`;
      start += open === undefined ? "" : `${key}:`;
      node = open === undefined ? Object.values(node as object).pop() : (node as JsonObject)[open];
    }
    if (start.length > BATCH / 2)
      refuse(`the rules of a list may have ${BATCH / 2} characters at most`, "INPUT_TOO_LARGE");
    [this.frames, this.pieces, this.lines, this.length, this.state] = [[], [], [], 0, "first"];
    this.read(start, 0);
  }
}

const closer = ({ key }: Frame): string => (key === undefined ? "]" : "}");

function stringAsJson(string: string): string {
  if (/^"[ !#-[\]-~]*"$/.test(string)) return string;
  const mend = (match: string): string =>
    match.length > 1 && /["\\/bfnrtu]/.test(match[1]) ? match : JSON.stringify(match.slice(-1)).slice(1, -1);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids them in a string
  return `"${string.slice(1, -1).replace(/\\(?:u[\da-f]{4}|[^u])|["\\\x00-\x1f]/gi, mend)}"`;
}

function wordAsJson(word: string): string {
  if (/^(true|false)$/i.test(word)) return word.toLowerCase();
  if (/^(null|none|nil|nan|undefined)$/i.test(word)) return "null";
  // A long run of digits is a puzzle or a row, which a number would round or shorten.
  return /^-?(0|[1-9]\d{0,2})(\.\d*)?(e[-+]?\d\d?)?$/i.test(word) ? String(Number(word)) : JSON.stringify(word);
}
