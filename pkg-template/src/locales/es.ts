import { makeLocale } from "../explain/locale.js";
import { spanish } from "../languages/es/index.js";

export const { hint, step, strategies, families, levels, pictures } = /* @__PURE__ */ makeLocale(spanish);
