// What a call needs to know of the entry that offers it, so that it is written once for both.
import { SudokuError } from "../errors.js";
import type { BuiltInTexts } from "../tutor/explain.js";
import type { Rules } from "../types.js";
import type { Engine } from "./engine.js";

/** The main entry or `/variants`. `Module` lists the bindings that a call uses, which both modules must export. */
export interface Host<Module> {
  /** The ids of its strategies, simplest first. */
  strategies: readonly string[];
  /** Its English, if it has more strategies than the standard grid. */
  builtIn?: BuiltInTexts;
  /** Checks the options of a call that the main entry released while it still ignored unknown ones. */
  options<T extends object>(options: T | undefined, known: readonly (keyof T & string)[]): Partial<T>;
  /** The rules in `holder`, which is a position or the options. The main entry refuses any but the standard ones. */
  rulesOf(holder: unknown, name: string): Rules | undefined;
  /** As `ModuleCaller`, with the result of {@link rulesOf} packed first, and the user's bound on solving them. */
  call<T>(rules: Rules | undefined, body: (module: Module, exchange: () => Uint8Array) => T, maxWork?: unknown): T;
}

/** A host for a call that uses these bindings. */
export type HostOf<Names extends keyof Engine> = Host<Pick<Engine, Names>>;

/** Throws if `holder` asks for another grid, for which the main entry would give a wrong answer. */
export function refuseOtherGrids(holder: unknown, name: string): undefined {
  if (typeof holder !== "object" || holder === null) return;
  const { rules } = holder as { rules?: unknown };
  const inRules = otherGridField(rules);
  // A position may carry an app's own fields, whose names mean nothing here.
  const field = inRules ? `rules.${inRules}` : name === "options" && otherGridField(holder);
  if (!field) return;
  const advice = 'Import this call from "sudokuru-wasm/variants".';
  throw new SudokuError("INVALID_INPUT", `${name}.${field} asks for another grid than the standard 9×9. ${advice}`);
}

const FLAGS = ["jigsaw", "diagonals", "windows", "killer"];

function otherGridField(holder: unknown): string | undefined {
  if (typeof holder !== "object" || holder === null) return undefined;
  const fields = holder as Record<string, unknown>;
  const { size, box, regions, cages } = fields;
  if ((typeof size === "number" || typeof size === "string") && +size > 0 && +size !== 9) return "size";
  if (Array.isArray(box) && (box[0] !== 3 || box[1] !== 3)) return "box";
  if (Array.isArray(regions)) return "regions";
  if (Array.isArray(cages) && cages.length > 0) return "cages";
  return FLAGS.find((flag) => fields[flag] === true);
}
