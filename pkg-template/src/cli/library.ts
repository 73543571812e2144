// The package's entries. Those that a run may not need are loaded at their first use.
import { createRequire } from "node:module";
import * as standard from "sudokuru-wasm";
import type * as English from "sudokuru-wasm/locales/en";
import type * as Variants from "sudokuru-wasm/variants";
import type { Settings } from "./types.js";

const load = createRequire(import.meta.url);

/** The calls that both entries offer. */
type Library = Pick<typeof standard, keyof typeof standard & keyof typeof Variants>;

let variants: typeof Variants | undefined;

export function anyGrid(): typeof Variants {
  variants ??= load("sudokuru-wasm/variants") as typeof Variants;
  return variants;
}

/** The main entry, or `/variants` if there are rules or an order for another grid. */
export const libraryFor = (otherGrid: object | boolean | undefined): Library =>
  otherGrid ? (anyGrid() as Library) : standard;

export const localeOf = ({ language }: Settings): typeof English => load(`sudokuru-wasm/locales/${language}`);

/** For every call that returns steps or draws. */
export const wording = (settings: Settings) => ({
  texts: settings.language === "en" ? undefined : localeOf(settings),
  notation: settings.notation,
});
