import { instantiate } from "#variants-module";
import { ENGLISH_FOR_ALL_GRIDS } from "../explain/all-grids.js";
import { MAX_WORK } from "../generated/exchange.js";
import { EVERY_STRATEGY_ID } from "../generated/strategies.js";
import { checkKnownOptions, checkObject } from "../runtime/arguments.js";
import type { Host } from "../runtime/host.js";
import { lazyModule, type ModuleCaller } from "../runtime/instance.js";
import { checkWork } from "../solver/options.js";
import type { Rules } from "../types.js";
import { checkRules, packRules } from "./rules.js";

export type Variants = ReturnType<typeof instantiate>;

/** Calls the variants' module, for what takes no rules. */
export const callVariants: ModuleCaller<Variants> = /* @__PURE__ */ lazyModule(() => {
  const module = instantiate();
  module.reportPanics();
  return module;
});

/** `/variants`, as the calls that it shares with the main entry see it. */
export const VARIANTS: Host<Variants> = {
  strategies: EVERY_STRATEGY_ID,
  builtIn: ENGLISH_FOR_ALL_GRIDS,
  options: (options, known) => checkKnownOptions(options, known),
  rulesOf: (holder, name) => checkRules(checkObject(holder as { rules?: unknown }, name).rules, `${name}.rules`),
  call(rules, body, maxWork) {
    const work = checkWork(maxWork) ?? 0;
    return callVariants((module, exchange) => {
      const bytes = exchange();
      if (rules) packRules(bytes, rules);
      for (let byte = 0; byte < 4; byte++) bytes[MAX_WORK + byte] = work >> (8 * byte);
      return body(module, exchange);
    });
  },
};

/** The rules in `holder` with their sense checked too, for a call that has no other use for the module. */
export function soundRulesOf(holder: unknown, name: string): Rules | undefined {
  const rules = VARIANTS.rulesOf(holder, name);
  VARIANTS.call(rules, (module) => module.checkRules());
  return rules;
}
