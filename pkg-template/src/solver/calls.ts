// Solving and checking a grid, for every entry alike.
import { checkInteger, checkKnownOptions } from "../runtime/arguments.js";
import { unpackGrid, VALUES } from "../runtime/exchange.js";
import type { RunnerOf } from "../runtime/lite.js";
import type { RulesOptions } from "../runtime/options.js";
import { packPuzzle, rulesOfPuzzle } from "../runtime/puzzle.js";
import type { Grid, Position } from "../types.js";
import type { SolveOptions, SolveResult } from "./types.js";

const HIGHEST_LIMIT = 10_000_000;

export function solveOn(runner: RunnerOf<"solve">, puzzle: Grid | Position, options?: SolveOptions): SolveResult {
  const known = checkKnownOptions(options, ["rules", "limit", "maxWork"]);
  const { limit = 2, maxWork } = known;
  const rules = rulesOfPuzzle(runner, puzzle, known);
  checkInteger(limit, "options.limit", 1, HIGHEST_LIMIT);
  return runner.call(
    rules,
    (module, exchange) => {
      packPuzzle(exchange(), puzzle, "givens", rules?.size);
      const count = module.solve(limit);
      return count === 0 ? { count } : { count, solution: unpackGrid(exchange(), VALUES, rules?.size) };
    },
    maxWork,
  );
}

export function findConflictsOn<Found>(
  runner: RunnerOf<"findConflicts">,
  grid: Grid | Position,
  options?: Pick<RulesOptions, "rules">,
): Found[] {
  const rules = rulesOfPuzzle(runner, grid, checkKnownOptions(options, ["rules"]));
  return runner.call(rules, (module, exchange) => {
    packPuzzle(exchange(), grid, "values", rules?.size);
    return module.findConflicts();
  });
}
