// The Spanish nouns, lists and phrases that the sentences of every area share.
import {
  type Items,
  isRun,
  type LinkedNote,
  list,
  type Note,
  type Notes,
  type NotesInUnit,
  plural,
  type Unit,
  type UnitKind,
} from "../../explain/terms.js";

export const lastOf = (items: Items): string => `${items[items.length - 1]}`;
/** "Y" becomes "e" before the sound of i, and "o" becomes "u" before that of o: ocho, once, or column O. */
export const y = (items: Items): string => list(items, ", ", /^I/.test(lastOf(items)) ? " e " : " y ");
export const o = (items: Items): string => list(items, ", ", /^(8\b|11\b|O)/.test(lastOf(items)) ? " u " : " o ");
export const ni = (items: Items): string => list(items, ", ", " ni ");
export const clauses = (items: string[]): string => list(items, ", ", ", y ");
/** For feminine nouns. */
export const number = (count: number): string =>
  ["ninguna", "una", "dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve"][count] ?? `${count}`;

/** All are feminine. */
export const NOUNS: Record<UnitKind, [one: string, several: string]> = {
  row: ["fila", "filas"],
  column: ["columna", "columnas"],
  box: ["caja", "cajas"],
  region: ["región", "regiones"],
  diagonal: ["diagonal", "diagonales"],
  window: ["ventana", "ventanas"],
  cage: ["jaula", "jaulas"],
  disjoint: ["zona disjunta", "zonas disjuntas"],
  clue: ["pista", "pistas"],
};
export const noun = (kind: UnitKind): string => NOUNS[kind][0];
export const nouns = (kind: UnitKind): string => NOUNS[kind][1];

export function name({ kind, index, label, sum, called }: Unit): string {
  if (called) return `${called.gender === "m" ? "el" : "la"} ${called.phrase}`;
  if (kind === "diagonal") return `la diagonal ${index === 0 ? "descendente" : "ascendente"}`;
  return kind === "cage" ? `la jaula de ${sum} en ${label}` : `la ${noun(kind)} ${label}`;
}

/** "de la fila 3", or "del termómetro". */
export const ofName = (unit: Unit): string => `de ${name(unit)}`.replace(/^de el/, "del");
export const nounOf = ({ kind, called }: Unit): string => called?.noun ?? noun(kind);
/** A cage or a clue as the subject of a sentence. */
export const ruling = (rule: Unit): string => (rule.kind === "cage" ? `la suma de ${name(rule)}` : name(rule));
/** " en la fila 1", or nothing for peers that share no group. */
export const within = (units: Unit[]): string => (units.length > 0 ? ` en ${names(units)}` : "");

export function names(units: Unit[]): string {
  const [{ kind }] = units;
  return isRun(units) ? `las ${nouns(kind)} ${y(units.map(({ label }) => label))}` : y(units.map(name));
}

export const the = (digits: Items): string => y(digits.map((digit) => `el ${digit}`));
export const de = (changes: Notes[]): string =>
  changes.map(({ cells, digits }) => `${the(digits)} de ${y(cells)}`).join("; ");
export const digitIn = ({ cells, digit }: Note): string => `${digit} en ${o(cells)}`;
export const holds = ({ cells, digit }: Note): string => `${o(cells)} es ${digit}`;
export const lacks = ({ cells, digit }: Note): string =>
  cells.length === 1 ? `${cells[0]} no es ${digit}` : `no hay ningún ${digit} en ${ni(cells)}`;
export const see = (cells: string[]): string => `${y(cells)} ${plural(cells, "ve", "ven")}`;
export const can = (cells: Items): string => plural(cells, "puede", "pueden");
export const strongLink = ({ cells, digit, units: [unit] }: LinkedNote): string =>
  unit ? `el ${digit} de ${name(unit)} tiene que ir en ${o(cells)}` : `solo le queda el ${digit}`;
export const fishNeeds = (digit: number, lines: Unit[], [{ kind }]: Unit[]): string =>
  `estas ${number(lines.length)} ${nouns(lines[0].kind)} necesitan ${number(lines.length)} veces el ${digit}, una en cada una de esas ${nouns(kind)}, y no queda ninguno para sus demás casillas.`;
export const ruleFails = (rule: Unit): string =>
  `${name(rule)} ${rule.kind === "cage" ? "no puede dar su suma" : "no se cumple"}`;
export const spelt = (ways: number[][]): string => o(ways.map((digits) => digits.join("+")));
export const pairList = (pairs: NotesInUnit[]): string =>
  y(pairs.map(({ unit, cells }) => `${name(unit)} (${cells.join(", ")})`));

export const SET_NAMES = ["par", "trío", "cuarteto", "quinteto", "sexteto", "septeto", "octeto"];
