import type { FAMILY_IDS, ROLES } from "../generated/lists.js";
import type { EVERY_STRATEGY_ID } from "../generated/strategies.js";
import type { WorkOptions } from "../runtime/options.js";
import type { Cell, Group, Rules } from "../types.js";

/** A way that people reason, on any grid. An entry's `STRATEGIES` lists those that it has. Later releases will add members. */
export type Strategy = (typeof EVERY_STRATEGY_ID)[number];

/** A player's mistake, which the tutor mends before anything else. */
export type Mistake = "WRONG_VALUE" | "MISSING_NOTE";

/**
 * The job of a {@link Part}. The texts letter almost locked sets A, B, C in the order of their `"set"` parts. Later
 * releases will add members.
 */
export type PartRole = (typeof ROLES)[number];

/** A group of related strategies. Later releases will add members. */
export type Family = (typeof FAMILY_IDS)[number];

/** A piece of evidence: some digits in some cells, and the units that matter to them. */
export interface Part {
  role: PartRole;
  cells: Cell[];
  digits: number[];
  groups: Group[];
  /** The sums and bounds that the reasoning gives these cells, if it gives any. */
  numbers?: number[];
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
  /** `MISSING_NOTE`: `[row, column, ...digits]`, all the cell's missing candidates. If only one is, it is the answer. */
  additions: number[][];
  /** Which form of the strategy, where it has several, such as a rectangle's type. Otherwise 0. */
  variant: number;
  /** The evidence: the pieces of the pattern, the nodes of a chain, or the lines of a proof. */
  parts: Part[];
  links: PartLink[];
  /** With `notes: "ignore"`: the strategies, if any, of steps passed over because the notes show their removals. */
  skipped?: Strategy[];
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
  /** There is none where the link ends at the cells as a whole, as at a cage whose sum fails. */
  digit?: number;
}

/** A text and all that a page needs to draw with it. Each stage is complete in itself. */
export interface Stage {
  text: string;
  /** In a last resort: how many suppositions are open. It is 0 for the nudge, the outline and the conclusion. */
  depth?: number;
  /** The cells of an almost locked set have the `label` by which the texts call it. */
  cells: { cell: Cell; role: StageRole; label?: string }[];
  notes: { cell: Cell; digit: number; role: StageRole }[];
  units: { group: Group; role: StageRole }[];
  links: { from: LinkEnd; to: LinkEnd; strong: boolean }[];
}

/**
 * A stage's words, and what to draw with them. `parts` lists places in `step.parts`; the default is none for the
 * nudge and all for later stages. `focus` lists units to look at. The last stage also draws the step's effect.
 */
export type StageText = string | { text: string; parts?: number[]; focus?: Group[]; depth?: number };

/** How texts name a cell. Both of these are row 4, column 5. */
export type Notation = "r4c5" | "E4";

/** What a text function needs to know besides the step. */
export interface TextContext {
  notation: Notation;
  /** The position's rules. There are none for the standard grid. */
  rules?: Rules;
  /** In a path, such as that of `analyze`, the steps before this one. */
  earlierSteps?: readonly Pick<Deduction, "strategy" | "removals">[];
}

/** The words for one strategy. */
export interface StepText {
  /** What the strategy is. */
  info: string | ((step: Deduction, context?: TextContext) => string);
  /** What to do here. */
  action: string | ((step: Deduction, context?: TextContext) => string);
  /** First the nudge, last the conclusion, and between them the reasoning. */
  stages: readonly StageText[] | ((step: Deduction, context?: TextContext) => StageText[]);
}

/** Replacements for the tutor's words. What is left out stays in English. */
export type StepTexts = { [Id in Strategy | Mistake]?: Partial<StepText> };

/** For every call that returns steps. */
export interface StepOptions extends WorkOptions {
  /** Words for this call alone: a whole language, or a table of steps. They take precedence over those of `setHintTexts`. */
  texts?: StepTexts | { step: StepTexts };
  /** How this call's texts name cells. It takes precedence over `setCellNotation`. */
  notation?: Notation;
}

/** For {@link nextStep}. */
export interface NextStepOptions extends StepOptions {
  /** The strategies to choose from, in any order. The default is all. */
  strategies?: readonly Strategy[];
  /** `"ignore"` is for players who pencil in only some candidates. The default is `"use"`. */
  notes?: "use" | "ignore";
}

/**
 * What the tutor says about a position. It is `"stuck"` only with a list of `strategies`, or on the very hardest
 * puzzles with cages or clues.
 */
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
  readonly family: Family;
  /** The lowest and the highest rating that a step of it can have. */
  readonly rating: { readonly min: number; readonly max: number };
}
