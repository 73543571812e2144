// Shapes as SVG. It has only `g`, `path` and `text`, with presentation attributes, which react-native-svg draws too.
import { tenths } from "./shapes.js";
import type { Picture, PictureOptions, Shape } from "./types.js";

/** What {@link writeSvg} needs of a picture. */
export type Drawing = Pick<Picture, "viewBox" | "shapes">;

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
/** Characters that a screen reader says in the same way, and that an attribute can hold with no entity. */
const SPOKEN_ALIKE: Record<string, string> = { "&": "＆", "<": "＜", ">": "＞", '"': "”", "\\": "＼" };
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** XML has no way to write most control characters or half a surrogate pair, so they become U+FFFD. */
const legal = (content: string): string => content.replace(NOT_XML, "\ufffd");

const escaped = (value: string): string => legal(value).replace(/[&<>"]/g, (character) => ENTITIES[character]);

/**
 * react-native-svg draws an entity as it is written, but it reads CDATA. A new section starts after each `<` and `]`,
 * so that the markup holds no tag and no end of a section that came from the text.
 */
function asText(content: string): string {
  if (!/[<&\]]/.test(content)) return legal(content);
  return `<![CDATA[${legal(content).replace(/[<\]](?!$)/g, "$&]]><![CDATA[")}]]>`;
}

/** react-native-svg drops `aria-label`, but passes this on. It would make a number of a name that looks like one. */
function nativeLabel(name: string): string {
  const spoken = name.replace(/[&<>"\\]/g, (character) => SPOKEN_ALIKE[character]);
  return Number.isNaN(Number(spoken)) ? spoken : `Sudoku ${spoken}`;
}

function attribute(name: string, value: string | number | false | undefined): string {
  if (value === undefined || value === false) return "";
  return ` ${name}="${typeof value === "string" ? escaped(value) : value}"`;
}

function styleOf(shape: Shape): string {
  if (shape.kind === "text") {
    return (
      attribute("fill", shape.fill) +
      attribute("fill-opacity", shape.opacity) +
      attribute("font-size", shape.size) +
      attribute("font-weight", shape.bold && "bold") +
      attribute("text-anchor", shape.anchor)
    );
  }
  return (
    attribute("fill", shape.fill ?? "none") +
    attribute("fill-opacity", shape.fill && shape.opacity) +
    attribute("stroke", shape.stroke) +
    attribute("stroke-opacity", shape.stroke && shape.opacity) +
    attribute("stroke-width", shape.strokeWidth) +
    attribute("stroke-dasharray", shape.dash?.join(" ")) +
    attribute("stroke-linecap", shape.round && "round") +
    attribute("stroke-linejoin", shape.round && "round")
  );
}

function element(shape: Shape, style: string): string {
  if (shape.kind === "path") return `<path d="${shape.d}"${style}/>`;
  return `<text x="${shape.x}" y="${shape.y}"${style}>${asText(shape.text)}</text>`;
}

/** One line of SVG. Neighbours with the same style share a group. */
export function writeSvg({ viewBox, shapes }: Drawing, { title, width }: PictureOptions = {}): string {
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
  const name = title?.replace(/\s+/g, " ").trim() || "Sudoku";
  const root =
    attribute("xmlns", "http://www.w3.org/2000/svg") +
    attribute("viewBox", viewBox.join(" ")) +
    attribute("width", width) +
    attribute("height", width && tenths((width * viewBox[3]) / viewBox[2])) +
    attribute("role", "img") +
    attribute("aria-label", name) +
    attribute("accessibilityLabel", nativeLabel(name));
  return `<svg${root}><g font-family="Helvetica, Arial, sans-serif">${body.join("")}</g></svg>`;
}
