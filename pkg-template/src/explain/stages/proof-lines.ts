// Reads the lines of a proof, and puts each inference in words with the eliminations that it rests on.
import type { Deduction, Part } from "../evidence.js";
import { inReadingOrder } from "../geometry.js";
import { isSameCell, type Narrator } from "../narrator.js";
import { distinct, type Telling } from "./shared.js";

/** A proof's lines, with what each follows from. A line goes by its place in `parts`. */
export class ProofLines {
  readonly parts: Part[];
  private readonly premises: number[][];
  private readonly tell: Narrator;

  constructor({ parts, links }: Deduction, tell: Narrator) {
    this.parts = parts;
    this.tell = tell;
    this.premises = parts.map(() => []);
    for (const { from, to } of links) this.premises[to].push(from);

    // A dead end in a cell or unit has no links: it rests on the latest lines that ruled out each of its notes.
    const latest = new Map<string, number>();
    const keys = ({ cells, digits }: Part): string[] =>
      cells.flatMap((cell) => digits.map((digit) => `${cell} ${digit}`));
    parts.forEach((part, line) => {
      if (part.role === "off") for (const key of keys(part)) latest.set(key, line);
      if (part.role !== "contradiction" || this.isByRule(line)) return;
      this.premises[line] = distinct(keys(part).flatMap((key) => latest.get(key) ?? []));
    });
  }

  /** Whether the line closes a test, by ruling out the note that was tested. */
  isRefutation(line: number): boolean {
    return this.parts[line].role === "off" && this.parts[line - 1].role === "contradiction";
  }

  /** Whether the line follows from a cage's sum or a clue, and not just from a digit that a peer holds. */
  isByRule(line: number): boolean {
    return this.parts[line].numbers !== undefined;
  }

  /** Whether the line has a sentence of its own. A plain elimination is told with the line that needs it. */
  isInference(line: number): boolean {
    const { role } = this.parts[line];
    return role === "on" || role === "contradiction" || this.isByRule(line);
  }

  /** The told line that stands behind a premise. */
  private causeOf(line: number): number {
    const isPlain = this.parts[line].role === "off" && !this.isRefutation(line) && !this.isByRule(line);
    return isPlain ? this.premises[line][0] : line;
  }

  /** Equal for two lines that say the same for the same reasons. */
  signature(line: number): string {
    const claim = ({ cells, digits }: Part): string => `${cells} ${digits}`;
    const causes = this.premises[line].map((premise) => claim(this.parts[this.causeOf(premise)]));
    return `${claim(this.parts[line])} in ${this.parts[line].groups} by ${causes.sort()}`;
  }

  /** The sentence for an inference, when the line at `previous` was told just before it. */
  inference(line: number, previous: number): Telling {
    const premises = this.premises[line];
    const causes = premises.map((premise) => this.causeOf(premise));
    const text = this.isByRule(line) ? this.byRule([line]) : this.byElimination(line, causes, previous);
    return { text, parts: [...causes, ...premises, line] };
  }

  /** Whether two lines are removals by one rule, for the same reasons, and so can share a sentence. */
  areAlike(one: number, other: number): boolean {
    const reasons = (line: number): string =>
      `${this.parts[line].role} ${this.parts[line].groups} ${this.parts[line].numbers} ${this.premises[line]}`;
    return this.isByRule(one) && reasons(one) === reasons(other);
  }

  /** The sentence for some lines that are alike. */
  together(lines: number[]): Telling {
    return { text: this.byRule(lines), parts: [...this.inference(lines[0], -1).parts, ...lines] };
  }

  private byRule(lines: number[]): string {
    const { tell, parts } = this;
    const [line] = lines;
    const premises = this.premises[line].map((premise) => parts[premise]);
    const held = premises.filter(({ role }) => role !== "off").map((part) => tell.note(part));
    const offs = premises.filter(({ role }) => role === "off");
    const lost = tell.changesByCell(offs.flatMap(({ cells, digits }) => cells.map((cell) => [...cell, ...digits])));
    const notes = lines.map((own) => [...parts[own].cells[0], ...parts[own].digits]);
    const excluded = parts[line].role === "off" ? tell.changesByCell(notes) : undefined;
    return tell.say.proofs.byRule(tell.ruleOf(parts[line]), held, lost, excluded);
  }

  private byElimination(line: number, causes: number[], previous: number): string {
    const { tell, parts } = this;
    const say = tell.say.proofs;
    const part = parts[line];
    const losses = this.premises[line].map((premise, at) => ({ lost: parts[premise], cause: parts[causes[at]] }));
    losses.sort((one, other) => inReadingOrder(one.lost.cells[0], other.lost.cells[0]));
    const known = losses.filter(({ cause }) => cause.role === "off").map(({ lost }) => lost);
    const forced = losses.filter(({ cause }) => cause.role !== "off");
    const isImmediate = forced.length > 0 && causes.every((cause) => cause === previous);
    const left = part.role === "on" ? tell.note(part) : undefined;

    if (part.groups.length === 0) {
      const cell = tell.cellOf(part);
      const seen = forced.map(({ cause }) => tell.note(cause));
      if (isImmediate) return say.cellLoses(cell, seen[0].digit, left?.digit);
      const lacking = known.flatMap(({ digits }) => digits.filter((digit) => digit !== left?.digit));
      return say.cellLeft(cell, seen, distinct(lacking), left?.digit);
    }

    const isFilled = ({ lost, cause }: (typeof forced)[number]): boolean => isSameCell(lost.cells[0], cause.cells[0]);
    const filled = forced.filter(isFilled).map(({ lost }) => tell.cellOf(lost));
    const sighted = forced.filter((loss) => !isFilled(loss));
    const blocked = distinct(sighted.map(({ cause }) => cause)).map((blocker) => ({
      by: tell.cellOf(blocker),
      cells: sighted.filter(({ cause }) => cause === blocker).map(({ lost }) => tell.cellOf(lost)),
    }));
    const digit = part.digits[0];
    const result = say.placeLeft(tell.unitOf(part), digit, left?.cells[0]);
    if (isImmediate) {
      const cells = forced.map(({ lost }) => tell.cellOf(lost));
      return (filled.length > 0 ? say.cellIsTaken : say.placesLost)({ cells, digit }, result);
    }
    const lacking = known.map((lost) => tell.cellOf(lost));
    return say.unitLeft(digit, blocked, filled, lacking, result);
  }
}
