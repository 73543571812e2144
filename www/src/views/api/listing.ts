import { type Child, h } from "../../ui/dom.js";

const WIDEST_LINE = 64;
const TOKENS = /("(?:[^"\\]|\\.)*"|-?\b\d+(?:\.\d+)?\b|\b(?:true|false|import|from|const)\b)/;

/** A value as JavaScript source, with whatever fits kept on one line. */
export function source(value: unknown, indent = ""): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "undefined";
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const items = Object.entries(value).map(([key, item]) => `${isList ? "" : `${key}: `}${source(item, inner)}`);
  const line = isList ? `[${items.join(", ")}]` : `{ ${items.join(", ")} }`;
  if (line.length <= WIDEST_LINE) return line;
  const lines: string[] = [];
  for (const item of items) {
    const joined = `${lines.at(-1)}, ${item}`;
    if (isList && lines.length > 0 && joined.length <= WIDEST_LINE && !joined.includes("\n"))
      lines[lines.length - 1] = joined;
    else lines.push(item);
  }
  return `${isList ? "[" : "{"}\n${lines.map((text) => `${inner}${text},\n`).join("")}${indent}${isList ? "]" : "}"}`;
}

/** Coloured code that the keyboard can scroll. */
export function listing(label: string, code: string): HTMLElement {
  const pieces = code.split(TOKENS).map((text, place): Child => {
    const tone = text.startsWith('"') ? "green" : /^[-\d]/.test(text) ? "blue" : "violet";
    return place % 2 === 0 ? text : h("span", { "data-tone": tone }, text);
  });
  return h("pre", { tabindex: 0, role: "group", "aria-label": label }, h("code", {}, ...pieces));
}
