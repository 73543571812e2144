// Work on any grid as the parameters of an address. docs/demo.md promises this format for good.
import type { Rules } from "sudokuru-wasm";
import { digitAt, startOf, symbolOf, type Work } from "../grid/position.js";
import { decodeChanges, encodeChanges } from "./progress.js";
import { decodePuzzle, loadRules } from "./puzzle.js";

/** The parameters for some work. They need no escaping. */
export function toQuery(work: Work): string {
  const { size = 9, box, regions, diagonals, windows, cages } = work.rules ?? {};
  const fields = {
    puzzle: work.givens,
    size: work.rules?.size,
    box: box?.join("x"),
    regions: regions?.map(symbolOf).join(""),
    diagonals: diagonals && 1,
    windows: windows && 1,
    cages: cages
      ?.map(({ sum, cells }) => [sum, ...cells.map(([row, column]) => row * size + column)].join("-"))
      .join("."),
    progress: encodeChanges(startOf(work), work),
  };
  return Object.entries(fields)
    .flatMap(([name, value]) => (value ? [`${name}=${value}`] : []))
    .join("&");
}

/** The reverse of {@link toQuery}, ready to be drawn. It need not be a proper puzzle. Throws `Unreadable`. */
export async function fromQuery(query: string | URLSearchParams): Promise<Work> {
  const parameters = new URLSearchParams(query);
  const puzzle = decodePuzzle(parameters.get("puzzle"), rulesIn(parameters));
  await loadRules(puzzle);
  return decodeChanges(startOf(puzzle), parameters.get("progress") ?? "");
}

/** The library judges them. */
function rulesIn(parameters: URLSearchParams): Rules | undefined {
  const { size: side, box, regions, diagonals, windows, cages } = Object.fromEntries(parameters);
  if (!(side || box || regions || diagonals || windows || cages)) return undefined;
  const size = Number(side);
  const cageOf = (text: string): NonNullable<Rules["cages"]>[number] => {
    const [sum, ...cells] = text.split("-").map((number) => (/^\d+$/.test(number) ? Number(number) : Number.NaN));
    return { sum, cells: cells.map((index) => [Math.floor(index / size), index % size]) };
  };
  return {
    size,
    ...(box && { box: box.split("x").map(Number) as [number, number] }),
    ...(regions && { regions: [...regions].map((_, index) => digitAt(regions, index)) }),
    ...(diagonals === "1" && { diagonals: true }),
    ...(windows === "1" && { windows: true }),
    ...(cages && { cages: cages.split(".").map(cageOf) }),
  };
}

/** Whether two puzzles are the same, with the same work on them. */
export function isSameWork(one: Work, other: Work): boolean {
  return toQuery(one) === toQuery(other);
}
