// The package draws every board and key. The page gives it the theme's colours, from theme.css.

import { stageLegend } from "sudokuru-wasm";
import { COLOURS, positionOf } from "../grid/position.js";
import { shapeOf } from "../grid/shape.js";
import { library } from "../library/index.js";
import { language } from "../library/language.js";
import { h, picture, svg } from "../ui/dom.js";
import { type Drawing, drawingOf, type Scene } from "./scene.js";

/** The theme, as the package takes it. */
export const colors = {
  paper: "var(--surface)",
  ink: "var(--ink)",
  entry: "var(--accent)",
  note: "var(--muted)",
  line: "var(--cell-line)",
  wall: "var(--box-line)",
  link: "var(--link)",
  shade: "var(--shade)",
  blue: "var(--blue)",
  amber: "var(--amber)",
  violet: "var(--violet)",
  green: "var(--green)",
  red: "var(--red)",
};

const paint = (colour: number): string => `var(--paint-${COLOURS[colour - 1]})`;

/** The picture that lies over a board's cells. */
export function pictureOf(scene: Scene, conflicts: ReadonlySet<number>, highlight: number): Element {
  const { position, supposed = [], lent, sketch } = scene;
  const shape = shapeOf(position);
  const cells = shape.cells.map((index) => {
    const { 0: own, ...ofNotes } = sketch ? { 0: tintOf(sketch[index]) } : (position.colours?.[index] ?? {});
    const order = supposed.indexOf(index) + 1;
    return {
      cell: shape.cellAt(index),
      corner: position.corners?.[index],
      fills: own ? [paint(own)] : [],
      noteFills: Object.fromEntries(Object.entries<number>(ofNotes).map(([digit, colour]) => [digit, paint(colour)])),
      faint: lent?.get(index),
      conflict: conflicts.has(index),
      ...(order > 0 && { label: String(order), color: colors.violet }),
    };
  });
  const markup = library(position.rules).toSvg(positionOf(position), {
    stage: drawingOf(scene),
    cells,
    colors: sketch ? { ...colors, wall: "transparent" } : colors,
    caption: "none",
    background: false,
    margin: 0,
    // Gathered, notes of two figures would run together.
    noteLayout: scene.gathersNotes && shape.size <= 9 && !scene.stage ? "centre" : "grid",
    highlight: highlight || undefined,
  });
  const element = picture(markup);
  if (sketch) element.append(svg("path", { class: "sketch", d: wallsOf(sketch, shape.size) }));
  return element;
}

/** A colour for each region, and none for a cell in no region. */
const tintOf = (region: number): number => (region % COLOURS.length) + 1;

/** The package draws only regions that are complete. */
function wallsOf(regions: number[], size: number): string {
  const walls = regions.flatMap((region, index) => {
    const [x, y] = [100 * (index % size), 100 * Math.floor(index / size)];
    return [
      x > 0 && regions[index - 1] !== region ? `M${x} ${y}v100` : "",
      y > 0 && regions[index - size] !== region ? `M${x} ${y}h100` : "",
    ];
  });
  return `M0 0H${100 * size}V${100 * size}H0z${walls.join("")}`;
}

/** List items that explain the marks and links in a drawing. */
export function legend(drawing: Drawing): HTMLElement[] {
  return stageLegend(drawing, { colors, texts: language().texts }).map(({ name, svg: sample }) =>
    h("li", {}, h("span", { class: "sample", "aria-hidden": "true" }, picture(sample)), name),
  );
}
