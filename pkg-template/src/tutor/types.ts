import type { Cell, Group } from "../types.js";
import type { STRATEGY_IDS } from "./ids.js";

/** A way that people reason. Later releases will add members. */
export type Strategy = (typeof STRATEGY_IDS)[number];

/** A player's mistake, which the tutor mends before anything else. */
export type Mistake = "WRONG_VALUE" | "MISSING_NOTE";

/**
 * The job of a {@link Part}. The texts letter almost locked sets A, B, C in the order of their `"set"` parts. Later
 * releases will add members.
 */
export type PartRole =
  | "base"
  | "cover"
  | "extra"
  | "pivot"
  | "wing"
  | "blocker"
  | "ruledOut"
  | "set"
  | "on"
  | "off"
  | "assumedOn"
  | "assumedOff"
  | "contradiction";

/** A piece of evidence: some digits in some cells, and the units that matter to them. */
export interface Part {
  role: PartRole;
  cells: Cell[];
  digits: number[];
  groups: Group[];
}

/** An inference between two parts, by their places in `parts`. */
export interface PartLink {
  from: number;
  to: number;
  /** Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false. */
  strong: boolean;
}

/** A step as data, before it is put in words. */
export interface Deduction {
  strategy: Strategy | Mistake;
  /** The pattern's own cells. */
  cause: Cell[];
  groups: Group[];
  /** `[row, column, digit]`. A hidden single places its digit. */
  placements: number[][];
  /** `[row, column, ...digits]`, only notes that are there. */
  removals: number[][];
  /** `WRONG_VALUE`: the entries to take back. */
  erasures: Cell[];
  /** `MISSING_NOTE`: `[row, column, ...digits]`, all the cell's missing candidates, so as not to tell the answer. */
  additions: number[][];
  /** Which form of the strategy, where it has several, such as a rectangle's type. Otherwise 0. */
  variant: number;
  /** The evidence: the pieces of the pattern, the nodes of a chain, or the lines of a proof. */
  parts: Part[];
  links: PartLink[];
}

/** One step of reasoning, with its explanation. It has every key of the drop-in's hint. */
export interface Step extends Deduction {
  /** What the strategy is. */
  info: string;
  /** What to do here, naming cells and digits. */
  action: string;
  /** From a nudge that gives nothing away to the full reasoning. */
  stages: Stage[];
}

/** Why a stage marks something. Later releases will add members, so draw unknown ones plainly. */
export type StageRole = PartRole | "focus" | "place" | "remove" | "add" | "wrong";

/** One end of a drawn link: a digit in one cell, or in a group of cells. */
export interface LinkEnd {
  cells: Cell[];
  digit: number;
}

/** A text and all that a page needs to draw with it. Each stage is complete in itself. */
export interface Stage {
  text: string;
  cells: { cell: Cell; role: StageRole }[];
  notes: { cell: Cell; digit: number; role: StageRole }[];
  units: { group: Group; role: StageRole }[];
  links: { from: LinkEnd; to: LinkEnd; strong: boolean }[];
}

/**
 * A stage's words, and what to draw with them. `parts` lists places in `step.parts`; the default is none for the
 * nudge and all for later stages. `focus` lists units to look at. The last stage also draws the step's effect.
 */
export type StageText = string | { text: string; parts?: number[]; focus?: Group[] };

/** The words for one strategy. */
export interface StepText {
  /** What the strategy is. */
  info: string | ((step: Deduction) => string);
  /** What to do here. */
  action: string | ((step: Deduction) => string);
  /** First the nudge, last the conclusion, and between them the reasoning. */
  stages: readonly StageText[] | ((step: Deduction) => StageText[]);
}

/** Replacements for the tutor's words. What is left out stays in English. */
export type StepTexts = { [Id in Strategy | Mistake]?: Partial<StepText> };

/** For every call that returns steps. */
export interface StepOptions {
  /** Words for this call alone. They take precedence over those of `setHintTexts`. */
  texts?: StepTexts;
}

/** For {@link nextStep}. */
export interface NextStepOptions extends StepOptions {
  /** The strategies to choose from, in any order. The default is all. */
  strategies?: readonly Strategy[];
  /** `"ignore"` is for players who pencil in only some candidates. The default is `"use"`. */
  notes?: "use" | "ignore";
}

/** What the tutor says about a position. `"stuck"` happens only with a list of `strategies`. */
export type NextStepResult = { status: "step"; step: Step } | { status: "solved" } | { status: "stuck" };

/** The fields of a step that change a position. */
export type StepEffect = Pick<Deduction, "placements" | "removals" | "erasures" | "additions">;

/** An entry of `STRATEGIES`. */
export interface StrategyInfo {
  readonly id: Strategy;
  /** For display, in English. */
  readonly name: string;
  /** What the strategy is, in one sentence. */
  readonly description: string;
}
