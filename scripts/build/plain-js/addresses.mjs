// The index of a heap access. wasm2js writes `HEAP32[(p + (i << 2) | 0) + 8 >> 2]`, three bitwise operators, where
// `HEAP32[i + p$by2 + 2]` needs none once a variable holds `p >> 2`.
//
// Everything here rests on one assumption: that the access is in bounds, as it must be for WebAssembly not to trap.
import { copyName } from "./facts.mjs";
import { MEMORY_LIMIT } from "./runtime.mjs";
import { add, literal, multiply, UINT_MAX, value, within } from "./values.mjs";

/** @typedef {import("./values.mjs").Value} Value */
/** @typedef {import("./statements.mjs").Scope} Scope */

/** @type {(terms: Value[]) => Value} */
const sum = (terms) => (terms.length === 0 ? literal(0) : terms.reduce((total, term) => add(total, term)));

/**
 * The code for `address >> shift`.
 * @param {Scope} scope
 * @param {Value} address Right modulo 2^32.
 * @param {number} shift
 * @returns {string}
 */
export function heapIndex(scope, address, shift) {
  // Within these bounds, only one number is congruent to a valid address: the address itself.
  if (!within(address, MEMORY_LIMIT - UINT_MAX, UINT_MAX)) {
    const terms = (address.terms ?? [address]).map((term) =>
      term.multiple && term.multiple.by <= 256 ? multiply(term.multiple.of, literal(term.multiple.by)) : term,
    );
    return `${sum(terms).code} >> ${shift}`;
  }
  const terms = address.terms ?? [address];
  for (const { local, low, high } of terms) {
    if (local) scope.facts.narrow(local, high - address.high, MEMORY_LIMIT - (address.low - low));
  }
  if (shift === 0) return address.code;

  const size = 2 ** shift;
  const offset = terms.reduce((total, { constant = 0 }) => total + constant, 0);
  const variable = terms.filter(({ constant }) => constant === undefined);
  const scaled = variable.filter(
    (term) => term.multiple && term.multiple.by % size === 0 && within(term, -MEMORY_LIMIT, MEMORY_LIMIT),
  );
  const rest = variable.filter((term) => !scaled.includes(term));
  // Reading a variable commutes with any other term, so one of the two groups must do no more than that.
  const canReorder = rest.every(({ local }) => local) || scaled.every(({ multiple }) => multiple?.of.local);
  const pointer = rest.length === 1 ? rest[0].local : undefined;
  const gains = pointer || rest.length === 0 || scaled.some(({ multiple }) => multiple?.by === size);
  if (!gains || !canReorder || offset % size !== 0 || Math.abs(offset) > MEMORY_LIMIT || scaled.length > 2) {
    return `${address.code} >> ${shift}`;
  }
  const parts = scaled.flatMap(({ multiple }) => (multiple ? multiply(multiple.of, literal(multiple.by / size)) : []));
  if (rest.length > 0) parts.push(value(pointer ? shifted(scope, pointer, shift) : `(${sum(rest).code} >> ${shift})`));
  return sum([...parts, literal(offset / size)]).code;
}

/**
 * The code for `pointer >> shift`, from a variable where one already holds it.
 * @param {Scope} scope
 * @param {string} pointer
 * @param {number} shift
 * @returns {string}
 */
function shifted({ facts, loops, copyMakers, variables }, pointer, shift) {
  const [name, computed] = [copyName(pointer, shift), `(${pointer} >> ${shift})`];
  const makers = facts.copies.get(name);
  const loop = loops.find(({ assigned }) => !assigned.has(pointer));
  if (!makers && !loop) {
    // Whether the copy is worth keeping shows only later, so a marker stands for it until then.
    facts.copies.set(name, [copyMakers.length]);
    return `#${copyMakers.push(computed) - 1}#`;
  }
  variables.add(name);
  for (const maker of makers ?? []) copyMakers[maker] = `(${name} = ${computed})`;
  if (!makers) {
    loop?.preamble.add(`${name} = ${computed};`);
    facts.copies.set(name, []);
  }
  return name;
}
