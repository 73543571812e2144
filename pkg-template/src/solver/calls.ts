// Solving and checking a grid, for the main entry and `/variants` alike.
import { checkInteger } from "../runtime/arguments.js";
import { packGrid, unpackGrid, VALUES } from "../runtime/exchange.js";
import type { HostOf } from "../runtime/host.js";
import type { RulesOptions } from "../runtime/options.js";
import type { Grid } from "../types.js";
import type { SolveOptions, SolveResult } from "./types.js";

const HIGHEST_LIMIT = 10_000_000;

export function solveOn(
  host: HostOf<"solve">,
  grid: Grid,
  options?: SolveOptions & Partial<RulesOptions>,
): SolveResult {
  const { limit = 2, maxWork } = host.options(options, ["rules", "limit", "maxWork"]);
  const rules = host.rulesOf(options, "options");
  checkInteger(limit, "options.limit", 1, HIGHEST_LIMIT);
  return host.call(
    rules,
    (module, exchange) => {
      packGrid(exchange(), VALUES, grid, "grid", rules?.size);
      const count = module.solve(limit);
      return count === 0 ? { count } : { count, solution: unpackGrid(exchange(), VALUES, rules?.size) };
    },
    maxWork,
  );
}

export function findConflictsOn<Found>(host: HostOf<"findConflicts">, grid: Grid, options: unknown): Found[] {
  const rules = host.rulesOf(options, "options");
  return host.call(rules, (module, exchange) => {
    packGrid(exchange(), VALUES, grid, "grid", rules?.size);
    return module.findConflicts();
  });
}
