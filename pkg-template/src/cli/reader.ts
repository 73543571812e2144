// Reads puzzles of any grid, and loads `/variants` only for a text that has one.
import { createPuzzleReader, type PuzzleEntry, type PuzzleReader } from "sudokuru-wasm";
import { libraryFor } from "./library.js";

/** At least this many characters are kept, to be read again by the other reader. */
const WINDOW = 1 << 20;
const LINE_END = /\r\n?|\n/;

/** The main entry's error for another grid names the entry that reads it, and no other error does. */
const isOtherGrid = ({ error }: PuzzleEntry) => error?.message.includes("sudokuru-wasm/variants");

/** The main entry's reader, until it meets another grid. That of `/variants` then takes over. */
export class AnyGridReader implements PuzzleReader {
  private reader = createPuzzleReader();
  /** The latest text, from the start of a line. None once it is of no more use. */
  private kept: string | undefined = "";
  /** How many lines came before `kept`. */
  private droppedLines = 0;
  /** How many lines came before the text that `reader` got. */
  private skippedLines = 0;
  private given = 0;

  write(text: string): PuzzleEntry[] {
    if (this.kept !== undefined) this.kept += text;
    const entries = this.checked(this.reader.write(text), false);
    this.trim();
    return entries;
  }

  end(): PuzzleEntry[] {
    return this.checked(this.reader.end(), true);
  }

  private checked(entries: PuzzleEntry[], isEnd: boolean): PuzzleEntry[] {
    const first = this.kept === undefined ? -1 : entries.findIndex(isOtherGrid);
    if (first < 0 || entries[first].line <= this.droppedLines) {
      this.given += entries.length;
      return this.renumbered(entries);
    }
    let text = this.kept as string;
    let known = this.given + first;
    // From the very start if that is still here, since a header may say how to read the rest.
    if (this.droppedLines > 0) {
      this.skippedLines = entries[first].line - 1;
      text = text
        .split(LINE_END)
        .slice(this.skippedLines - this.droppedLines)
        .join("\n");
      known = 0;
    }
    this.kept = undefined;
    this.reader = libraryFor(true).createPuzzleReader();
    const again = [...this.reader.write(text), ...(isEnd ? this.reader.end() : [])];
    return [...entries.slice(0, first), ...this.renumbered(again.slice(known))];
  }

  private renumbered(entries: PuzzleEntry[]): PuzzleEntry[] {
    if (this.skippedLines > 0) for (const entry of entries) entry.line += this.skippedLines;
    return entries;
  }

  private trim(): void {
    if (this.kept === undefined || this.kept.length < 2 * WINDOW) return;
    const cut = this.kept.lastIndexOf("\n", this.kept.length - WINDOW) + 1;
    this.droppedLines += this.kept.slice(0, cut).split(LINE_END).length - 1;
    // One endless line can't be kept.
    this.kept = cut > 0 ? this.kept.slice(cut) : undefined;
  }
}
