export { applyStep } from "./apply.js";
export { STRATEGIES } from "./catalogue.js";
export { allSteps, nextStep } from "./steps.js";
export type * from "./types.js";
