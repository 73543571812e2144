// Puts a step in words: the user's where there are any, and otherwise ours.

import { groupCounts, STANDARD_RULES } from "../drawing/layout.js";
import type { StageText, Step, StepText, StepTexts } from "../explain/evidence.js";
import { EXPLANATIONS } from "../explain/stages/index.js";
import { stepTexts, type WholeStepText } from "../explain/step-texts.js";
import { standard as english } from "../languages/en/standard.js";
import { invalid } from "../runtime/arguments.js";
import type { Rules } from "../types.js";
import { checkText, copyStages, stepTableOf } from "./check-texts.js";
import { drawStages } from "./draw.js";
import { chooseNotation } from "./notation.js";
import { standingTexts } from "./standing-texts.js";
import type { Notation, TextContext } from "./types.js";

/** Our English for every step that a module gives. */
export type BuiltInTexts = Record<string, WholeStepText>;

const ENGLISH: BuiltInTexts = /* @__PURE__ */ stepTexts(EXPLANATIONS, english);

/** How one call words its steps. */
export interface ChosenTexts {
  /** The user's tables, the one that takes precedence last. */
  tables: readonly StepTexts[];
  builtIn: BuiltInTexts;
  context: TextContext & { earlierSteps?: Step[] };
}

/** What else bears on a call's words. */
export interface TextSettings {
  /** The user's option, not yet checked. */
  notation?: Notation;
  /** Checked, and left out for the standard grid. */
  rules?: Rules;
  /** For a module with more strategies than the standard grid's. */
  builtIn?: BuiltInTexts;
  /** Whether each step follows from the one before, so that it may refer to it. */
  isPath?: boolean;
}

/** The words for a call with this `texts` option, which it checks. */
export function chooseTexts(option: object | undefined, settings: TextSettings = {}): ChosenTexts {
  const { notation, rules, builtIn = ENGLISH, isPath } = settings;
  const standing = standingTexts();
  const tables = standing === undefined ? [] : [standing];
  if (option !== undefined) tables.push(stepTableOf(option, "options.texts"));
  const context = {
    notation: chooseNotation(notation, "options.notation"),
    rules,
    earlierSteps: isPath ? [] : undefined,
  };
  return { tables, builtIn, context };
}

/** Fills in `info`, `action` and `stages`. The other arguments are for {@link drawStages}. */
export function explain(step: Step, texts: ChosenTexts, words: Uint32Array, cellsAt: number[]): void {
  const { tables, builtIn, context } = texts;
  const id = step.strategy;
  let info: StepText["info"] | undefined;
  let action: StepText["action"] | undefined;
  let stages: StepText["stages"] | undefined;
  for (const table of tables) {
    info = table[id]?.info ?? info;
    action = table[id]?.action ?? action;
    stages = table[id]?.stages ?? stages;
  }
  const ours = builtIn[id];
  step.info = info === undefined ? ours.info(step, context) : say(info, step, context, "info");
  step.action = action === undefined ? ours.action(step, context) : say(action, step, context, "action");
  const stageTexts = stages === undefined ? ours.stages(step, context) : usersStages(stages, step, context);
  step.stages = drawStages(step, stageTexts, words, cellsAt);
  context.earlierSteps?.push(step);
}

function say(text: StepText["info"], step: Step, context: TextContext, field: string): string {
  return checkText(typeof text === "function" ? text(step, context) : text, `texts.${step.strategy}.${field}`);
}

/** A copy of the stages, checked against this step and this grid. */
function usersStages(stages: StepText["stages"], step: Step, context: TextContext): StageText[] {
  const name = `texts.${step.strategy}.stages`;
  const copy = copyStages(typeof stages === "function" ? stages(step, context) : stages, name, step.parts.length);
  const counts = groupCounts(context.rules ?? STANDARD_RULES);
  copy.forEach((stage, place) => {
    const stray = typeof stage === "string" ? undefined : stage.focus?.find(([kind, index]) => index >= counts[kind]);
    if (stray) throw invalid(`${name}[${place}].focus`, "groups that this grid has", `${stray}`);
  });
  return copy;
}
