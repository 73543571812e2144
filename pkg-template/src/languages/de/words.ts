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
  disjoint: ["Positionsgruppe", "Positionsgruppen", "Positionsgruppen", true],
  clue: ["Markierung", "Markierungen", "Markierungen", true],
};
export const noun = (kind: UnitKind): string => NOUNS[kind][0];
export const nouns = (kind: UnitKind): string => NOUNS[kind][1];
export const nounsDative = (kind: UnitKind): string => NOUNS[kind][2];
/** The noun in the dative, after an article or determiner in its feminine or other form. */
export const dative = (kind: UnitKind, feminine: string, other: string): string =>
  `${NOUNS[kind][3] ? feminine : other} ${noun(kind)}`;
export const inOne = (kinds: UnitKind[]): string => `in ${oder(kinds.map((kind) => dative(kind, "einer", "einem")))}`;

/** For one case: the words before a masculine, a feminine and a neuter noun, and their adjectives' endings. */
type Case = Record<"m" | "f" | "n", [article: string, ending: string]>;

/** A numbered unit takes no article, only what is `bare`. In a clue's name, ~ stands for an adjective's ending. */
const declined =
  (bare: string, words: Case) =>
  ({ kind, index, label, sum, called }: Unit): string => {
    const [article, ending] = words[called?.gender ?? (kind === "cage" ? "m" : "f")];
    if (called) return `${article} ${called.phrase.replace("~", ending)}`;
    if (kind === "diagonal") return `${article} ${index === 0 ? "fallend" : "steigend"}${ending} Diagonale`;
    return kind === "cage" ? `${article} ${sum}er-Käfig bei ${label}` : `${bare}${noun(kind)} ${label}`;
  };
export const name = /* @__PURE__ */ declined("", { m: ["der", "e"], f: ["die", "e"], n: ["das", "e"] });
export const object = /* @__PURE__ */ declined("", { m: ["den", "en"], f: ["die", "e"], n: ["das", "e"] });
export const inUnit = /* @__PURE__ */ declined("in ", { m: ["im", "en"], f: ["in der", "en"], n: ["im", "en"] });
export const ofUnit = /* @__PURE__ */ declined("von ", { m: ["vom", "en"], f: ["von der", "en"], n: ["vom", "en"] });
export const inSame = ({ kind, called }: Unit): string =>
  called
    ? `${called.gender === "f" ? "in derselben" : "im selben"} ${called.noun}`
    : dative(kind, "in derselben", "im selben");
/** A cage or a clue as the subject of a sentence. */
export const ruling = (rule: Unit): string => (rule.kind === "cage" ? `die Summe ${inUnit(rule)}` : name(rule));
/** "in Zeile 1 ", or nothing for peers that share no group. */
export const within = (units: Unit[]): string => (units.length > 0 ? `${inUnits(units)} ` : "");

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
export const ruleFails = (rule: Unit): string =>
  rule.kind === "cage" ? `kommt ${name(rule)} nicht auf seine Summe` : `ist ${name(rule)} verletzt`;
export const spelt = (ways: number[][]): string => oder(ways.map((digits) => digits.join("+")));
export const times = (count: number): string =>
  count === 1 ? "einmal" : count < 10 ? `${number(count)}mal` : `${count}-mal`;
export const run = (lines: Unit[]): string => `${(lines.length === 1 ? noun : nouns)(lines[0].kind)} ${labels(lines)}`;
export const pairList = (pairs: NotesInUnit[]): string =>
  und(pairs.map(({ unit, cells }) => `${inUnit(unit)} (${cells.join(", ")})`));

export const SET_NAMES = ["Paar", "Tripel", "Quadrupel", "Quintupel", "Sextupel", "Septupel", "Oktupel"];
