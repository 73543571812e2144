export { STRATEGIES } from "./catalogue.js";
export { cellName, setCellNotation } from "./notation.js";
export { allSteps, nextStep } from "./steps.js";
