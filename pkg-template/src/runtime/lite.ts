import { instantiate } from "#lite-module";
import { callerOf, type Runner } from "./host.js";
import { lazyModule } from "./instance.js";
import { refuseOtherGrids } from "./standard-rules.js";

export type Lite = ReturnType<typeof instantiate>;

/** A runner for a call that uses these bindings. */
export type RunnerOf<Names extends keyof Lite> = Runner<Pick<Lite, Names>>;

/** The small module: solving, dealing, moves and checks on the standard grid. */
export const LITE: Runner<Lite> = {
  rulesOf: refuseOtherGrids,
  call: /* @__PURE__ */ callerOf(/* @__PURE__ */ lazyModule(instantiate)),
};
