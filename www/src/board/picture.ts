// The package draws every board and key. The page gives it the theme's colours, from theme.css.
import { stageLegend } from "sudokuru-wasm";
import { COLOURS, positionOf } from "../grid/position.js";
import { shapeOf } from "../grid/shape.js";
import { library } from "../library/index.js";
import { h, picture } from "../ui/dom.js";
import { type Drawing, drawingOf, type Scene } from "./scene.js";

const colors = {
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
  const { position, supposed = [], lent } = scene;
  const shape = shapeOf(position);
  const cells = shape.cells.map((index) => {
    const { 0: own, ...ofNotes } = position.colours?.[index] ?? {};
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
    colors,
    background: false,
    margin: 0,
    noteLayout: scene.gathersNotes && !scene.stage ? "centre" : "grid",
    highlight: highlight || undefined,
  });
  return picture(markup);
}

/** List items that explain the marks and links in a drawing. */
export function legend(drawing: Drawing): HTMLElement[] {
  return stageLegend(drawing, { colors }).map(({ name, svg }) =>
    h("li", {}, h("span", { class: "sample", "aria-hidden": "true" }, picture(svg)), name),
  );
}
