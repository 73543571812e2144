import { gridName, gridOf } from "../../grid/choice.js";
import { type Position, positionOf } from "../../grid/position.js";
import { library } from "../../library/index.js";
import { h, picture } from "../../ui/dom.js";
import { rulesInWords } from "../../ui/rules.js";

/** A puzzle to print: its position has the solution for its values. */
export interface Printed {
  solved: Position;
  caption: string;
}

/** By the number on a page, the width in points of a grid on paper, whichever way up is narrower: see print.css. */
const WIDTHS = { 1: 437, 2: 301, 4: 234, 6: 193 };
const SMALLEST_POINTS = 6.5;
/** Where a cell is 100 wide. It keeps a 9×9's sums above that size at six to a page. */
const SUM_SIZE = 32;

/** How many puzzles a page can have, with their smallest print still legible. */
export function countsPerPage(puzzles: Printed[]): number[] {
  const shares = puzzles.map(({ solved }) => {
    const grid = pictureOf({ ...solved, values: solved.givens });
    const sizes = [...grid.querySelectorAll("[font-size]")].map((text) => Number(text.getAttribute("font-size")));
    return Math.min(...sizes) / Number(grid.getAttribute("viewBox")?.split(" ")[2]);
  });
  const legible = Object.entries(WIDTHS).filter(([, width]) => width * Math.min(...shares) >= SMALLEST_POINTS);
  return legible.length > 0 ? legible.map(([count]) => Number(count)) : [1];
}

/** Pages of puzzles, and then pages of their solutions. */
export function sheets(puzzles: Printed[], perPage: number, withSolutions: boolean): HTMLElement[] {
  const rules = puzzles[0]?.solved.rules;
  const grid = gridOf(rules);
  const questions = puzzles.map(({ solved, caption }, index) =>
    figure(`Puzzle ${index + 1}`, caption, { ...solved, values: solved.givens }),
  );
  // A solution is small, and needs no sums.
  const answers = puzzles.map(({ solved }, index) => {
    const rules = solved.rules && { ...solved.rules, cages: undefined, clues: undefined };
    return figure(`Solution ${index + 1}`, "", { ...solved, rules });
  });
  const solutionsPerPage = grid && grid.size > 9 ? 6 : 12;
  return [
    ...pages(gridName(grid) || "Sudoku", rules && rulesInWords(rules), questions, perPage),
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
  const grid = pictureOf(position);
  const caption = h("figcaption", {}, h("strong", {}, name), " ", detail);
  return h("figure", {}, caption, h("div", { role: "img", "aria-label": `Grid of ${name}` }, grid));
}

function pictureOf(position: Position): Element {
  return picture(
    library(position.rules).toSvg(positionOf(position), { theme: "print", caption: "none", sumSize: SUM_SIZE }),
  );
}
