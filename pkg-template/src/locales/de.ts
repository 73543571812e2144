import { makeLocale } from "../explain/locale.js";
import { german } from "../languages/de/index.js";

export const { hint, step, strategies, families, levels, pictures } = /* @__PURE__ */ makeLocale(german);
