import { instantiate } from "#reader-module";
import { lazyModule, type ModuleCaller } from "../runtime/instance.js";

/** Calls the module that reads and writes text. */
export const callReader: ModuleCaller<ReturnType<typeof instantiate>> = /* @__PURE__ */ lazyModule(instantiate);
