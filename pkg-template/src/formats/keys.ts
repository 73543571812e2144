// What the keys of a JSON object say about its grids.
import { isEmpty } from "./items.js";
import { partOf } from "./lists.js";
import type { Part, Role } from "./scanner.js";

export interface Field {
  key: string;
  value: unknown;
  line: number;
}

export const PUZZLE_KEYS = /^(puzzle|givens)$/i;
/** These name the puzzle in a record that has no other name for it. */
export const GRID_KEYS = /^(grid|board|initial\w*|start\w*|original\w*)$/i;
/** A player's board is no puzzle of its own. */
const PLAYER_KEYS = /^(current|user|player)/i;
/** Solutions, and the course of a game or of a solve, which name cells but hold no rules. */
export const SKIPPED_KEYS =
  /^(solution|solved|answer|(steps?|hints?|moves?|history|undo\w*|redo\w*|path|select\w*|cursor|mistakes|wrong|missingNotes|conflicts|errors?|placements|removals|stages)$)/i;

export function roleOf(key: string): Role {
  if (PUZZLE_KEYS.test(key)) return "givens";
  if (/^(state|values|progress)$/i.test(key)) return "progress";
  if (/^(notes|pencil_?marks|candidates)$/i.test(key)) return "notes";
  return /^(solution|solved|answer)/i.test(key) ? "solution" : "unnamed";
}

const ORDER: Role[] = ["givens", "progress", "notes", "beside", "unnamed"];

/** The strings and grids among a record's fields, in the order in which they join, and its other fields. */
export function sortFields(fields: Field[]): { parts: Part[]; others: Field[]; isLoose: boolean } {
  const isGrid = ({ value, line }: Field): boolean => (partOf(value, line, "givens")?.text.length ?? 0) >= 16;
  const named =
    fields.find((field) => PUZZLE_KEYS.test(field.key) && isGrid(field)) ??
    fields.find((field) => GRID_KEYS.test(field.key) && isGrid(field));
  const [parts, others]: [Part[], Field[]] = [[], []];
  for (const field of fields) {
    const { key, value, line } = field;
    const own = roleOf(key);
    const role = field === named ? "givens" : named && (own === "unnamed" || own === "givens") ? "beside" : own;
    // A puzzle of null is a missing one.
    const part = partOf(value ?? (role === "givens" ? "" : null), line, role);
    if (!part && !isEmpty(value)) others.push(field);
    const addsNothing = (role === "beside" || role === "notes") && (isEmpty(value) || value === named?.value);
    if (part && !addsNothing) parts.push(part);
  }
  parts.sort((one, other) => ORDER.indexOf(one.role) - ORDER.indexOf(other.role));
  return { parts, others, isLoose: !named && fields.some((field) => PLAYER_KEYS.test(field.key) && isGrid(field)) };
}
