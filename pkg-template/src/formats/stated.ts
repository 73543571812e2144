// What the fields of a JSON object say about the rules of its puzzles.
import { RULE_FLAGS } from "../generated/rules.js";
import { RULE_FIELDS } from "../runtime/standard-rules.js";
import type { Rules } from "../types.js";
import { isEmpty, isObject, type JsonObject, quote, refuse } from "./items.js";
import { namesARule, soundRules } from "./module.js";

/** Rules as they were written, and the words that claim some. */
export interface Stated {
  fields: JsonObject;
  /** A size that stands beside the puzzle, and so may count something else. */
  size?: number;
  claims: Claim[];
  /** Whether the rules are ours in full, so that a title or a kind beside them only describes them. */
  isStored?: boolean;
  /** The rules that `fields` last gave. The puzzles of a list share them, since a copy can take 300 kB. */
  checked?: { rules?: Rules };
}

interface Claim {
  /** It quotes the field. */
  clause: string;
  words: string;
  /** Whether any word in it that we don't know is a rule. */
  isStrict: boolean;
}

const STRICT_KEYS = /^(variants?|variation|rules?|ruleset|constraints?|restrictions?)$/i;
const KIND_KEYS = /^(\w*_?type|kind|mode|category|tags)$/i;
const TITLE_KEYS = /^(title|name|label)$/i;
const SHORT_RULE_KEYS = /^(odds?|evens?|parity|x|is_?x)$/i;
/** The words of a claim that no rules meet. */
const UNKNOWN = "unknown";
const MOST_CLAIMS = 32;
const BOX_SIDE = /^(?:box|block)_?(?:(h|height|rows)|w|width|cols|columns)$/i;

const isRuleField = (key: string): boolean => (RULE_FIELDS as readonly string[]).includes(key);

/** Whether a field with this key may say something about the rules. */
export const isRuleKey = (key: string): boolean =>
  isRuleField(key) || key === "areas" || STRICT_KEYS.test(key) || KIND_KEYS.test(key) || BOX_SIDE.test(key);

const wordsOf = (text: string): string => text.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/_/g, " ");

/** Adds a field to `stated` if it states or claims rules. Says whether that is all there is to the field. */
export function state(stated: Stated, key: string, value: unknown): boolean {
  const side = BOX_SIDE.exec(key);
  if (key === "rules" && isObject(value) && RULE_FIELDS.some((field) => field in value)) {
    for (const [field, rule] of Object.entries(value)) if (!isEmpty(rule)) setRule(stated, field, rule);
    stated.isStored = "size" in value;
  } else if (key === "size") {
    if (typeof value === "number") stated.size = value;
  } else if (side) {
    setRule(stated, "box", Object.assign([], stated.fields.box, { [side[1] ? 0 : 1]: value }));
  } else if (key === "clues" && !(Array.isArray(value) && value.some(isObject))) {
    // Most programs mean the givens, or their number.
    return false;
  } else if (key === "areas" || isRuleField(key)) {
    if (!isEmpty(value)) setRule(stated, key === "areas" ? "cages" : key, value);
  } else {
    return !isEmpty(value) && claimBy(stated, key, value);
  }
  return true;
}

function setRule(stated: Stated, field: string, value: unknown): void {
  // Rules may be checked for each puzzle under them, so this keeps the time linear. The largest sound ones are shorter.
  if (isRuleField(field) && JSON.stringify(value).length < 100_000) {
    Object.assign(stated, { fields: { ...stated.fields, [field]: value }, checked: {} });
  } else addClaim(stated, field, value, UNKNOWN);
}

/** Adds the claim that a field's key or value makes, if any. Says whether that is all there is to the field. */
function claimBy(stated: Stated, key: string, value: unknown): boolean {
  const words = (): string => wordsOf(JSON.stringify(value).slice(0, 200));
  // Other programs keep their settings in an object called `rules`, which is searched like any other.
  if (STRICT_KEYS.test(key) && !(key === "rules" && isObject(value))) return addClaim(stated, key, value, words());
  if (KIND_KEYS.test(key) || TITLE_KEYS.test(key)) {
    // In a title, "killer" may only mean hard.
    const named = TITLE_KEYS.test(key) ? words().replace(/killer/gi, "") : words().replace(/^"x"$/i, "diagonal");
    if (!isObject(value)) addClaim(stated, key, value, named, false);
    return false;
  }
  if (!(SHORT_RULE_KEYS.test(key) ? typeof value !== "number" : key.length < 40 && namesARule(wordsOf(key))))
    return false;
  const isCollection = Array.isArray(value) && /^(killer|jigsaw)s?$/i.test(key) && value.every(isObject);
  return addClaim(stated, key, value, value === true || isCollection ? wordsOf(key) : UNKNOWN) && !isCollection;
}

function addClaim({ claims }: Stated, key: string, value: unknown, words: string, isStrict = true): true {
  const claim = { clause: unaccounted(key, value), words, isStrict };
  if (claims.length < MOST_CLAIMS) claims.push(claim);
  else claims[MOST_CLAIMS - 1] = { ...claim, words: UNKNOWN, isStrict: true };
  return true;
}

/** The first claim that `rules` don't meet, as a clause. */
export function unmetClaim({ claims, isStored }: Stated, rules: Partial<Rules> = {}): string | undefined {
  const met = [
    "sudoku|classic|standard|normal|regular|default|basic|plain|vanilla|traditional|none|is|has|use|rules apply|\\d+x\\d+",
    rules.cages && "killers?",
    rules.regions && "jigsaws?|irregular",
    rules.diagonals && "diagonals?|x",
    rules.windows && "windoku|hyper|windows",
    ...RULE_FLAGS.map((flag) => rules[flag] && wordsOf(flag)),
    ...new Set(rules.clues?.map(({ type }) => `${wordsOf(type)}s?`)),
  ];
  const isUnmet = ({ words, isStrict }: Claim): boolean => {
    const rest = words
      .replace(/(\d+x\d+)/g, " $1 ")
      .replace(new RegExp(`\\b(${met.filter(Boolean).join("|")})\\b`, "gi"), " ");
    return isStrict ? /[a-z\d]/i.test(rest) : !isStored && namesARule(rest);
  };
  return claims.find(isUnmet)?.clause;
}

export const unaccounted = (key: string, value: unknown): string =>
  `${key ? `${quote(key)}: ` : ""}${quote(value)} can't be accounted for`;

/** The rules of a puzzle of this size, which has `own` rules from its notation. */
export function rulesOf(stated: Stated, size: number, own: Rules | undefined, addUp: boolean): Rules | undefined {
  const { fields, checked = {} } = stated;
  if (Object.keys(fields).length === 0) return own;
  if (own) return joined(fields, size, own, addUp);
  if (checked.rules?.size !== size) checked.rules = joined(fields, size, undefined, addUp);
  return { ...checked.rules };
}

function joined(fields: JsonObject, size: number, own: Rules | undefined, addUp: boolean): Rules {
  const rules: JsonObject = { size, ...own, ...fields };
  if (rules.size !== size) refuse(`the grid has ${size} rows, which is not the size in its rules`);
  for (const flag of RULE_FLAGS) if (rules[flag] === 1) rules[flag] = true;
  if (fields.regions) Object.assign(rules, { box: undefined, regions: numbered(fields.regions, size) });
  for (const cage of Array.isArray(fields.cages) ? fields.cages.filter(isObject) : []) {
    const other = Object.keys(cage).find((key) => !/^(sum|cells|id|colou?r)$/.test(key) && !isEmpty(cage[key]));
    if (other !== undefined) refuse(`a cage's ${unaccounted(other, cage[other])}`);
  }
  return soundRules(rules, addUp);
}

/** Regions as one list of numbers from 0, whether they came in rows, from 1, or as letters. */
function numbered(regions: unknown, size: number): unknown {
  const spread = (row: unknown): unknown => (typeof row === "string" && row.length >= size ? [...row] : row);
  const labels = [spread(regions)].flat().flatMap(spread);
  if (labels.length !== size * size || labels.every((label) => typeof label === "number" && label < size))
    return labels;
  const distinct = [...new Set(labels)];
  if (distinct.length !== size) refuse(`the regions need one of ${size} labels for each cell, not ${quote(regions)}`);
  return labels.map((label) => distinct.indexOf(label));
}
