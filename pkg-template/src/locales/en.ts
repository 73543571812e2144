import { makeLocale } from "../explain/locale.js";
import { english } from "../languages/en/index.js";

export const { hint, step, strategies, families, levels, pictures } = /* @__PURE__ */ makeLocale(english);
