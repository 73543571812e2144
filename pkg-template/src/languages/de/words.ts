// The German nouns, lists and phrases that the sentences of every area share.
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

export const und = (items: Items): string => list(items, ", ", " und ");
export const oder = (items: Items): string => list(items, ", ", " oder ");
export const clauses = (items: string[]): string => list(items, ", ", ", und ");
export const number = (count: number): string =>
  ["keine", "eine", "zwei", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun"][count] ?? `${count}`;

/** Each kind's singular, plural, dative plural, and whether it is feminine. */
export const NOUNS: Record<UnitKind, [one: string, several: string, inSeveral: string, isFeminine: boolean]> = {
  row: ["Zeile", "Zeilen", "Zeilen", true],
  column: ["Spalte", "Spalten", "Spalten", true],
  box: ["Block", "Blöcke", "Blöcken", false],
  region: ["Region", "Regionen", "Regionen", true],
  diagonal: ["Diagonale", "Diagonalen", "Diagonalen", true],
  window: ["Fenster", "Fenster", "Fenstern", false],
  cage: ["Käfig", "Käfige", "Käfigen", false],
};
export const noun = (kind: UnitKind): string => NOUNS[kind][0];
export const nouns = (kind: UnitKind): string => NOUNS[kind][1];
export const nounsDative = (kind: UnitKind): string => NOUNS[kind][2];
/** The noun in the dative, after an article or determiner in its feminine or other form. */
export const dative = (kind: UnitKind, feminine: string, other: string): string =>
  `${NOUNS[kind][3] ? feminine : other} ${noun(kind)}`;
export const inOne = (kinds: UnitKind[]): string => `in ${oder(kinds.map((kind) => dative(kind, "einer", "einem")))}`;

/** A numbered unit takes no article. A diagonal and a cage take those that the case needs. */
export function declined(
  { kind, index, label, sum }: Unit,
  bare: string,
  diagonal: string,
  ending: string,
  cage: string,
): string {
  if (kind === "diagonal") return `${bare}${diagonal} ${index === 0 ? "fallende" : "steigende"}${ending} Diagonale`;
  return kind === "cage" ? `${cage} ${sum}er-Käfig bei ${label}` : `${bare}${noun(kind)} ${label}`;
}
export const name = (unit: Unit): string => declined(unit, "", "die", "", "der");
export const object = (unit: Unit): string => declined(unit, "", "die", "", "den");
export const inUnit = (unit: Unit): string => declined(unit, "in ", "der", "n", "im");
export const ofUnit = (unit: Unit): string => declined(unit, "von ", "der", "n", "vom");

export const labels = (units: Unit[]): string => und(units.map(({ label }) => label));
export const inUnits = (units: Unit[]): string =>
  isRun(units) ? `in den ${nounsDative(units[0].kind)} ${labels(units)}` : und(units.map(inUnit));

export const aus = (changes: Notes[]): string =>
  changes.map(({ cells, digits }) => `${und(digits)} aus ${und(cells)}`).join("; ");
export const digitIn = ({ cells, digit }: Note): string => `${digit} in ${oder(cells)}`;
/** A main clause, and the same with its verb last. */
export const holds = ({ cells, digit }: Note): string => `${oder(cells)} ist ${digit}`;
export const thatHolds = ({ cells, digit }: Note): string => `${oder(cells)} eine ${digit} ist`;
export const thatLacks = ({ cells, digit }: Note): string =>
  cells.length === 1 ? `${cells[0]} keine ${digit} ist` : `in ${oder(cells)} keine ${digit} steht`;
/** These follow "dann" or "also", so the verb comes first. */
export const thenHolds = ({ cells, digit }: Note): string => `ist ${oder(cells)} eine ${digit}`;
export const strongLink = ({ cells, digit, units: [unit] }: LinkedNote): string =>
  unit ? `muss die ${digit} ${inUnit(unit)} nach ${oder(cells)}` : `bleibt dort nur die ${digit}`;
export const see = (cells: string[]): string => `${und(cells)} ${plural(cells, "sieht", "sehen")}`;
export const can = (cells: Items): string => plural(cells, "kann", "können");
export const fishNeeds = (digit: number, lines: Unit[], [{ kind }]: Unit[]): string =>
  `diese ${number(lines.length)} ${nouns(lines[0].kind)} ${number(lines.length)}mal die ${digit}, je einmal in jeder dieser ${nouns(kind)}. Für die anderen Zellen dort bleibt keine übrig.`;
export const sumFails = (cage: Unit): string => `kommt ${name(cage)} nicht auf seine Summe`;
export const spelt = (ways: number[][]): string => oder(ways.map((digits) => digits.join("+")));
export const times = (count: number): string =>
  count === 1 ? "einmal" : count < 10 ? `${number(count)}mal` : `${count}-mal`;
export const run = (lines: Unit[]): string => `${(lines.length === 1 ? noun : nouns)(lines[0].kind)} ${labels(lines)}`;
export const pairList = (pairs: NotesInUnit[]): string =>
  und(pairs.map(({ unit, cells }) => `${inUnit(unit)} (${cells.join(", ")})`));

export const SET_NAMES = ["Paar", "Tripel", "Quadrupel", "Quintupel", "Sextupel", "Septupel", "Oktupel"];
