// A step's types, for the explanations.
export type { Deduction, Part, Stage, StageText, Step, StepText, StepTexts } from "../tutor/types.js";
export type { Group } from "../types.js";
