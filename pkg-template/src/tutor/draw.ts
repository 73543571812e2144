// Works out what a page draws with each stage.
import type { Deduction, Part, Stage, StageText } from "../explain/evidence.js";
import { letter } from "../explain/narrator.js";
import { hasLetteredSets } from "../explain/stages/index.js";
import { DIGITS_SHIFT } from "../generated/exchange.js";
import type { Cell } from "../types.js";
import type { LinkEnd, StageRole } from "./types.js";

/** `words[cellsAt[part] + n]` is the packed form of that part's nth cell, which tells the notes that it really has. */
export function drawStages(step: Deduction, texts: StageText[], words: Uint32Array, cellsAt: number[]): Stage[] {
  const stages: Stage[] = new Array(texts.length);
  const labels = labelSets(step);
  for (let index = 0; index < texts.length; index++) {
    const said = texts[index];
    const plain = typeof said === "string";
    const stage: Stage = { text: plain ? said : said.text, cells: [], notes: [], units: [], links: [] };
    if (!plain && said.depth !== undefined) stage.depth = said.depth;
    const chosen = plain ? undefined : said.parts;
    if (!plain && said.focus) for (const group of said.focus) stage.units = add(stage.units, { group, role: "focus" });
    if (chosen) {
      for (const part of chosen) drawPart(stage, step.parts[part], words, cellsAt[part], labels?.[part]);
    } else if (index > 0) {
      for (let part = 0; part < step.parts.length; part++)
        drawPart(stage, step.parts[part], words, cellsAt[part], labels?.[part]);
    }
    if (step.links.length > 0 && (chosen || index > 0)) drawLinks(stage, step, chosen);
    if (index === texts.length - 1) drawEffect(stage, step);
    stages[index] = stage;
  }
  return stages;
}

/** The letter of each part that is an almost locked set, in a step that has any. */
function labelSets({ strategy, parts }: Deduction): (string | undefined)[] | undefined {
  if (!hasLetteredSets(strategy)) return undefined;
  let count = 0;
  return parts.map(({ role }) => (role === "set" ? letter(count++) : undefined));
}

/** Most lists end with one item, and a first `push` would reserve room for 17. */
function add<T>(list: T[], item: T): T[] {
  if (list.length === 0) return [item];
  list.push(item);
  return list;
}

function drawPart(stage: Stage, { role, cells, groups }: Part, words: Uint32Array, at: number, label?: string): void {
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    stage.cells = add(stage.cells, label ? { cell, role, label } : { cell, role });
    for (let rest = words[at + index] >> DIGITS_SHIFT; rest !== 0; rest &= rest - 1) {
      stage.notes = add(stage.notes, { cell, digit: 32 - Math.clz32(rest & -rest), role });
    }
  }
  for (const group of groups) {
    if (!stage.units.some((mark) => mark.role === role && mark.group[0] === group[0] && mark.group[1] === group[1])) {
      stage.units = add(stage.units, { group, role });
    }
  }
}

function drawLinks(stage: Stage, step: Deduction, chosen: number[] | undefined): void {
  const drawn = chosen && new Set(chosen);
  for (const { from, to, strong } of step.links) {
    if (drawn && !(drawn.has(from) && drawn.has(to))) continue;
    const one = step.parts[from];
    const other = step.parts[to];
    if (one.cells.length > 0 && other.cells.length > 0) {
      stage.links.push({ from: linkEnd(step, one, other), to: linkEnd(step, other, one), strong });
    }
  }
}

/** Of a part with several digits, a link uses one that the far end shares, and not the one that the step removes. */
function linkEnd(step: Deduction, { cells, digits }: Part, far: Part): LinkEnd {
  if (digits.length === 1) return { cells, digit: digits[0] };
  const shared = digits.filter((digit) => far.digits.includes(digit));
  return { cells, digit: shared.find((digit) => digit !== step.removals[0]?.[2]) ?? shared[0] ?? digits[0] };
}

function drawEffect(stage: Stage, { placements, removals, additions, erasures }: Deduction): void {
  drawChanges(stage, removals, "remove");
  drawChanges(stage, additions, "add");
  drawChanges(stage, erasures, "wrong");
  drawChanges(stage, placements, "place");
}

function drawChanges(stage: Stage, changes: number[][], role: StageRole): void {
  for (let index = 0; index < changes.length; index++) {
    const change = changes[index];
    const cell: Cell = [change[0], change[1]];
    stage.cells = add(stage.cells, { cell, role });
    for (let at = 2; at < change.length; at++) stage.notes = add(stage.notes, { cell, digit: change[at], role });
  }
}
