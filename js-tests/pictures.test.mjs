// toSvg and its relatives.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { JSDOM } from "jsdom";
import React from "react";
import { load } from "./package.mjs";
import { refusesWith } from "./refuses.mjs";
import { PUZZLE } from "./samples.mjs";

const api = load();
const refuses = refusesWith(api.SudokuError);
const EMPTY = { values: "0".repeat(81) };
const ROLES = [
  ...["base", "cover", "extra", "pivot", "wing", "blocker", "ruledOut", "set", "on", "off", "assumedOn", "assumedOff"],
  ...["contradiction", "focus", "place", "remove", "add", "wrong", "cage", "clue", "area", "innies", "outies"],
];
const DRILLS = ["HIDDEN_SINGLE", "FINNED_X_WING", "XY_WING", "UNIQUE_RECTANGLE", "GROUPED_AIC", "ALS_XZ"].map((id) =>
  api.makeDrill(id, { seed: 1 }),
);

const textsOf = ({ shapes }) => shapes.filter(({ kind }) => kind === "text");
const cellUnder = ({ x, y, size }) => [Math.floor((y - size / 3) / 100), Math.floor(x / 100)];
const numbersOf = (d) => d.match(/-?[\d.]+/g).map(Number);

test("givens, entries and notes stand in their cells, and differ without colour", () => {
  const notes = Array.from({ length: 81 }, () => []).with(3, [9, 1]);
  const position = { givens: `5${"0".repeat(80)}`, values: `5${"0".repeat(79)}7`, notes: notes.with(0, [2]) };
  const texts = textsOf(api.drawPosition(position));
  assert.deepEqual(
    texts.map((shape) => [shape.text, cellUnder(shape), shape.bold, shape.size > 50]),
    [
      ["5", [0, 0], true, true],
      ["1", [0, 3], false, false],
      ["9", [0, 3], false, false],
      ["7", [8, 8], false, true],
    ],
  );
  assert(texts[1].x < texts[2].x && texts[1].y < texts[2].y);
});

test("every role has a form of its own, even in black and white", () => {
  const draw = (role) => api.toSvg(EMPTY, { theme: "print", stage: { notes: [{ cell: [4, 4], digit: 5, role }] } });
  assert.equal(new Set(ROLES.map(draw)).size, ROLES.length);
  assert.equal(new Set(ROLES.map(api.roleName)).size, ROLES.length);
  for (const unknown of ["later", "constructor"]) assert.equal(draw(unknown), draw("focus"));
});

test("each marked note shows, written or not, and each link runs between its two ends", () => {
  for (const { position, step } of DRILLS) {
    for (const stage of step.stages) {
      const picture = api.drawPosition({ values: position.values }, { stage });
      const shown = textsOf(picture).map((shape) => `${cellUnder(shape)} ${shape.text}`);
      for (const { cell, digit } of stage.notes) assert(shown.includes(`${cell} ${digit}`));
      const shafts = picture.shapes.filter(({ d }) => d?.includes("Q"));
      assert.deepEqual(
        shafts.map(({ dash }) => !dash),
        stage.links.map(({ strong }) => strong),
      );
      const isNear = ({ cells }, x, y) =>
        cells.some(([row, column]) => Math.max(Math.abs(x - 100 * column - 50), Math.abs(y - 100 * row - 50)) < 65);
      stage.links.forEach(({ from, to }, index) => {
        const [x, y, , , toX, toY] = numbersOf(shafts[index].d);
        assert(isNear(from, x, y) && isNear(to, toX, toY), shafts[index].d);
      });
    }
  }
});

test("the SVG keeps to what react-native-svg draws", () => {
  const allowed =
    /^(svg|g|path|text|xmlns|viewBox|width|height|role|aria-label|accessibilityLabel|d|x|y|text-anchor|font-(family|size|weight)|fill(-opacity)?|stroke(-(opacity|width|dasharray|linecap|linejoin))?)$/;
  for (const [index, { position, step }] of DRILLS.entries()) {
    const theme = ["light", "dark", "print"][index % 3];
    const options = { stage: step.stages.at(-1), theme, title: "Title", legend: true, coordinates: true, width: 300 };
    const svg = api.toSvg(position, options);
    for (const [name] of svg.matchAll(/(?<=<)\w+|[\w-]+(?==")/g)) assert.match(name, allowed);
    assert.doesNotMatch(svg, /undefined|NaN|null|\n/);
    assert.equal(svg.match(/<g[ >]/g).length, svg.match(/<\/g>/g).length);
  }
});

const TITLES = ['"><b>&', "Tom & Jerry", "& & <", "a]]>b]]", "<![CDATA[", "&amp;", "2027", "C:\\", "数独🙂"];

test("titles, labels and colours stay text, in an SVG file and in a page", () => {
  const { DOMParser } = new JSDOM().window;
  const stage = { notes: [{ cell: [0, 1], digit: 1, role: "base" }] };
  for (const title of TITLES) {
    const cells = [{ cell: [0, 0], label: "<b>", fills: [title] }];
    const svg = api.toSvg(EMPTY, { title, colors: { ink: title }, cells, stage, legend: { base: title } });
    assert.doesNotMatch(svg, /<b>/);
    for (const type of ["image/svg+xml", "text/html"]) {
      const root = new DOMParser().parseFromString(svg, type).querySelector("svg");
      assert.equal(root.querySelector(":not(g, path, text)"), null);
      const texts = Array.from(root.querySelectorAll("text"), ({ textContent }) => textContent);
      assert.deepEqual([root.getAttribute("aria-label"), texts], [title, [title, "<b>", "1", "1", title]]);
    }
  }
  assert(api.toSvg(EMPTY, { title: "a\u0000\ud800" }).includes(">a\ufffd\ufffd</text>"));
});

test("no text, and no name for a native screen reader, needs an entity", () => {
  for (const title of TITLES) {
    const svg = api.toSvg(EMPTY, { title });
    assert.doesNotMatch(svg.replace(/<!\[CDATA\[.*?]]>| aria-label="[^"]*"/g, ""), /&/);
    assert(Number.isNaN(Number(/accessibilityLabel="([^"]+)"/.exec(svg)[1])));
  }
});

// The package needs all of React Native beside it, so it is no dependency. Unpack it anywhere and name its folder.
const { REACT_NATIVE_SVG } = process.env;

test("react-native-svg's own parser reads each title as it was given", { skip: !REACT_NATIVE_SVG }, () => {
  const source = readFileSync(join(REACT_NATIVE_SVG, "lib/commonjs/xml.js"), "utf8");
  const parser = {};
  const tags = { svg: "svg", g: "g", path: "path", text: "text" };
  new Function("exports", "require", source)(parser, (name) => (name === "react" ? React : { tags }));
  const textOf = (node) =>
    typeof node === "string" ? node : (node.children ?? node.props.children).map(textOf).join("");
  for (const title of TITLES) {
    const root = parser.parse(api.toSvg(EMPTY, { title }));
    assert.equal(textOf(root), title);
    assert.equal(
      root.props.accessibilityLabel
        .normalize("NFKC")
        .replace("”", '"')
        .replace(/^Sudoku /, ""),
      title,
    );
  }
});

test("a redraw gives the same picture as a fresh one, and keeps every part that did not change", () => {
  let position = api.makeMove({ givens: PUZZLE, values: PUZZLE }, { type: "fillNotes" });
  let previous = api.drawPosition(position);
  const redraw = (options) => {
    const picture = api.drawPosition(position, { ...options, previous });
    assert.deepEqual(picture, api.drawPosition(position, options));
    assert.deepEqual(
      picture.shapes,
      picture.parts.flatMap(({ shapes }) => shapes),
    );
    const changed = picture.parts.filter((part, index) => part !== previous.parts[index]);
    previous = picture;
    return changed.map(({ kind, cell }) => `${kind} ${cell}`);
  };
  assert.deepEqual(redraw(), []);
  const before = position;
  position = api.applyStep(position, api.nextStep(position).step);
  const touched = before.notes.flatMap((notes, at) => (`${notes}` === `${position.notes[at]}` ? [] : [at]));
  assert.deepEqual(
    redraw(),
    touched.map((at) => `cell ${Math.floor(at / 9)},${at % 9}`),
  );

  const cells = [{ cell: [0, 2], corner: [6], fills: ["pink"] }];
  for (const options of [
    { highlight: 6 },
    { cells },
    { cells, highlight: 6 },
    { noteLayout: "centre" },
    { theme: "dark" },
    { title: "A" },
    { margin: 0 },
  ])
    redraw(options);
  for (const drill of DRILLS) {
    position = drill.position;
    for (const stage of drill.step.stages) redraw({ stage, legend: true });
  }
  refuses(() => api.drawPosition(position, { previous: "<svg>" }), "INVALID_INPUT", /options.previous/);
});

test("the key to the marks comes in the language of the call, or of setHintTexts", () => {
  const [de, ja] = [load("/locales/de"), load("/locales/ja")];
  const stage = { notes: [{ cell: [0, 0], digit: 1, role: "remove" }] };
  const said = (options) => [
    api.roleName("remove", options),
    api.stageLegend(stage, options)[0].name,
    textsOf(api.drawPosition(EMPTY, { stage, legend: true, ...options })).at(-1).text,
  ];
  assert.deepEqual(said({ texts: de }), Array(3).fill("Streichen"));
  api.setHintTexts(ja);
  assert.deepEqual([said(), said({ texts: de })], [Array(3).fill("消去"), Array(3).fill("Streichen")]);
  api.setHintTexts();
  assert.deepEqual(said(), Array(3).fill("Remove"));
  refuses(() => said({ texts: de.step }), "INVALID_INPUT", /a whole language/);
});

test("a long title is wrapped above the grid, inside the picture", () => {
  for (const title of ["Sunday puzzle ".repeat(14).trim(), "数".repeat(70)]) {
    const picture = api.drawPosition(EMPTY, { title });
    const lines = textsOf(picture);
    assert(lines.length > 2 && lines.every(({ y, size }) => y < 0 && y - size > picture.viewBox[1]));
    assert.equal(lines.map(({ text }) => text).join(title.includes(" ") ? " " : ""), title);
  }
});

test("an app's board lines up with the picture, and gets its own colours", () => {
  const cells = [{ cell: [0, 2], corner: [6], faint: [9], noteFills: { 6: "var(--pen)" }, fills: ["pink", "teal"] }];
  const picture = api.drawPosition({ values: PUZZLE }, { margin: 0, background: false, cells });
  assert.deepEqual(picture.viewBox, [0, 0, 900, 900]);
  const fills = picture.shapes.map(({ fill }) => fill);
  assert(["var(--pen)", "pink", "teal"].every((fill) => fills.includes(fill)) && !fills.includes("#fff"));
  const inCell = textsOf(picture).filter((shape) => `${cellUnder(shape)}` === "0,2");
  assert.deepEqual(
    inCell.map(({ text }) => text),
    ["9", "6"],
  );
});

test("the legend has what shows, and no more", () => {
  const end = (column) => ({ cells: [[0, column]], digit: 1 });
  const notes = ["base", "remove"].map((role) => ({ cell: [0, 0], digit: 1, role }));
  const stage = { notes, cells: [{ cell: [3, 3], role: "blocker" }], links: [{ from: end(0), to: end(5) }] };
  assert.deepEqual(
    api.stageLegend(stage).map(({ id, name, svg }) => [id, name, svg.startsWith("<svg")]),
    [
      ["blocker", "Rules it out", true],
      ["remove", "Remove", true],
      ["weakLink", "Weak link", true],
    ],
  );
  const texts = textsOf(api.drawPosition(EMPTY, { stage, legend: { remove: "Streichen" } })).map(({ text }) => text);
  assert(texts.includes("Streichen") && texts.includes("Weak link"));
});

test("groupCells lists a group's cells", () => {
  assert.equal(api.groupCells(undefined, [2, 5]).join(" "), "3,6 3,7 3,8 4,6 4,7 4,8 5,6 5,7 5,8");
  refuses(() => api.groupCells(undefined, [3, 0]), "INVALID_INPUT", /a kind of group that this grid has/);
});

test("whatever is malformed or unknown is refused, by name", () => {
  const { step } = DRILLS[0];
  const faults = [
    [{ colour: "red" }, /no field "colour"/],
    [{ theme: "sepia" }, /options.theme must be one of light, dark, print/],
    [{ colors: { pink: "#f0f" } }, /options.colors has no field "pink"/],
    [{ title: 7 }, /options.title must be text/],
    [{ title: "x".repeat(201) }, /at most 200 characters/],
    [{ width: Number.NaN }, /options.width/],
    [{ highlight: 10 }, /options.highlight/],
    [{ cells: [{ cell: [0, 0], colour: "red" }] }, /options.cells\[0\] has no field/],
    [{ stage: step }, /one of a step's stages/],
    [{ stage: step.stages }, /options.stage must be an object/],
    [{ stage: { cells: [{ cell: [9, 0], role: "base" }] } }, /options.stage.cells\[0\].cell\[0\]/],
    [{ stage: { notes: [{ cell: [0, 0], digit: "<", role: "base" }] } }, /notes\[0\].digit/],
    [{ stage: { units: [{ group: [5, 0], role: "base" }] } }, /units\[0\].group\[0\]/],
    [{ stage: { links: [{ from: { cells: [], digit: 1 } }] } }, /links\[0\].to/],
  ];
  for (const [options, message] of faults) refuses(() => api.toSvg(EMPTY, options), "INVALID_INPUT", message);
  refuses(() => api.toSvg({ values: "123" }), "INVALID_INPUT", /81 cells/);
  refuses(() => api.toSvg({ rules: { size: 4 }, values: "0".repeat(16) }), "INVALID_INPUT", /\/variants/);
});
