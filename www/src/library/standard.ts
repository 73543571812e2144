// The basics, with the tutor, the rater and the generator of the standard grid.
export {
  allSteps,
  analyze,
  generatePuzzle,
  makeDrill,
  nextPlacement,
  nextStep,
  rate,
  STRATEGIES,
  tryDigit,
} from "sudokuru-wasm";
export * from "./basics.js";
