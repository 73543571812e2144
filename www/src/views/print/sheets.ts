import { CELLS, cellAt } from "../../board/cells.js";
import { h, svg } from "../../ui/dom.js";
import { capitalised, roughTime } from "../../ui/words.js";
import type { Output } from "../../work/tasks.js";

const SOLUTIONS_PER_PAGE = 12;

/** Pages of puzzles, and then pages of their solutions. */
export function sheets(puzzles: Output<"sheet">, perPage: number, withSolutions: boolean): HTMLElement[] {
  const questions = puzzles.map(({ puzzle, level, effort }, index) =>
    figure(`Puzzle ${index + 1}`, `${capitalised(level)} · about ${roughTime(effort)}`, puzzle, puzzle),
  );
  const answers = puzzles.map(({ puzzle, solution }, index) => figure(`Solution ${index + 1}`, "", puzzle, solution));
  return [
    ...pages("Sudoku", questions, perPage),
    ...(withSolutions ? pages("Solutions", answers, SOLUTIONS_PER_PAGE) : []),
  ];
}

function pages(title: string, figures: HTMLElement[], perPage: number): HTMLElement[] {
  return Array.from({ length: Math.ceil(figures.length / perPage) }, (_, page) => {
    const grids = h("div", { "data-per-page": perPage }, ...figures.slice(page * perPage, (page + 1) * perPage));
    return h("section", { class: "sheet" }, h("div", {}, h("h2", {}, title), grids));
  });
}

function figure(name: string, detail: string, givens: string, values: string): HTMLElement {
  const lines = (places: number[]): string => places.map((at) => `M${at * 10} 0v90M0 ${at * 10}h90`).join("");
  const digits = CELLS.filter((index) => values[index] !== "0").map((index) => {
    const [row, column] = cellAt(index);
    return svg(
      "text",
      { x: column * 10 + 5, y: row * 10 + 7.3, class: givens[index] !== "0" && "given" },
      values[index],
    );
  });
  const grid = svg(
    "svg",
    { viewBox: "-0.5 -0.5 91 91", role: "img", "aria-label": `Grid of ${name}` },
    svg("path", { class: "thin", d: lines([1, 2, 4, 5, 7, 8]) }),
    svg("path", { class: "thick", d: lines([0, 3, 6, 9]) }),
    ...digits,
  );
  return h("figure", {}, h("figcaption", {}, h("strong", {}, name), " ", detail), grid);
}
