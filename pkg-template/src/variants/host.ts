import { instantiate } from "#variants-module";
import { ENGLISH_FOR_ALL_GRIDS } from "../explain/all-grids.js";
import { EVERY_STRATEGY_ID } from "../generated/strategies.js";
import { checkObject } from "../runtime/arguments.js";
import { callerOf, type Host } from "../runtime/host.js";
import { lazyModule, type ModuleCaller } from "../runtime/instance.js";
import type { Rules } from "../types.js";
import { checkRules, packRules } from "./rules.js";

export type Variants = ReturnType<typeof instantiate>;

/** Calls the variants' module, for what takes no rules. */
export const callVariants: ModuleCaller<Variants> = /* @__PURE__ */ lazyModule(instantiate);

/** `/variants`, as the calls that it shares with the main entry see it. */
export const VARIANTS: Host<Variants> = {
  strategies: EVERY_STRATEGY_ID,
  builtIn: ENGLISH_FOR_ALL_GRIDS,
  rulesOf(holder, name) {
    const { rules } = checkObject(holder as { rules?: unknown }, name);
    return rules === undefined ? undefined : checkRules(rules, `${name}.rules`);
  },
  call: /* @__PURE__ */ callerOf(callVariants, (bytes, rules = { size: 9 }) => packRules(bytes, rules)),
};

/** The rules in `holder` with their sense checked too, for a call that has no other use for the module. */
export function soundRulesOf(holder: unknown, name: string): Rules | undefined {
  const rules = VARIANTS.rulesOf(holder, name);
  VARIANTS.call(rules, (module) => module.checkRules());
  return rules;
}
