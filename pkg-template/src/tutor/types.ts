// `G` and `S` are a grid's groups and strategies: by default those of the standard grid.

import type { FAMILY_IDS, ROLES } from "../generated/lists.js";
import type { STRATEGY_IDS } from "../generated/strategies.js";
import type { Cell, Group, Rules } from "../types.js";

/** A way that people reason. Later releases will add members. */
export type Strategy = (typeof STRATEGY_IDS)[number];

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
export interface Part<G = Group> {
  role: PartRole;
  cells: Cell[];
  digits: number[];
  groups: G[];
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
export interface Deduction<G = Group, S extends string = Strategy> {
  strategy: S | Mistake;
  /** The pattern's own cells. */
  cause: Cell[];
  groups: G[];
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
  parts: Part<G>[];
  links: PartLink[];
  /** With `notes: "ignore"`: the strategies, if any, of steps passed over because the notes show their removals. */
  skipped?: S[];
}

/** One step of reasoning, with its explanation. It has every key of the drop-in's hint. */
export interface Step<G = Group, S extends string = Strategy> extends Deduction<G, S> {
  /** What the strategy is. */
  info: string;
  /** What to do here, naming cells and digits. */
  action: string;
  /** From a nudge that gives nothing away to the full reasoning. */
  stages: Stage<G>[];
}

/** Why a stage marks something. Later releases will add members, so draw unknown ones plainly. */
export type StageRole = PartRole | "focus" | "place" | "remove" | "add" | "wrong";

/** One end of a drawn link: a digit in one cell, or in a group of cells. */
export interface LinkEnd {
  cells: Cell[];
  digit: number;
}

/** A text and all that a page needs to draw with it. Each stage is complete in itself. */
export interface Stage<G = Group> {
  text: string;
  /** In a last resort: how many suppositions are open. It is 0 for the nudge, the outline and the conclusion. */
  depth?: number;
  /** The cells of an almost locked set have the `label` by which the texts call it. */
  cells: { cell: Cell; role: StageRole; label?: string }[];
  notes: { cell: Cell; digit: number; role: StageRole }[];
  units: { group: G; role: StageRole }[];
  links: { from: LinkEnd; to: LinkEnd; strong: boolean }[];
}

/**
 * A stage's words, and what to draw with them. `parts` lists places in `step.parts`; the default is none for the
 * nudge and all for later stages. `focus` lists units to look at. The last stage also draws the step's effect.
 */
export type StageText<G = Group> = string | { text: string; parts?: number[]; focus?: G[]; depth?: number };

/** How texts name a cell. Both of these are row 4, column 5. */
export type Notation = "r4c5" | "E4";

/** What a text function needs to know besides the step. */
export interface TextContext {
  notation: Notation;
  /** The position's rules. There are none for the standard grid. */
  rules?: Rules;
  /** In a path, such as that of `analyze`, the steps before this one. */
  earlierSteps?: readonly Pick<Deduction<unknown, string>, "strategy" | "removals">[];
}

/** The words for one strategy. */
export interface StepText<G = Group, S extends string = Strategy> {
  /** What the strategy is. */
  info: string | ((step: Deduction<G, S>, context?: TextContext) => string);
  /** What to do here. */
  action: string | ((step: Deduction<G, S>, context?: TextContext) => string);
  /** First the nudge, last the conclusion, and between them the reasoning. */
  stages: readonly StageText<G>[] | ((step: Deduction<G, S>, context?: TextContext) => StageText<G>[]);
}

/** Replacements for the tutor's words. What is left out stays in English. */
export type StepTexts<G = Group, S extends string = Strategy> = { [Id in S | Mistake]?: Partial<StepText<G, S>> };

/** For every call that returns steps. */
export interface StepOptions<G = Group, S extends string = Strategy> {
  /** Words for this call alone. They take precedence over those of `setHintTexts`. */
  texts?: StepTexts<G, S>;
  /** How this call's texts name cells. It takes precedence over `setCellNotation`. */
  notation?: Notation;
}

/** For {@link nextStep}. */
export interface NextStepOptions<G = Group, S extends string = Strategy> extends StepOptions<G, S> {
  /** The strategies to choose from, in any order. The default is all. */
  strategies?: readonly S[];
  /** `"ignore"` is for players who pencil in only some candidates. The default is `"use"`. */
  notes?: "use" | "ignore";
}

/** What the tutor says about a position. `"stuck"` happens only with a list of `strategies`. */
export type NextStepResult<G = Group, S extends string = Strategy> =
  { status: "step"; step: Step<G, S> } | { status: "solved" } | { status: "stuck" };

/** The fields of a step that change a position. */
export type StepEffect = Pick<Deduction, "placements" | "removals" | "erasures" | "additions">;

/** An entry of `STRATEGIES`. */
export interface StrategyInfo<S extends string = Strategy> {
  readonly id: S;
  /** For display, in English. */
  readonly name: string;
  /** What the strategy is, in one sentence. */
  readonly description: string;
  readonly family: Family;
  /** The lowest and the highest rating that a step of it can have. */
  readonly rating: { readonly min: number; readonly max: number };
}
