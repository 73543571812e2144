// The calls that draw, written once for both entries.
import { EXCHANGE_BYTES, NOTES, SECOND, VALUES } from "../generated/exchange.js";
import { chosenWords } from "../languages/chosen.js";
import { checkKnownOptions, checkObject } from "../runtime/arguments.js";
import { packPosition } from "../runtime/position.js";
import type { Cell, Group, Position, Rules } from "../types.js";
import { COLOR_OPTIONS, checkColors, checkGroup, checkPictureOptions, checkStage } from "./check.js";
import { cellAt, cellsOf, STANDARD_RULES } from "./layout.js";
import { keysOf, markNames, sampleSvg } from "./legend.js";
import { markOf } from "./marks.js";
import { type DrawRules, drawBoard } from "./picture.js";
import type { Board } from "./scene.js";
import { writeSvg } from "./svg.js";
import type {
  ColorOptions,
  LegendEntry,
  MarkRole,
  Picture,
  PictureOptions,
  RedrawOptions,
  StageMarks,
  WordOptions,
} from "./types.js";

/** As a host's `rulesOf`. */
export type RulesOf = (holder: unknown, name: string) => Rules | undefined;

/** What an entry knows of rules. The main one draws none, so that its bundle has no cages or clues. */
export interface Artist {
  rulesOf: RulesOf;
  drawRules?: DrawRules;
}

function boardOf(position: Position, rules: Rules): Board {
  const bytes = new Uint8Array(EXCHANGE_BYTES);
  packPosition(bytes, position, rules.size);
  const notes: number[] = [];
  for (let at = NOTES; at < NOTES + 2 * rules.size ** 2; at += 2) notes.push(bytes[at] | (bytes[at + 1] << 8));
  return { rules, givens: bytes.subarray(SECOND), values: bytes.subarray(VALUES), notes };
}

function draw(artist: Artist, position: Position, options: RedrawOptions | undefined, others: "previous"[]): Picture {
  const rules = artist.rulesOf(position, "position") ?? STANDARD_RULES;
  return drawBoard(boardOf(position, rules), checkPictureOptions(options, rules, others), artist.drawRules);
}

export const drawPositionOn = (artist: Artist, position: Position, options?: RedrawOptions): Picture =>
  draw(artist, position, options, ["previous"]);

export const toSvgOn = (artist: Artist, position: Position, options?: PictureOptions): string =>
  writeSvg(draw(artist, position, options, []), options);

/** The rules that `rulesOf` returns must make sense. */
export function groupCellsOn(rulesOf: RulesOf, given: Rules | undefined, group: Group): Cell[] {
  const rules = rulesOf({ rules: given }, "position") ?? STANDARD_RULES;
  return cellsOf(rules, checkGroup(group, rules, "group")).map((cell) => cellAt(rules.size, cell));
}

/** The kinds of mark and link that a stage shows, each with a sample, for a legend of the app's own. */
export function stageLegend(stage: Partial<StageMarks>, options?: ColorOptions): LegendEntry[] {
  const marks = checkStage(checkObject(stage, "stage"), undefined, "stage");
  const known = checkKnownOptions(options, COLOR_OPTIONS);
  const keys = keysOf(marks, checkColors(known), markNames(chosenWords(known.texts)));
  return keys.map(({ id, name, draw }) => ({ id, name, svg: sampleSvg(draw, name) }));
}

/** What a role's mark means, as for a screen reader. */
export function roleName(role: MarkRole, options?: WordOptions): string {
  // `roles.map(roleName)` passes an index.
  const { texts } = checkKnownOptions(typeof options === "number" ? undefined : options, ["texts"]);
  return markNames(chosenWords(texts))[markOf(role)];
}
