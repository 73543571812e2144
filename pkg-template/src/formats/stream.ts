// Cuts a text into lines for the module, and takes the bracketed values out from among them.
import { Brackets, parseJson, UNCLOSED, type Value } from "./brackets.js";
import { attempt, type Code, fault, type Item, isObject, type JsonObject, type Read } from "./items.js";
import { roleOf } from "./keys.js";
import { partOf } from "./lists.js";
import { Records } from "./records.js";
import { Scanner } from "./scanner.js";
import { isRuleKey } from "./stated.js";

/** The module's limit too. */
const LONGEST_LINE = 4_000_000;
/** Text enters the module in pieces of about this size, because its memory never shrinks. */
export const PIECE = 0x8000;

/** What stands before a bracket that opens a value: nothing, or a short declaration. */
const DECLARATION =
  /^(?![\s\ufeff]*(?:#|\/\/|% ))(|.{0,80}?[=(:,!])[\s\0]*(?=[[{]\s*(?:$|[[{"'\d]|-1|null|None)|\{\s*\w+\s*:)/;
/** A row such as `[3, 1, 0, …]` or `{18} 8 9`, with no list around it. */
const ROW = /^(?:\[|\{(?![^}]{0,130}:))(?=[^[\]{}]{0,130}[\]}])(?:[^,\]}]*,){0,23}[^,\]}]*[\]}]/;
/** JSON in a field of a CSV record, with its quotation marks doubled. */
const QUOTED = /(^|[,;\t])"([[{]\s*(?:""|\[|\{)[^"]*(?:""[^"]*)*)"(?=$|[,;\t])/;
const NEXT_VALUE = /[ \t,;)]*(?=[[{])/y;

export class Stream {
  private scanner = new Scanner();
  private records = new Records();
  private items: Item[] = [];
  private line = 1;
  private value: Brackets | undefined;
  /** The start of a line that has not ended, unless the rest of that line is skipped. */
  private unfinished: string | undefined = "";
  private afterReturn = false;

  /** Takes any piece of the text. A puzzle on the last whole line is given too, if it `isComplete`. */
  write(text: string, isComplete?: (read: Read) => boolean): Item[] {
    for (let start = 0; start < text.length; start += PIECE) {
      // A piece may end between the two halves of a CRLF.
      let piece = text.slice(this.afterReturn && text[start] === "\n" ? start + 1 : start, start + PIECE);
      this.afterReturn = piece.endsWith("\r");
      piece = piece.replace(/\r\0?\n?|[\v\x85\u2028\u2029]/g, "\n");
      const end = piece.lastIndexOf("\n") + 1;
      if (end > 0) {
        this.read(
          this.unfinished === undefined ? piece.slice(piece.indexOf("\n"), end) : this.unfinished + piece.slice(0, end),
        );
        this.unfinished = "";
      }
      if (this.unfinished !== undefined) this.unfinished += piece.slice(end);
      if (this.unfinished && this.unfinished.length > LONGEST_LINE) this.shorten(this.unfinished);
      this.collect();
    }
    if (isComplete && this.isBetweenLines) {
      const pending = this.scanner.pause();
      this.collect(pending && isComplete(pending) ? "flush" : undefined);
    }
    return this.items.splice(0);
  }

  /** Gives a puzzle on the last whole line, complete or not. */
  flush(): Item[] {
    if (this.isBetweenLines) this.collect("flush");
    return this.items.splice(0);
  }

  /** Ends the text. The next piece starts a new one. */
  end(): Item[] {
    this.read(this.unfinished ?? "");
    if (this.value) this.abandon(fault(this.value.firstLine, UNCLOSED));
    this.collect("finish");
    const items = this.items.splice(0);
    this.close();
    return items;
  }

  /** Drops the text, and frees what the module holds for it. */
  close(): void {
    this.scanner.close();
    this.records.close();
    [this.line, this.value, this.unfinished, this.afterReturn] = [1, undefined, "", false];
  }

  private get isBetweenLines(): boolean {
    return this.unfinished === "" && !this.value;
  }

  private collect(after?: "flush" | "finish"): void {
    this.give(this.scanner.take(after));
  }

  private give(found: (Item | Code)[]): void {
    for (const item of this.records.resolved(found)) this.items.push(item);
  }

  /** Gives what stands apart from the lines before it. */
  private giveApart(items: Item[]): void {
    this.collect("finish");
    this.give(items);
  }

  private abandon(error: Item): void {
    this.value = undefined;
    this.giveApart([error]);
  }

  /** Reads what it can of a line that has grown too long. That is nothing unless it is bracketed, as JSON is. */
  private shorten(text: string): void {
    let at = this.value ? 0 : this.open(text, 0);
    while (this.value && at !== undefined) {
      const from: number = at;
      at = this.readValue(text, at, true);
      if (at === from) break;
    }
    this.unfinished = at ? text.slice(at) : undefined;
    if (!at) this.abandon(fault(this.line, `a line may have ${LONGEST_LINE} characters at most`, "INPUT_TOO_LARGE"));
  }

  /** Reads whole lines. */
  private read(text: string): void {
    const bracket = /[[{]/g;
    // The lines from `plain` to `at` are for the module.
    let [plain, at] = [0, 0];
    while (at < text.length) {
      if (this.value) {
        if (text[at] === "{" && (at === 0 || text[at - 1] === "\n") && this.value.awaitsKey)
          this.abandon(fault(this.value.firstLine, UNCLOSED));
        else at = this.readValue(text, at, false);
        plain = at;
        continue;
      }
      bracket.lastIndex = at;
      if (!bracket.test(text)) break;
      const start = Math.max(at, text.lastIndexOf("\n", bracket.lastIndex - 1) + 1);
      at = endOfLine(text, start);
      const line = text.slice(start, at);
      if (!(line.includes('""') && QUOTED.test(line)) && declared(line) === undefined) continue;
      this.line = this.scanner.read(this.line, text.slice(plain, start));
      const opened = this.readWhole(line) ? undefined : this.open(line, start);
      if (opened !== undefined) at = opened;
      else if (at < text.length) [at, this.line] = [at + 1, this.line + 1];
      plain = at;
    }
    this.line = this.scanner.read(this.line, text.slice(plain));
  }

  /** Reads a line that is strict JSON, or a CSV record with JSON in it, and says whether it is one. */
  private readWhole(line: string): boolean {
    const quoted = line.includes('""') ? QUOTED.exec(line) : null;
    // As a number, a long run of digits would be rounded.
    if (!quoted && /[:,[\s](\d{16}|\d{4,15}\s*,\s*\d{4})/.test(line)) return false;
    const outcome = attempt(this.line, () => {
      const value = parseJson(quoted ? quoted[2].replace(/""/g, '"') : line, this.line);
      if (value && quoted) {
        const fields: JsonObject = isObject(value.data) ? value.data : { "a field": value.data };
        // Beside a stored position, the other fields only describe it.
        const isStored = isObject(fields.rules) && ("givens" in fields || "values" in fields);
        value.data = isStored ? fields : { ...fields, "": line.replace(quoted[0], quoted[1]) };
      }
      if (value) this.readData(value, "");
      return value !== undefined;
    });
    if (outcome === false && quoted) this.giveApart([fault(this.line, "a field of the record is damaged JSON")]);
    if (typeof outcome !== "boolean") this.giveApart([outcome]);
    return outcome !== false || quoted !== null;
  }

  /** Starts the value that `line` declares, if there is one, and gives the place of its bracket from `start`. */
  private open(line: string, start: number): number | undefined {
    const declaration = declared(line);
    if (declaration === undefined) return undefined;
    this.startValue(/(\w+)(?:\[\d*\])*["']?\s*[=:][^=:]*$/.exec(declaration)?.[1] ?? "");
    return start + declaration.length;
  }

  private startValue(name: string): void {
    this.value = new Brackets(this.line, (value) => this.readData(value, name), isRuleKey);
  }

  private readValue(text: string, at: number, isCut: boolean): number {
    const value = this.value as Brackets;
    const end = attempt(value.firstLine, () => value.read(text, at, isCut));
    this.line = value.line;
    if (typeof end !== "number") {
      this.abandon(end);
      return endOfLine(text, at);
    }
    if (!value.isClosed) return end;
    this.value = undefined;
    NEXT_VALUE.lastIndex = end;
    if (NEXT_VALUE.test(text)) this.startValue("");
    return end;
  }

  private readData(value: Value, name: string): void {
    const part = partOf(value.data, value.line, roleOf(name));
    if (part) {
      this.scanner.readPart(part);
      return;
    }
    const { items, leftover } = this.records.read(value, name);
    if (items.length > 0) this.giveApart(items);
    else if (leftover) this.scanner.addLeftover(value.line, leftover);
  }
}

function endOfLine(text: string, at: number): number {
  const end = text.indexOf("\n", at);
  return end < 0 ? text.length : end;
}

/** What stands before the bracketed value that starts on this line, if one does. */
function declared(line: string): string | undefined {
  const declaration = DECLARATION.exec(line)?.[0];
  if (declaration === undefined || /(\d\D*){9}/.test(declaration)) return undefined;
  return ROW.test(line.slice(declaration.length)) ? undefined : declaration;
}
