// The planner's call, for the main entry and `/variants` alike.
import type { RatedStep } from "../rating/types.js";
import { checkCellPair, checkKnownOptions } from "../runtime/arguments.js";
import { REST } from "../runtime/exchange.js";
import type { HostOf } from "../runtime/host.js";
import { packPosition } from "../runtime/position.js";
import { checkIgnoreNotes, checkStrategies, packStrategies } from "../tutor/calls.js";
import { chooseTexts } from "../tutor/explain.js";
import { unpackSteps } from "../tutor/unpack.js";
import type { Position } from "../types.js";
import type { NextPlacementOptions, NextPlacementResult } from "./types.js";

const ANY_CELL = -1;

export function nextPlacementOn(
  host: HostOf<"nextPlacement">,
  position: Position,
  options?: NextPlacementOptions,
): NextPlacementResult {
  const known = ["cell", "notes", "strategies", "texts", "notation", "maxWork"] as const;
  const rules = host.rulesOf(position, "position");
  const { cell, notes, strategies, texts, notation, maxWork } = checkKnownOptions(options, known);
  const index = cell === undefined ? ANY_CELL : checkCellPair(cell, "options.cell", rules?.size);
  const ignoreNotes = checkIgnoreNotes(notes);
  const allowed = checkStrategies(strategies, host.strategies);
  const chosenTexts = chooseTexts(texts, { notation, rules, builtIn: host.builtIn, isPath: true });
  const { words, isPartial } = host.call(
    rules,
    (module, exchange) => {
      const bytes = exchange();
      packPosition(bytes, position, rules?.size);
      packStrategies(bytes, allowed);
      return { words: module.nextPlacement(index, ignoreNotes), isPartial: exchange()[REST] === 1 };
    },
    maxWork,
  );
  if (words.length === 1) return { status: words[0] === 0 ? "solved" : "stuck" };
  const steps = unpackSteps(words, chosenTexts) as RatedStep[];
  steps[0].rating ??= 0;
  return { status: isPartial ? "partial" : "steps", steps };
}
