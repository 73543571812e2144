// The package's entries. Those that a run may not need are loaded at their first use.
import { createRequire } from "node:module";
import * as standard from "sudokuru-wasm";
import type * as English from "sudokuru-wasm/locales/en";
import type { Game, Settings } from "./types.js";

const load = createRequire(import.meta.url);

type Standard = typeof standard;

/** The calls that both entries offer, under the same names and with the same shapes. The options have the rules. */
interface Library extends Omit<Standard, "rate" | "findConflicts" | "formatPosition"> {
  formatPosition(game: Game, format: string): string;
  rate(grid: string, options?: object): ReturnType<Standard["rate"]>;
  findConflicts(grid: string, options?: object): ReturnType<Standard["findConflicts"]>;
}

let variants: Library | undefined;

/** The main entry, or `/variants` if there are rules or an order for another grid. */
export function libraryFor(otherGrid: object | boolean | undefined): Library {
  if (!otherGrid) return standard as Library;
  variants ??= load("sudokuru-wasm/variants") as Library;
  return variants;
}

export const localeOf = ({ language }: Settings): typeof English => load(`sudokuru-wasm/locales/${language}`);

/** For every call that returns steps. */
export const wording = (settings: Settings) => ({
  texts: settings.language === "en" ? undefined : localeOf(settings).step,
  notation: settings.notation,
});
