// English, in the same shape as every other language.
import { englishCatalogue } from "../explain/english-catalogue.js";
import { makeLocale } from "../explain/locale.js";

export const { hint, step, strategies, families, levels } = /* @__PURE__ */ makeLocale(englishCatalogue);
