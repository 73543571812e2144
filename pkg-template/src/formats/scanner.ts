// The module's reader, which finds puzzles in all that is not JSON. wasm/reader/src/packed.rs lays out its results.
import { ENGINE_ERROR_CODES, GRID_ROLES } from "../generated/lists.js";
import { appendDigits } from "../runtime/exchange.js";
import { decodeText } from "../runtime/utf8.js";
import { unpackRules } from "../variants/rules.js";
import type { Code, Item, Read } from "./items.js";
import { type Instance, instance, type ReaderModule, unitsOf } from "./module.js";
import type { ParsedPosition } from "./types.js";

export type Role = (typeof GRID_ROLES)[number];

/** A grid or a string from a bracketed value. A grid's cells have commas between them. */
export interface Part {
  line: number;
  role: Role;
  text: string;
  /** Whether it had rows, which show its size. */
  isDrawn?: boolean;
}

type Reader = InstanceType<ReaderModule["Reader"]>;

export class Scanner {
  /** Whether it has read anything since the last finish. */
  private isBusy = false;
  private live: { home: Instance; reader: Reader } | undefined;

  /** Reads whole lines, and gives the number of the line that they end on. */
  read(line: number, lines: string): number {
    return lines ? this.call((reader) => reader.read(line, unitsOf(lines))) : line;
  }

  readPart({ line, role, text, isDrawn = false }: Part): void {
    this.call((reader) => reader.readValue(line, GRID_ROLES.indexOf(role), unitsOf(text), isDrawn));
  }

  addLeftover(line: number, why: string): void {
    this.call((reader) => reader.addLeftover(line, unitsOf(why)));
  }

  /** The text pauses here. Gives the puzzle on one line that is held back, if nothing suggests more of it. */
  pause(): Read | undefined {
    return this.isBusy ? (unpack(this.call((reader) => reader.pause()))[0] as Read | undefined) : undefined;
  }

  /** What has become certain. After a `flush` that includes a puzzle on one line, and after the `finish` all. */
  take(after?: "flush" | "finish"): (Item | Code)[] {
    if (!this.live || !this.isBusy) return [];
    const found = unpack(
      this.call((reader) => {
        if (after) reader[after]();
        return reader.take();
      }),
    );
    this.isBusy = after !== "finish";
    return found;
  }

  /** Frees its state. The next call starts a new text. */
  close(): void {
    const { live } = this;
    [this.live, this.isBusy] = [undefined, false];
    if (!live) return;
    live.home.open--;
    live.home.call(() => live.reader.free());
  }

  private call<T>(body: (reader: Reader) => T): T {
    if (!this.live) {
      const home = instance();
      this.live = { home, reader: home.call((module) => new module.Reader()) };
      home.open++;
    }
    const { home, reader } = this.live;
    this.isBusy = true;
    try {
      return home.call(() => body(reader));
    } catch (trap) {
      // Its instance can't be trusted again.
      this.live = undefined;
      throw trap;
    }
  }
}

function unpack(words: Uint16Array): (Item | Code)[] {
  let at = 0;
  const number = (): number => words[at++] + words[at++] * 0x10000;
  const list = (): Uint16Array | undefined => {
    const length = number();
    at += length;
    return length > 0 ? words.subarray(at - length, at) : undefined;
  };
  const grid = (): string => String.fromCharCode.apply(null, list() as unknown as number[]);
  const found: (Item | Code)[] = [];
  while (at < words.length) {
    const line = number();
    const kind = words[at++];
    if (kind > 0) {
      const text = decodeText(new Uint8Array(list() ?? []));
      found.push(kind === 1 ? { line, text } : { line, code: ENGINE_ERROR_CODES[kind - 2], clause: text });
      continue;
    }
    const rules = list();
    const givens = grid();
    const position: ParsedPosition = { givens, values: grid() || givens };
    const notes = list();
    if (notes) position.notes = Array.from(notes, (mask) => appendDigits([], mask));
    if (rules) position.rules = unpackRules(rules);
    found.push({ line, position });
  }
  return found;
}
