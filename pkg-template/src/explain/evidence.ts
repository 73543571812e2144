// A step's types as the explanations see them: for any grid, and any strategy.
import type * as Tutor from "../tutor/types.js";
import type { AnyGroup } from "../types.js";

export type Group = AnyGroup;
export type Part = Tutor.Part<AnyGroup>;
export type Deduction = Tutor.Deduction<AnyGroup, string>;
export type Step = Tutor.Step<AnyGroup, string>;
export type Stage = Tutor.Stage<AnyGroup>;
export type StageText = Tutor.StageText<AnyGroup>;
export type StepText = Tutor.StepText<AnyGroup, string>;
export type StepTexts = Tutor.StepTexts<AnyGroup, string>;
