import { gridName, gridOf, rulesInWords } from "../../grid/choice.js";
import { type Position, positionOf } from "../../grid/position.js";
import { library } from "../../library/index.js";
import { h, picture } from "../../ui/dom.js";

/** A puzzle to print: its position has the solution for its values. */
export interface Printed {
  solved: Position;
  caption: string;
}

/** Pages of puzzles, and then pages of their solutions. */
export function sheets(puzzles: Printed[], perPage: number, withSolutions: boolean): HTMLElement[] {
  const grid = gridOf(puzzles[0]?.solved.rules);
  const questions = puzzles.map(({ solved, caption }, index) =>
    figure(`Puzzle ${index + 1}`, caption, { ...solved, values: solved.givens }),
  );
  const answers = puzzles.map(({ solved }, index) => figure(`Solution ${index + 1}`, "", solved));
  const solutionsPerPage = grid && grid.size > 9 ? 6 : 12;
  return [
    ...pages(gridName(grid) || "Sudoku", grid && rulesInWords(grid), questions, perPage),
    ...(withSolutions ? pages("Solutions", undefined, answers, solutionsPerPage) : []),
  ];
}

function pages(title: string, rules: string | undefined, figures: HTMLElement[], perPage: number): HTMLElement[] {
  return Array.from({ length: Math.ceil(figures.length / perPage) }, (_, page) => {
    const heading = h("header", {}, h("h2", {}, title), rules && h("p", {}, rules));
    const grids = h("div", { "data-per-page": perPage }, ...figures.slice(page * perPage, (page + 1) * perPage));
    return h("section", { class: "sheet" }, h("div", {}, heading, grids));
  });
}

function figure(name: string, detail: string, position: Position): HTMLElement {
  const grid = picture(library(position.rules).toSvg(positionOf(position), { theme: "print" }));
  const caption = h("figcaption", {}, h("strong", {}, name), " ", detail);
  return h("figure", {}, caption, h("div", { role: "img", "aria-label": `Grid of ${name}` }, grid));
}
