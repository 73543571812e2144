import { instantiate } from "#engine-module";
import { lazyModule, type ModuleCaller } from "./instance.js";

export type Engine = ReturnType<typeof instantiate>;

/** Calls the module behind everything beyond the drop-in. */
export const callEngine: ModuleCaller<Engine> = /* @__PURE__ */ lazyModule(() => {
  const engine = instantiate();
  engine.reportPanics();
  return engine;
});
