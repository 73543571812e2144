// The calls that draw, written once for both entries. They need no module.
import { EXCHANGE_BYTES, SECOND, VALUES } from "../generated/exchange.js";
import { checkKnownOptions, checkObject } from "../runtime/arguments.js";
import { packPosition, unpackPosition } from "../runtime/position.js";
import type { AnyGroup, Cell, Position, Rules } from "../types.js";
import { COLOR_OPTIONS, checkColors, checkGroup, checkStage } from "./check.js";
import { cellAt, cellsOf, STANDARD_RULES } from "./layout.js";
import { keysOf, SAMPLE } from "./legend.js";
import { drawBoard } from "./picture.js";
import { writeSvg } from "./svg.js";
import type { ColorOptions, LegendEntry, Picture, PictureOptions, StageMarks } from "./types.js";

/** As a host's `rulesOf`, and the rules that it returns must make sense too. */
export type RulesOf = (holder: unknown, name: string) => Rules | undefined;

export function drawPositionOn(rulesOf: RulesOf, position: Position, options?: PictureOptions): Picture {
  const rules = rulesOf(position, "position") ?? STANDARD_RULES;
  const bytes = new Uint8Array(EXCHANGE_BYTES);
  packPosition(bytes, position, rules.size);
  const { notes } = unpackPosition(bytes, rules);
  return drawBoard({ rules, givens: bytes.subarray(SECOND), values: bytes.subarray(VALUES), notes }, options);
}

export function toSvgOn(rulesOf: RulesOf, position: Position, options?: PictureOptions): string {
  return writeSvg(drawPositionOn(rulesOf, position, options), options);
}

export function groupCellsOn(rulesOf: RulesOf, given: Rules | undefined, group: AnyGroup): Cell[] {
  const rules = rulesOf({ rules: given }, "position") ?? STANDARD_RULES;
  return cellsOf(rules, checkGroup(group, rules, "group")).map((cell) => cellAt(rules.size, cell));
}

/** The kinds of mark and link that a stage shows, each with a sample, for a legend of the app's own. */
export function stageLegend(stage: Partial<StageMarks>, options?: ColorOptions): LegendEntry[] {
  const marks = checkStage(checkObject(stage, "stage"), undefined, "stage");
  return keysOf(marks, checkColors(checkKnownOptions(options, COLOR_OPTIONS))).map(({ id, name, draw }) => {
    const sample: Picture = { viewBox: [0, 0, SAMPLE, SAMPLE], shapes: draw([SAMPLE / 2, SAMPLE / 2]) };
    return { id, name, svg: writeSvg(sample, { title: name }) };
  });
}
