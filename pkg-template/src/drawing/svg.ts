// Shapes as SVG. It has only `g`, `path` and `text`, with presentation attributes, which react-native-svg draws too.
import { tenths } from "./shapes.js";
import type { Picture, PictureOptions, Shape } from "./types.js";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** XML has no way to write most control characters or half a surrogate pair, so they become U+FFFD. */
function escaped(content: string): string {
  const isAllowed = (character: string) => character.length === 2 || /[\t\n\r -\ud7ff\ue000-\ufffd]/.test(character);
  return Array.from(content, (character) => ENTITIES[character] ?? (isAllowed(character) ? character : "\ufffd")).join(
    "",
  );
}

function attributes(values: Record<string, string | number | false | undefined>): string {
  const stated = Object.entries(values).filter(([, value]) => value !== undefined && value !== false);
  return stated.map(([name, value]) => ` ${name}="${escaped(`${value}`)}"`).join("");
}

function styleOf(shape: Shape): string {
  if (shape.kind === "text") {
    const { fill, opacity, size, bold, anchor } = shape;
    return attributes({
      fill,
      "fill-opacity": opacity,
      "font-size": size,
      "font-weight": bold && "bold",
      "text-anchor": anchor,
    });
  }
  return attributes({
    fill: shape.fill ?? "none",
    "fill-opacity": shape.fill && shape.opacity,
    stroke: shape.stroke,
    "stroke-opacity": shape.stroke && shape.opacity,
    "stroke-width": shape.strokeWidth,
    "stroke-dasharray": shape.dash?.join(" "),
    "stroke-linecap": shape.round && "round",
    "stroke-linejoin": shape.round && "round",
  });
}

function element(shape: Shape, style: string): string {
  if (shape.kind === "path") return `<path d="${shape.d}"${style}/>`;
  return `<text x="${shape.x}" y="${shape.y}"${style}>${escaped(shape.text)}</text>`;
}

/** One line of SVG. Neighbours with the same style share a group. */
export function writeSvg({ viewBox, shapes }: Picture, { title, width }: PictureOptions = {}): string {
  const runs: { style: string; members: Shape[] }[] = [];
  for (const shape of shapes) {
    const style = styleOf(shape);
    if (runs[runs.length - 1]?.style === style) runs[runs.length - 1].members.push(shape);
    else runs.push({ style, members: [shape] });
  }
  const body = runs.map(({ style, members }) =>
    members.length === 1
      ? element(members[0], style)
      : `<g${style}>${members.map((shape) => element(shape, "")).join("")}</g>`,
  );
  const root = attributes({
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: viewBox.join(" "),
    width,
    height: width && tenths((width * viewBox[3]) / viewBox[2]),
    role: "img",
    "aria-label": title?.replace(/\s+/g, " ").trim() || "Sudoku",
  });
  return `<svg${root}><g font-family="Helvetica, Arial, sans-serif">${body.join("")}</g></svg>`;
}
