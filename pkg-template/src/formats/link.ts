// The demo's links, `#play?v=2&puzzle=PUZZLE&progress=PROGRESS`. docs/demo.md defines each version.
import { appendDigits } from "../runtime/exchange.js";
import { type Item, isRead, refuse, symbolOf } from "./items.js";
import { isSquare } from "./lists.js";
import { soundRules } from "./module.js";
import type { ParsedPosition } from "./types.js";

type Parameters = Map<string, string>;

const damaged = (): never => refuse("the demo's link is damaged or cut short");

/** `unpack` reads a packed position. */
export function readLink(link: string, line: number, unpack: (code: string) => Item[]): Item {
  const parameters: Parameters = new Map();
  for (const pair of link.split(/[?&](?:amp;)?/))
    parameters.set(pair.split("=", 1)[0], pair.slice(pair.indexOf("=") + 1));
  const version = parameters.get("v") ?? "2";
  if (!/^[123]$/.test(version))
    refuse("this seems to be a link from a later version of the demo, which is not supported");
  const packed = parameters.get("position");
  const [item] = packed === undefined ? [{ line, position: spelledOut(parameters) }] : unpack(packed);
  const progress = parameters.get("progress");
  if (isRead(item) && progress) (version === "1" ? playPairs : playChanges)(item.position, progress);
  return item;
}

function spelledOut(parameters: Parameters): ParsedPosition {
  const givens = (parameters.get("puzzle") ?? "").replace(/\./g, "0").toUpperCase();
  if (!isSquare(givens.length)) refuse(`a puzzle has 81 cells, not ${givens.length}`);
  const size = Number(parameters.get("size") ?? 9);
  if (size * size !== givens.length) damaged();
  digitsOf(givens, size, 0);
  const flag = (name: string): boolean | undefined =>
    parameters.has(name) ? parameters.get(name) === "1" || damaged() : undefined;
  const cage = (text: string): object => {
    const [sum, ...cells] = text.split("-").map((number) => Number(number || Number.NaN));
    return { sum, cells: cells.map((cell) => [Math.floor(cell / size), cell % size]) };
  };
  const stated = {
    size,
    box: parameters.get("box")?.split("x").map(Number),
    regions: parameters
      .get("regions")
      ?.split("")
      .map((region) => Number.parseInt(region, 36)),
    diagonals: flag("diagonals"),
    windows: flag("windows"),
    cages: parameters.get("cages")?.split(".").map(cage),
  };
  return { givens, values: givens, rules: soundRules(stated, false) };
}

const digitsOf = (text: string, size: number, least: number): number[] =>
  Array.from(text, (symbol) => Number.parseInt(symbol, 17)).map((digit) =>
    digit >= least && digit <= size ? digit : damaged(),
  );

/** Version 1: two characters in base 36 for each cell that is not a given. Below 512 they are notes, and above an entry. */
function playPairs(position: ParsedPosition, progress: string): void {
  const open = [...position.givens].flatMap((given, cell) => (given === "0" ? cell : []));
  if (progress.length !== 2 * open.length)
    refuse(`the link's progress has ${2 * open.length} characters, not ${progress.length}`);
  const changes = open.map((cell, index) => {
    const code = /^[\da-z]{2}$/i.test(progress.substr(2 * index, 2))
      ? Number.parseInt(progress.substr(2 * index, 2), 36)
      : 512;
    return code < 512 ? `${cell}-n${appendDigits([], code).join("")}` : `${cell}-${code - 512}`;
  });
  playChanges(position, changes.join("."));
}

/** `INDEX-[entry][n notes]` for each cell that is touched. Corner marks and colours are no part of a position. */
function playChanges(position: ParsedPosition, progress: string): void {
  const size = Math.sqrt(position.givens.length);
  const values = [...position.values];
  const notes = position.notes ?? values.map((): number[] => []);
  for (const change of progress.split(".").filter(Boolean)) {
    const [, cell, entry, noted = ""] =
      /^(\d+)-([1-9A-G]?)(?:n([\dA-G]*))?(?:[ck][\dA-G]*)*$/.exec(change) ?? damaged();
    if (position.givens[+cell] !== "0") damaged();
    values[+cell] = symbolOf(digitsOf(entry, size, 1)[0] ?? 0);
    notes[+cell] = entry ? [] : [...new Set(digitsOf(noted, size, 1))].sort((one, other) => one - other);
  }
  position.values = values.join("");
  if (notes.some((cell) => cell.length > 0)) position.notes = notes;
  else delete position.notes;
}
