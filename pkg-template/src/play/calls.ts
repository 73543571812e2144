// Moves and checks, for every entry alike.
import { checkCellPair, checkChoice, checkInteger, checkKnownOptions, checkObject } from "../runtime/arguments.js";
import type { RunnerOf } from "../runtime/lite.js";
import type { WorkOptions } from "../runtime/options.js";
import { packPosition, unpackPosition } from "../runtime/position.js";
import type { StepEffect } from "../tutor/types.js";
import type { Cell, FullPosition, Position } from "../types.js";
import { packEffect } from "./effect.js";
import type { Mistakes, Move } from "./types.js";

/** In the order that `make_move` in wasm/calls/src/play.rs counts on. */
const MOVE_TYPES: readonly Move["type"][] = ["enter", "erase", "note", "fillNotes", "step"];

export function candidatesOn(runner: RunnerOf<"candidates">, position: Position): number[][] {
  const rules = runner.rulesOf(position, "position");
  return runner.call(rules, (module, exchange) => {
    packPosition(exchange(), position, rules?.size);
    module.candidates();
    return unpackPosition(exchange(), rules).notes;
  });
}

export function peersOn(runner: RunnerOf<"peersOf">, position: Position, cell: Readonly<Cell>): Cell[] {
  const rules = runner.rulesOf(position, "position");
  const index = checkCellPair(cell, "cell", rules?.size);
  return runner.call(rules, (module, exchange) => {
    packPosition(exchange(), position, rules?.size);
    return module.peersOf(index);
  });
}

export function findMistakesOn(runner: RunnerOf<"findMistakes">, position: Position, options?: WorkOptions): Mistakes {
  const { maxWork } = checkKnownOptions(options, ["maxWork"]);
  const rules = runner.rulesOf(position, "position");
  return runner.call(
    rules,
    (module, exchange) => {
      packPosition(exchange(), position, rules?.size);
      const [wrong, missingNotes] = module.findMistakes();
      return { wrong, missingNotes };
    },
    maxWork,
  );
}

export function makeMoveOn(runner: RunnerOf<"makeMove">, position: Position, move: Move): FullPosition {
  const rules = runner.rulesOf(position, "position");
  const size = rules?.size ?? 9;
  const fields: { type: unknown; cell?: unknown; digit?: unknown; step?: StepEffect } = checkObject(move, "move");
  const kind = checkChoice(fields.type, "move.type", MOVE_TYPES);
  const type = MOVE_TYPES[kind];
  const hasDigit = type === "enter" || type === "note";
  const cell = hasDigit || type === "erase" ? checkCellPair(fields.cell, "move.cell", size) : 0;
  const digit = hasDigit ? checkInteger(fields.digit, "move.digit", 1, size) : 1;
  return runner.call(rules, (module, exchange) => {
    const bytes = exchange();
    packPosition(bytes, position, size);
    if (type === "step") packEffect(bytes, fields.step, "move.step", size);
    module.makeMove(kind, cell, digit - 1);
    return unpackPosition(exchange(), rules);
  });
}

export function applyStepOn(runner: RunnerOf<"applyStep">, position: Position, step: StepEffect): FullPosition {
  const rules = runner.rulesOf(position, "position");
  return runner.call(rules, (module, exchange) => {
    const bytes = exchange();
    packPosition(bytes, position, rules?.size);
    packEffect(bytes, step, "step", rules?.size);
    module.applyStep();
    return unpackPosition(exchange(), rules);
  });
}
