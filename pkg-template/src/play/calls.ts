// Moves and checks, for the main entry and `/variants` alike.
import { checkCellPair, checkChoice, checkInteger, checkKnownOptions, checkObject } from "../runtime/arguments.js";
import type { HostOf } from "../runtime/host.js";
import type { WorkOptions } from "../runtime/options.js";
import { packPosition, unpackPosition } from "../runtime/position.js";
import type { FullPosition, Position } from "../types.js";
import type { Mistakes, Move } from "./types.js";

const MOVE_TYPES: readonly Move["type"][] = ["enter", "erase", "note", "fillNotes"];

export function candidatesOn(host: HostOf<"candidates">, position: Position): number[][] {
  const rules = host.rulesOf(position, "position");
  return host.call(rules, (module, exchange) => {
    packPosition(exchange(), position, rules?.size);
    module.candidates();
    return unpackPosition(exchange(), rules).notes;
  });
}

export function findMistakesOn(host: HostOf<"findMistakes">, position: Position, options?: WorkOptions): Mistakes {
  const { maxWork } = checkKnownOptions(options, ["maxWork"]);
  const rules = host.rulesOf(position, "position");
  return host.call(
    rules,
    (module, exchange) => {
      packPosition(exchange(), position, rules?.size);
      return module.findMistakes();
    },
    maxWork,
  );
}

export function makeMoveOn(
  host: HostOf<"enterDigit" | "eraseCell" | "toggleNote" | "fillNotes">,
  position: Position,
  move: Move,
): FullPosition {
  const rules = host.rulesOf(position, "position");
  const size = rules?.size ?? 9;
  const fields: { type: unknown; cell?: unknown; digit?: unknown } = checkObject(move, "move");
  const type = MOVE_TYPES[checkChoice(fields.type, "move.type", MOVE_TYPES)];
  const cell = (): number => checkCellPair(fields.cell, "move.cell", size);
  const digit = (): number => checkInteger(fields.digit, "move.digit", 1, size) - 1;
  return host.call(rules, (module, exchange) => {
    packPosition(exchange(), position, size);
    if (type === "enter") module.enterDigit(cell(), digit());
    else if (type === "erase") module.eraseCell(cell());
    else if (type === "note") module.toggleNote(cell(), digit());
    else module.fillNotes();
    return unpackPosition(exchange(), rules);
  });
}
