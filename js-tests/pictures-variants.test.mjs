// Pictures of other grids.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./package.mjs";
import { refusesWith } from "./refuses.mjs";
import { EXAMPLES, stepOf } from "./teaching.mjs";

const api = load("/variants");
const refuses = refusesWith(api.SudokuError);

const range = (length) => Array.from({ length }, (_, index) => index);
const empty = (rules) => ({ rules, values: "0".repeat(rules.size ** 2) });
const pencilled = (rules) => ({
  ...empty(rules),
  notes: range(rules.size ** 2).map(() => range(rules.size).map((at) => at + 1)),
});
const loopsOf = ({ d }) =>
  d
    .split("M")
    .slice(1)
    .map((loop) => loop.split("L").map((point) => point.split(" ").map(Number.parseFloat)));

/** The cell edges that closed loops run along, each as its middle. */
function edgesOf(shape) {
  const edges = new Set();
  for (const loop of loopsOf(shape)) {
    loop.forEach(([x, y], index) => {
      const [toX, toY] = loop[(index + 1) % loop.length];
      for (let along = 50; along < Math.abs(toX - x + toY - y); along += 100) {
        edges.add(`${x + Math.sign(toX - x) * along},${y + Math.sign(toY - y) * along}`);
      }
    });
  }
  return edges;
}

test("walls stand exactly between regions, for any boxes and for regions with holes or in pieces", () => {
  const boxed = [4, 6, 8, 9, 10, 12, 14, 15, 16].map((size) => ({ size }));
  const ring = [..."0001111101011222000222223333333344444444555555556666666677777777"].map(Number);
  const scattered = range(49).map((cell) => (cell + Math.floor(cell / 7)) % 7);
  for (const rules of [
    ...boxed,
    { size: 6, box: [3, 2] },
    { size: 8, regions: ring },
    { size: 7, regions: scattered },
  ]) {
    const { size } = rules;
    const owners = new Map(
      range(size).flatMap((index) => api.groupCells(rules, [2, index]).map((cell) => [`${cell}`, index])),
    );
    assert.equal(owners.size, size * size);
    const expected = new Set();
    for (const row of range(size + 1)) {
      for (const column of range(size + 1)) {
        const owner = owners.get(`${row},${column}`);
        if (owner !== owners.get(`${row - 1},${column}`)) expected.add(`${100 * column + 50},${100 * row}`);
        if (owner !== owners.get(`${row},${column - 1}`)) expected.add(`${100 * column},${100 * row + 50}`);
      }
    }
    const { shapes } = api.drawPosition(empty(rules), { colors: { wall: "wall" } });
    assert.deepEqual(edgesOf(shapes.find(({ stroke }) => stroke === "wall")), expected);
  }
});

test("groups are the engine's: two equal digits in one are a conflict there", () => {
  const cages = [
    {
      sum: 9,
      cells: [
        [3, 3],
        [2, 2],
      ],
    },
  ];
  for (const [rules, groups] of [
    [{ size: 12 }, [[2, 7]]],
    [{ size: 6, box: [3, 2] }, [[2, 4]]],
    [
      { size: 9, diagonals: true, windows: true, cages },
      [
        [3, 0],
        [3, 1],
        [4, 1],
        [4, 2],
        [5, 0],
      ],
    ],
  ]) {
    for (const group of groups) {
      const cells = api.groupCells(rules, group);
      const grid = range(rules.size).map(() => range(rules.size).fill(0));
      for (const [row, column] of cells) grid[row][column] = 1;
      const found = api
        .findConflicts(grid, { rules })
        .find((conflict) => conflict.digit && `${conflict.group}` === `${group}`);
      assert.deepEqual(found.cells, cells);
    }
  }
});

test("in every size, notes keep clear of each other, and of a cage's sum and border", () => {
  for (const size of [4, 6, 9, 12, 16]) {
    const rules = { size, cages: [{ sum: size, cells: [[0, 0]] }] };
    const { shapes } = api.drawPosition(pencilled(rules));
    const boxes = shapes
      .filter(({ kind, x, y }) => kind === "text" && x < 100 && y < 100)
      .map(({ text, x, y, size, anchor }) => {
        const width = 0.556 * size * text.length;
        const left = anchor === "start" ? x : x - width / 2;
        return { text, left, right: left + width, top: y - 0.72 * size, bottom: y };
      });
    assert.deepEqual(
      boxes.map(({ text }) => Number(text)).sort((a, b) => a - b),
      [...range(size).map((at) => at + 1), size],
    );
    const [border] = loopsOf(shapes.find(({ dash }) => dash));
    const [least, most] = [Math.min(...border.flat()), Math.max(...border.flat())];
    boxes.forEach((box, index) => {
      if (index > 0) assert(box.left > least && box.right < most && box.bottom < most);
      for (const other of boxes.slice(0, index)) {
        assert(box.left > other.right || other.left > box.right || box.top > other.bottom || other.top > box.bottom);
      }
    });
  }
});

test("diagonals and windows show, and rules that make no sense are refused", () => {
  const kinds = [{}, { diagonals: true }, { windows: true }, { diagonals: true, windows: true }];
  const pictures = kinds.map((kind) => api.toSvg(empty({ size: 9, ...kind }), { theme: "print" }));
  assert.equal(new Set(pictures).size, 4);
  assert.equal(pictures[0], load().toSvg({ values: "0".repeat(81) }, { theme: "print" }));
  refuses(() => api.toSvg(empty({ size: 7 })), "INVALID_INPUT", /regions/);
  refuses(() => api.toSvg(empty({ size: 4, regions: Array(16).fill(0) })), "INVALID_INPUT", /region/);
  refuses(() => api.toSvg(empty({ size: 4 }), { highlight: 5 }), "INVALID_INPUT", /from 1 to 4/);
});

test("every stage of every strategy can be drawn", () => {
  for (const { id } of api.STRATEGIES) {
    for (const stage of stepOf(id).stages) {
      assert.doesNotMatch(api.toSvg(EXAMPLES[id].position, { stage, legend: true }), /undefined|NaN/, id);
    }
  }
});

test("a link may end at cells as a whole, with no digit", () => {
  const cage = {
    cells: [
      [2, 2],
      [2, 3],
    ],
  };
  const links = [{ from: { cells: [[0, 0]], digit: 1 }, to: cage, strong: true }];
  const { parts, shapes } = api.drawPosition(empty({ size: 4, cages: [{ ...cage, sum: 3 }] }), { stage: { links } });
  const [[tip]] = loopsOf(parts.find(({ kind }) => kind === "links").shapes[1]);
  assert.deepEqual(
    tip.map((place) => Math.floor(place / 100)),
    [2, 2],
  );
  assert.deepEqual(
    shapes.flatMap(({ text }) => text ?? []),
    ["3", "1"],
  );
});

test("the groups that pictures work out for themselves are those of the module", () => {
  const jigsaw = api.dealPuzzle({ size: 7, jigsaw: true, diagonals: true, level: "beginner", seed: 1 }).rules;
  const boxed = [4, 6, 8, 9, 10, 12, 14, 15, 16].map((size) => ({ size }));
  const others = [
    { size: 9, windows: true },
    { size: 6, box: [3, 2], disjoint: true },
    { size: 8, disjoint: true },
  ];
  for (const rules of [...boxed, ...others, jigsaw]) {
    const { size, diagonals, windows, disjoint } = rules;
    const counts = [size, size, size, diagonals ? 2 : 0, windows ? 4 : 0, 0, disjoint ? size : 0];
    const groups = counts.flatMap((count, kind) =>
      range(count).map((at) => api.groupCells(rules, [kind, at]).map(String)),
    );
    for (const cell of range(size * size).map((at) => [Math.floor(at / size), at % size])) {
      const drawn = new Set(groups.filter((group) => group.includes(`${cell}`)).flat());
      assert.deepEqual(new Set([cell, ...api.peersOf(empty(rules), cell)].map(String)), drawn);
    }
  }
});
