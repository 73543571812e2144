// What can be drawn: cages, regions and each kind of clue. A kind's shape and number come from the package's list.
import type { Clue, ClueType } from "sudokuru-wasm/variants";
import { featureName } from "../../grid/choice.js";
import { range } from "../../grid/position.js";
import type { Shape } from "../../grid/shape.js";
import { variants } from "../../library/index.js";
import { capitalised } from "../../ui/words.js";
import type { Desk } from "./desk.js";
import { addRegion } from "./regions.js";

/** One kind of thing to draw. */
export interface Stencil {
  name: string;
  /** What to pick. */
  how: string;
  /** The label of its number, if it has one. */
  number?: string;
  /** Whether it may end where it began. */
  canLoop?: boolean;
  /** Whether so many cells complete it, so that it is added at once. */
  isComplete?(count: number, size: number): boolean;
  /** Adds one to the draft, or says why it can't. */
  add(desk: Desk, cells: number[], number: number | undefined): string | undefined;
}

type Facts = ReturnType<typeof variants>["CLUE_FACTS"][ClueType];

/** How the picked cells become a clue of one shape. `cellsFrom` gives nothing if they make none. */
interface Tracing {
  how: string;
  cellsFrom(picked: number[], shape: Shape): number[] | undefined;
}

const LINE: Tracing = {
  how: "Pick two or more cells along the line, in order. Each must touch the last.",
  cellsFrom: (picked, shape) =>
    picked.length > 1 && picked.slice(1).every((cell, place) => stepOf(shape, picked[place], cell))
      ? picked
      : undefined,
};

const TRACINGS: Record<Facts["shape"], Tracing> = {
  line: LINE,
  loop: LINE,
  anywhere: { how: "Pick its cells.", cellsFrom: (picked) => picked },
  neighbours: {
    how: "Pick two cells that share a side.",
    cellsFrom: (picked, shape) =>
      picked.length === 2 && stepOf(shape, picked[0], picked[1])?.includes(0) ? picked : undefined,
  },
  diagonal: {
    how: "Pick the cell on the edge where the sum stands, and the next on its diagonal.",
    cellsFrom(picked, shape) {
      const step = stepOf(shape, picked[0], picked[1]);
      return picked.length === 1 ? picked : step && !step.includes(0) ? rayFrom(shape, picked[0], step) : undefined;
    },
  },
  lane: {
    how: "Pick the cell on the edge where the sum stands, and the next in its row or column.",
    cellsFrom(picked, shape) {
      const step = stepOf(shape, picked[0], picked[1]);
      const cells = step?.includes(0) ? rayFrom(shape, picked[0], step) : undefined;
      return cells?.length === shape.size ? cells : undefined;
    },
  },
};

/** Where the first cell is special. */
const BEGINNINGS: Partial<Record<ClueType, string>> = {
  thermo: "Begin at the bulb.",
  arrow: "Begin in the circle.",
  greater: "Begin with the greater.",
};

const NUMBERS: Record<NonNullable<Facts["number"]>, string> = {
  sum: "Sum",
  pill: "Cells in the circle, if over 1",
  difference: "Difference, if not the usual",
};

const CAGE: Stencil = {
  name: "Cage",
  how: "Pick its cells, and give its sum.",
  number: NUMBERS.sum,
  add(desk, picked, sum) {
    const { cellAt, indexOf } = desk.board.shape;
    if (sum === undefined) return "Give the sum. For a cage without one, draw an extra region.";
    const others = (desk.rules.cages ?? []).filter(
      ({ cells }) => !cells.some((cell) => picked.includes(indexOf(cell))),
    );
    const cells = picked.toSorted((one, other) => one - other).map(cellAt);
    if (desk.changeRules({ cages: [...others, { sum, cells }] })) return undefined;
    return `A cage of these cells can't hold different digits that add up to ${sum}.`;
  },
};

const REGION: Stencil = {
  name: "Region",
  how: "Pick the cells of one region. It is added with its last cell, and the last region adds itself.",
  isComplete: (count, size) => count === size,
  add(desk, cells) {
    if (cells.length !== desk.rules.size)
      return `A region has ${desk.rules.size} cells, and these are ${cells.length}.`;
    return addRegion(desk, cells) ? undefined : "Those regions don't make a grid.";
  },
};

/** All of them. The module for other grids must have been loaded. */
export function stencils(): Stencil[] {
  const { CLUE_TYPES, CLUE_FACTS } = variants();
  return [CAGE, REGION, ...CLUE_TYPES.map((type) => clueStencil(type, CLUE_FACTS[type]))];
}

function clueStencil(type: ClueType, { shape, number: field }: Facts): Stencil {
  const { how, cellsFrom } = TRACINGS[shape];
  return {
    name: capitalised(featureName(type)),
    how: [how, BEGINNINGS[type]].filter(Boolean).join(" "),
    number: field && NUMBERS[field],
    canLoop: shape === "loop",
    isComplete: (count) => shape === "neighbours" && count === 2,
    add(desk, picked, number) {
      const cells = cellsFrom(picked, desk.board.shape)?.map(desk.board.shape.cellAt);
      if (!cells) return how;
      if (field === "sum" && number === undefined) return "Give the sum.";
      const clue: Clue = { type, cells, ...(field && number !== undefined && { [field]: number }) };
      // One that is drawn again, perhaps the other way or with another number, replaces the first.
      const spell = ({ type, cells }: Clue): string => type + cells.map(String).sort().join(" ");
      const others = (desk.rules.clues ?? []).filter((other) => spell(other) !== spell(clue));
      if (desk.changeRules({ clues: [...others, clue] })) return undefined;
      return `No ${featureName(type)} can have these cells${number === undefined ? "" : " and this number"}.`;
    },
  };
}

/** The rows and columns from one cell to another that touches it. */
function stepOf({ cellAt }: Shape, from: number, to: number | undefined): number[] | undefined {
  const step = to === undefined ? undefined : cellAt(to).map((place, axis) => place - cellAt(from)[axis]);
  return step?.every((by) => Math.abs(by) <= 1) ? step : undefined;
}

/** The cells from one to the edge of the grid. */
function rayFrom({ size, cellAt, indexOf }: Shape, first: number, step: number[]): number[] {
  return range(size)
    .map((steps) => cellAt(first).map((place, axis) => place + steps * step[axis]))
    .filter((cell) => cell.every((place) => place >= 0 && place < size))
    .map(indexOf);
}
