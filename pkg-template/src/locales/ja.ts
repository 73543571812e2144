import { makeLocale } from "../explain/locale.js";
import { japanese } from "../languages/ja/index.js";

export const { hint, step, strategies, families, levels, pictures } = /* @__PURE__ */ makeLocale(japanese);
