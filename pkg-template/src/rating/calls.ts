// Rating a puzzle, for the main entry and `/variants` alike.
import { checkChoice, checkKnownOptions } from "../runtime/arguments.js";
import { unpackGrid, VALUES } from "../runtime/exchange.js";
import type { HostOf } from "../runtime/host.js";
import type { RulesOptions } from "../runtime/options.js";
import { packPuzzle, rulesOfPuzzle } from "../runtime/puzzle.js";
import { chooseTexts } from "../tutor/explain.js";
import { unpackSteps } from "../tutor/unpack.js";
import type { Grid, Position } from "../types.js";
import type { Analysis, AnalyzeOptions, RatedStep, Rating } from "./types.js";

export function rateOn(host: HostOf<"rate">, puzzle: Grid | Position, options?: RulesOptions): Rating {
  const known = checkKnownOptions(options, ["rules", "maxWork"]);
  const rules = rulesOfPuzzle(host, puzzle, known);
  return host.call(
    rules,
    (module, exchange) => {
      packPuzzle(exchange(), puzzle, "givens", rules?.size);
      return module.rate();
    },
    known.maxWork,
  );
}

export function analyzeOn(host: HostOf<"analyze">, puzzle: Grid | Position, options?: AnalyzeOptions): Analysis {
  const known = checkKnownOptions(options, ["rules", "path", "texts", "notation", "maxWork"]);
  const { path = "simplest", texts, notation, maxWork } = known;
  const isShort = checkChoice(path, "options.path", ["simplest", "short"]) === 1;
  const rules = rulesOfPuzzle(host, puzzle, known);
  const chosenTexts = chooseTexts(texts, { notation, rules, builtIn: host.builtIn, isPath: true });
  const { rating, words, solution } = host.call(
    rules,
    (module, exchange) => {
      packPuzzle(exchange(), puzzle, "givens", rules?.size);
      const [rating, words]: [Rating, Uint32Array] = module.analyze(isShort);
      return { rating, words, solution: unpackGrid(exchange(), VALUES, rules?.size) };
    },
    maxWork,
  );
  return { ...rating, solution, steps: unpackSteps(words, chosenTexts) as RatedStep[] };
}
