export { STRATEGIES } from "./catalogue.js";
export { cellName, setCellNotation } from "./notation.js";
export { allSteps, applyStep, nextStep } from "./steps.js";
