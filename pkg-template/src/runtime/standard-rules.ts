// The entries for the standard grid refuse all other rules, for which they would give wrong answers.
import { SudokuError } from "../errors.js";
import { RULE_FLAGS } from "../generated/rules.js";
import type { Rules } from "../types.js";
import { checkKnownOptions, checkObject, invalid } from "./arguments.js";

const sharedFields = () => ["size", "box", ...RULE_FLAGS, "allMarked", "clues"] as const;

/** The fields of `Rules`. */
export const RULE_FIELDS: readonly string[] = /* @__PURE__ */ (() => [...sharedFields(), "regions", "cages"])();

/** The options that choose a grid to make. */
export const GRID_OPTIONS: readonly string[] = /* @__PURE__ */ (() => [...sharedFields(), "jigsaw", "killer"])();

const LISTS = ["cages", "clues", "allMarked"];

function isStandard(field: string, value: unknown): boolean {
  if (value === undefined) return true;
  if (field === "size") return value === 9;
  if (field === "box") return Array.isArray(value) && value.length === 2 && value[0] === 3 && value[1] === 3;
  return LISTS.includes(field) ? Array.isArray(value) && value.length === 0 : field !== "regions" && value === false;
}

/** The first of `fields` by which `holder` asks for another grid than the standard one. */
export function otherGridField(holder: object, fields: readonly string[]): string | undefined {
  return fields.find((field) => !isStandard(field, (holder as Record<string, unknown>)[field]));
}

function refuse(holder: object, fields: readonly string[], name: string): void {
  const field = otherGridField(holder, fields);
  if (field === undefined) return;
  const advice = 'Import this call from "sudokuru-wasm/variants".';
  throw new SudokuError("INVALID_INPUT", `${name}.${field} asks for another grid than the standard 9×9. ${advice}`);
}

/** The rules in `holder`, which is a position or the options, if it has any. They must be the standard grid's. */
export function refuseOtherGrids(holder: unknown, name: string): Rules | undefined {
  const { rules } = checkObject(holder as { rules?: Rules }, name);
  if (rules === undefined) return undefined;
  refuse(checkKnownOptions(rules, RULE_FIELDS as (keyof Rules)[], `${name}.rules`), RULE_FIELDS, `${name}.rules`);
  if (rules.size === undefined) throw invalid(`${name}.rules.size`, "9", undefined);
  return rules.box ? { size: 9, box: [3, 3] } : { size: 9 };
}

/** As `checkKnownOptions`, for a call that makes puzzles. The options may also describe the standard grid. */
export function checkStandardOptions<T extends object>(
  options: T | undefined,
  known: readonly (keyof T & string)[],
): Partial<T> {
  const checked = checkKnownOptions(options, [...known, ...(GRID_OPTIONS as typeof known)]);
  refuse(checked, GRID_OPTIONS, "options");
  return checked;
}
