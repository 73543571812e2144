// The one seam between the standard grid and all others, whose module loads only when one is chosen.
import type { Rules } from "sudokuru-wasm";
import type { Library } from "./calls.js";
import * as standard from "./standard.js";

let variants: Library | undefined;

/** A part of the page that could not be fetched. */
export class NotLoaded extends Error {}

/** Loads the library for a puzzle with these rules, or for a choice of another grid. Without any, it is at hand. */
export async function loadLibrary(rules: Pick<Rules, "size"> | undefined): Promise<Library> {
  if (rules && !variants) {
    try {
      // Its calls require `rules`, and are only ever given positions that have them.
      variants = (await import("./variants.js")) as unknown as Library;
    } catch (cause) {
      throw new NotLoaded("The part for other grids could not be loaded. Go online, and reload the page.", { cause });
    }
  }
  return library(rules);
}

/** The library that {@link loadLibrary} has loaded. */
export function library(rules: Pick<Rules, "size"> | undefined): Library {
  if (!rules) return standard;
  if (!variants) throw new Error("Call loadLibrary first.");
  return variants;
}
