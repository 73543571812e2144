// What a call needs to know of the entry that offers it, so that it is written once for all of them.
import { MAX_WORK } from "../generated/exchange.js";
import type { BuiltInTexts } from "../tutor/explain.js";
import type { Rules } from "../types.js";
import type { Engine } from "./engine.js";
import type { ModuleCaller } from "./instance.js";
import { checkWork } from "./options.js";

/** A module, with the rules that it takes. `Module` lists the bindings that a call uses. */
export interface Runner<Module> {
  /** The checked rules in `holder`, which is a position or the options. With none, the grid is the standard one. */
  rulesOf(holder: unknown, name: string): Rules | undefined;
  /** As `ModuleCaller`, with the result of {@link rulesOf} packed first, and the user's bound on the call's work. */
  call<T>(rules: Rules | undefined, body: (module: Module, exchange: () => Uint8Array) => T, maxWork?: unknown): T;
}

/** A module that has a tutor. */
export interface Host<Module> extends Runner<Module> {
  /** The ids of its strategies, simplest first. */
  strategies: readonly string[];
  /** Its English, if it has more strategies than the standard grid. */
  builtIn?: BuiltInTexts;
}

/** A host for a call that uses these bindings. */
export type HostOf<Names extends keyof Engine> = Host<Pick<Engine, Names>>;

/** A runner's `call`. `packRules` is for a module that takes any. */
export function callerOf<Module>(
  callModule: ModuleCaller<Module>,
  packRules?: (bytes: Uint8Array, rules: Rules | undefined) => void,
): Runner<Module>["call"] {
  return (rules, body, maxWork) => {
    const work = checkWork(maxWork) ?? 0;
    return callModule((module, exchange) => {
      const bytes = exchange();
      packRules?.(bytes, rules);
      for (let byte = 0; byte < 4; byte++) bytes[MAX_WORK + byte] = work >> (8 * byte);
      return body(module, exchange);
    });
  };
}
