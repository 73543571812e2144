// Trying a digit to see what follows, for the main entry and `/variants` alike.
import { checkCellPair, checkInteger } from "../runtime/arguments.js";
import type { HostOf } from "../runtime/host.js";
import { packPosition, unpackPosition } from "../runtime/position.js";
import type { Cell, Position } from "../types.js";
import type { Assumption } from "./types.js";

export function tryDigitOn(
  host: HostOf<"tryDigit">,
  position: Position,
  cell: Readonly<Cell>,
  digit: number,
): Assumption {
  const rules = host.rulesOf(position, "position");
  const size = rules?.size ?? 9;
  const index = checkCellPair(cell, "cell", size);
  checkInteger(digit, "digit", 1, size);
  return host.call(rules, (module, exchange) => {
    packPosition(exchange(), position, size);
    const assumption: Assumption = module.tryDigit(index, digit - 1);
    assumption.position = unpackPosition(exchange(), rules);
    return assumption;
  });
}
