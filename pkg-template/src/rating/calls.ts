// Rating a puzzle, for the main entry and `/variants` alike. Only the main entry's ratings have an effort.
import { checkChoice } from "../runtime/arguments.js";
import { packGrid, unpackGrid, VALUES } from "../runtime/exchange.js";
import type { HostOf } from "../runtime/host.js";
import type { RulesOptions } from "../runtime/options.js";
import { chooseTexts } from "../tutor/explain.js";
import { unpackSteps } from "../tutor/unpack.js";
import type { Grid } from "../types.js";
import type { AnalyzeOptions, RatedStep } from "./types.js";

export function rateOn<Rating>(host: HostOf<"rate">, grid: Grid, options: unknown, maxWork?: number): Rating {
  const rules = host.rulesOf(options, "options");
  return host.call(
    rules,
    (module, exchange) => {
      packGrid(exchange(), VALUES, grid, "grid", rules?.size);
      return module.rate();
    },
    maxWork,
  );
}

export function analyzeOn<Rating, G, S extends string>(
  host: HostOf<"analyze">,
  grid: Grid,
  options?: AnalyzeOptions<G, S> & Partial<RulesOptions>,
): Rating & { solution: string; steps: RatedStep<G, S>[] } {
  const known = ["rules", "path", "texts", "notation", "maxWork"] as const;
  const { path = "simplest", texts, notation, maxWork } = host.options(options, known);
  const isShort = checkChoice(path, "options.path", ["simplest", "short"]) === 1;
  const rules = host.rulesOf(options, "options");
  const chosenTexts = chooseTexts(texts, { notation, rules, builtIn: host.builtIn, isPath: true });
  const { rating, words, solution } = host.call(
    rules,
    (module, exchange) => {
      packGrid(exchange(), VALUES, grid, "grid", rules?.size);
      const [rating, words]: [Rating, Uint32Array] = module.analyze(isShort);
      return { rating, words, solution: unpackGrid(exchange(), VALUES, rules?.size) };
    },
    maxWork,
  );
  return { ...rating, solution, steps: unpackSteps(words, chosenTexts) as RatedStep<G, S>[] };
}
