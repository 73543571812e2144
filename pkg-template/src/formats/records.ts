// Accounts for all that a bracketed value holds. The module reads its strings and grids.
import { parseJson, type Value } from "./brackets.js";
import { isFpuzzles, readFpuzzles } from "./fpuzzles/read.js";
import { attempt, type Code, fault, type Item, isObject, isRead, type JsonObject, type Read, refuse } from "./items.js";
import { type Field, GRID_KEYS, PUZZLE_KEYS, roleOf, SKIPPED_KEYS, sortFields } from "./keys.js";
import { readLink } from "./link.js";
import { hasCellObjects, isDamagedGrid, listsCells, partOf } from "./lists.js";
import { unpackJson } from "./packing.js";
import { type Part, Scanner } from "./scanner.js";
import { rulesOf, type Stated, state, unaccounted, unmetClaim } from "./stated.js";

/** What a value holds. A leftover is a clause about something in it that may be part of a puzzle outside it. */
export interface Outcome {
  items: Item[];
  leftover?: string;
}

const NO_RULES: Stated = { fields: {}, claims: [] };

export class Records {
  private scanner = new Scanner();
  private lines: Value["lines"];
  /** A link of the demo's may hold an editor's draft, whose sums need not add up. */
  private addUp = true;

  read({ data, line, lines }: Value, key: string): Outcome {
    this.lines = lines;
    // A lone value has the name of its variable.
    return Array.isArray(data) && key && roleOf(key) === "unnamed" && !GRID_KEYS.test(key) && !data.some(isObject)
      ? this.readObject({ [key]: data }, line, NO_RULES, true)
      : this.readAny(data, key, line, NO_RULES);
  }

  /** `found`, with each code replaced by what it holds. */
  resolved(found: (Item | Code)[]): Item[] {
    if (!found.some((item) => "text" in item)) return found as Item[];
    return found.flatMap((item) => ("text" in item ? attempt(item.line, () => this.readCode(item)) : item));
  }

  close(): void {
    this.scanner.close();
  }

  private readCode({ line, text }: Code): Item[] {
    const unpacked = (code: string): Item[] => {
      const { items, leftover } = this.readAny(unpackJson(code), "", line, NO_RULES);
      return items.length > 0 ? items : refuse(leftover ?? "the packed JSON holds no puzzle");
    };
    if (text[0] !== "#") return unpacked(text);
    this.addUp = false;
    try {
      return [readLink(text, line, unpacked)];
    } finally {
      this.addUp = true;
    }
  }

  private readAny(value: unknown, key: string, line: number, stated: Stated): Outcome {
    if (isObject(value)) return this.readObject(value, line, stated);
    return Array.isArray(value) ? this.readList(value, key, line, stated) : { items: [] };
  }

  private readList(list: unknown[], key: string, line: number, stated: Stated): Outcome {
    if (isDamagedGrid(list)) return { items: [fault(line, "the list is neither 9 rows of 9 cells nor 81 cells")] };
    const members =
      listsCells(list) && !list.some((member) => partOf(member, line, "unnamed")?.text.includes(",")) ? [] : list;
    const [items, parts]: [Item[], Part[]] = [[], []];
    let ofRecord: string | undefined;
    let unread = 0;
    let leftover = members === list || list.length === 0 ? undefined : unaccounted(key, list);
    const flush = (): void => append(items, this.readParts(parts.splice(0), stated));
    for (const [index, written] of members.entries()) {
      const [member, at] = [unquoted(written), this.lines?.get(list)?.[index] ?? line];
      const part = partOf(member, at, "unnamed");
      if (part) parts.push(part);
      if (part || typeof member !== "object" || member === null) continue;
      flush();
      const inner = this.readAny(member, key, at, stated);
      append(items, inner.items);
      // A record is a puzzle of its own, but a bare list may belong to its neighbours.
      if (inner.leftover && isObject(member)) {
        items.push(fault(at, inner.leftover));
        ofRecord ??= inner.leftover;
        unread++;
      } else leftover ??= inner.leftover;
    }
    flush();
    if (items.some(isRead)) return { items: leftover ? spoiled(items, leftover) : items };
    if (
      hasCellObjects(list) &&
      !list.flat().some((record) => Object.keys(record as object).some((name) => PUZZLE_KEYS.test(name)))
    ) {
      return { items: [], leftover: "a game with an object for each cell, as GNOME Sudoku saves it, can't be read" };
    }
    return unread === items.length ? { items: [], leftover: leftover ?? ofRecord } : { items, leftover };
  }

  private readObject(record: JsonObject, line: number, outer: Stated, isVariable = false): Outcome {
    if (isFpuzzles(record)) return { items: [attempt(line, () => ({ line, position: readFpuzzles(record) }))] };
    const stated: Stated = { ...outer, claims: [...outer.claims] };
    const fields = Object.keys(record)
      .map((key, index) => ({ key, value: unquoted(record[key]), line: this.lines?.get(record)?.[index] ?? line }))
      .filter(({ key, value }) => !SKIPPED_KEYS.test(key) && !state(stated, key, value));
    const { parts, others, isLoose } = sortFields(fields);
    const own = this.readParts(parts, stated).map((item) => (isLoose ? { ...item, isLoose } : item));
    const outcomes = others.map((field) => this.readField(field, stated));
    const inner = outcomes.map(({ items }) => items).filter((items) => items.length > 0);
    const leftover = outcomes.find(({ leftover }) => leftover)?.leftover ?? strayPart(own, inner);

    const isOwn = (key: string): boolean => stated.fields[key] !== outer.fields[key];
    let items = inner.length > 0 ? [own, ...inner].flat() : own;
    if (items.length === 0 && isOwn("cages") && !isVariable) items = [this.killer(stated, line)];
    const isRecord = own.length > 0 && parts.some(({ role }) => role === "givens" || role === "progress");
    if (isRecord && items.length > 1) items = onePuzzle(items);
    if (items.length > 0) return { items: leftover ? spoiled(items, leftover) : items };

    // With no puzzle here, its rules may be meant for one outside.
    const rule = Object.keys(stated.fields).find((key) => isOwn(key) && key !== "size" && key !== "box");
    const claims = stated.claims.slice(outer.claims.length).filter(({ isStrict }) => isStrict);
    return {
      items,
      leftover: leftover ?? (rule ? unaccounted(rule, stated.fields[rule]) : unmetClaim({ ...stated, claims })),
    };
  }

  private readField({ key, value, line }: Field, stated: Stated): Outcome {
    const outcome = this.readAny(value, key, line, stated);
    const isOfCells =
      Array.isArray(value) && (key === "cells" || roleOf(key) === "notes") && typeof value[0] !== "string";
    return isOfCells && outcome.items.length === 0
      ? { leftover: outcome.leftover ?? unaccounted(key, value), items: [] }
      : outcome;
  }

  /** Cages alone are a killer with no givens. */
  private killer(stated: Stated, line: number): Item {
    const cages = [stated.fields.cages].flat().filter(isObject);
    const covered = Math.sqrt(cages.flatMap(({ cells }) => cells).length);
    const size = stated.fields.size ?? stated.size ?? (Number.isInteger(covered) && covered >= 4 ? covered : 9);
    const givens = "0".repeat(typeof size === "number" && size >= 4 && size <= 16 ? Math.floor(size) ** 2 : 81);
    return this.withRules({ line, position: { givens, values: givens }, isLoose: true }, stated);
  }

  private readParts(parts: Part[], stated: Stated): Item[] {
    if (parts.length === 0) return [];
    const cells = Number(stated.fields.size ?? stated.size) ** 2;
    for (const part of parts) {
      // Beside a stored position, a link only says where it came from.
      const isSource = stated.isStored && part.role === "beside" && /^https?:/.test(part.text);
      if (isSource || (part.text.length < 16 && part.role !== "givens")) continue;
      this.scanner.readPart(part.text.length === cells ? { ...part, isDrawn: true } : part);
    }
    return this.resolved(this.scanner.take("finish")).map((item) =>
      isRead(item) ? this.withRules(item, stated) : item,
    );
  }

  private withRules(read: Read, stated: Stated): Item {
    return attempt(read.line, () => {
      const { position } = read;
      const rules = rulesOf(stated, Math.sqrt(position.givens.length), position.rules, this.addUp);
      const claim = stated.claims.length > 0 && unmetClaim(stated, rules);
      if (claim) return spoiled([read], claim)[0];
      if (rules) position.rules = rules;
      return read;
    });
  }
}

function append(items: Item[], more: Item[]): void {
  for (const item of more) items.push(item);
}

/** A string that holds JSON stands for that. */
const unquoted = (value: unknown): unknown =>
  (typeof value === "string" && /^\s*(\{\s*"|\[\s*[[{])/.test(value) && parseJson(value, 0)?.data) || value;

const spoiled = (items: Item[], leftover: string): Item[] =>
  items.map((item) => (isRead(item) ? fault(item.line, `the puzzle is left out, since ${leftover}`) : item));

/** A record may give its puzzle several times, as in a link and in a stored position. The fullest counts. */
function onePuzzle(items: Item[]): Item[] {
  const reads = items.filter(isRead);
  if (reads.length < items.length) return items.filter((item) => !isRead(item)).slice(0, 1);
  const [{ line, position }] = reads;
  if (reads.some((read) => read.position.givens !== position.givens))
    return spoiled([reads[0]], "another grid in its record can't be accounted for");
  const [fullest] = reads.map((read) => read.position).sort((one, other) => weight(other) - weight(one));
  return [{ line, position: fullest }];
}

const weight = (position: Read["position"]): number =>
  JSON.stringify(position).length + +(position.values !== position.givens);

/** Why some fields of an object may be parts of the puzzles in its others. Many fields with items are a collection. */
function strayPart(own: Item[], inner: Item[][]): string | undefined {
  const [failed] =
    [own, ...(inner.length > 2 ? [] : inner)].find((items) => items.length > 0 && !items.some(isRead)) ?? [];
  if (failed && !isRead(failed)) return failed.clause;
  const reads = inner.length > 1 ? inner.flat().filter(isRead) : [];
  const isMixed = reads.some(({ isLoose }) => isLoose) && reads.some(({ isLoose }) => !isLoose);
  return isMixed ? "cages or games in progress stand apart from the puzzles that they belong to" : undefined;
}
