import { instantiate } from "#engine-module";
import { STRATEGY_IDS } from "../generated/strategies.js";
import { callerOf, type Host } from "./host.js";
import { lazyModule, type ModuleCaller } from "./instance.js";
import { refuseOtherGrids } from "./standard-rules.js";

export type Engine = ReturnType<typeof instantiate>;

/** Calls the module behind the standard grid's tutor, rater and generator. */
export const callEngine: ModuleCaller<Engine> = /* @__PURE__ */ lazyModule(instantiate);

/** The main entry, as the calls that `/variants` shares see it. */
export const STANDARD: Host<Engine> = {
  strategies: STRATEGY_IDS,
  rulesOf: refuseOtherGrids,
  call: /* @__PURE__ */ callerOf(callEngine),
};
