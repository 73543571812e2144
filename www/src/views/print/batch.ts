// The puzzles on the sheets, with the order that they were made to. They are kept until others have been made.
import { LEVELS } from "sudokuru-wasm";
import { gridCode, gridFromCode, tidyRules } from "../../grid/choice.js";
import { workOn } from "../../grid/position.js";
import { requireOneSolution } from "../../stored/puzzle.js";
import { fromQuery, toQuery } from "../../stored/query.js";
import { keep } from "../../stored/shelf.js";
import { recallFields } from "../../stored/storage.js";
import { ifReadable } from "../../stored/unreadable.js";
import { capitalised, typicalTime } from "../../ui/words.js";
import type { Made, Order } from "../../work/making.js";
import type { Printed } from "./sheets.js";

const KEY = "print";

/** Some puzzles, and what was asked for. */
export interface Batch extends Order {
  puzzles: Printed[];
}

/** How they are laid out. */
export interface Layout {
  perPage: number;
  hasSolutions: boolean;
}

/** What was last on the sheets. */
export async function loadBatch(): Promise<[Batch, Layout]> {
  const { level, grid, puzzles: list, perPage, solutions } = recallFields(KEY);
  const read = async (entry: unknown): Promise<Printed> => {
    const [query, caption] = Array.isArray(entry) ? entry.map(String) : [];
    return { solved: await fromQuery(query), caption };
  };
  const puzzles = (await ifReadable(() => Promise.all(Array.isArray(list) ? list.map(read) : []))) ?? [];
  return [
    { level: LEVELS.find((name) => name === level) ?? "medium", grid: gridFromCode(grid), puzzles },
    { perPage: Number(perPage) || 6, hasSolutions: solutions !== "no" },
  ];
}

/** Keeps them for the next visit. */
export function saveBatch({ level, grid, puzzles }: Batch, { perPage, hasSolutions }: Layout): void {
  const list = puzzles.map(({ solved, caption }) => [toQuery(workOn(solved)), caption]);
  keep(
    KEY,
    JSON.stringify({ level, grid: gridCode(grid), perPage, solutions: hasSolutions ? "yes" : "no", puzzles: list }),
  );
}

/** A made puzzle, with its level for a caption. */
export function printed({ puzzle: { rules, givens, solution, level }, rating }: Made): Printed {
  return {
    solved: workOn({ rules: tidyRules(rules), givens, values: solution }),
    caption: [capitalised(level), typicalTime(rating)].filter(Boolean).join(" · about "),
  };
}

/** The puzzle in an address. Throws `Unreadable`. */
export async function printedFrom(parameters: URLSearchParams): Promise<Printed> {
  const { givens, rules } = await fromQuery(parameters);
  return { solved: workOn({ rules, givens, values: requireOneSolution({ givens, rules }) }), caption: "" };
}
