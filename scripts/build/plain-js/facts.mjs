// What is known about a function's variables at one point in it.
import { INT_MAX, INT_MIN } from "./values.mjs";

/** @typedef {import("./values.mjs").Value} Value */
/** @typedef {{ low: number, high: number }} Bounds */

/** @type {Record<string, string>} */
const NEGATED = { "<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "==" };
/** @type {Record<string, string>} */
const MIRRORED = { "<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!=" };

export class Facts {
  /**
   * A variable that is absent may hold any 32-bit signed integer.
   * @type {Map<string, Bounds>}
   */
  bounds = new Map();
  /**
   * The variables that every path here has assigned.
   * @type {Set<string>}
   */
  assigned = new Set();
  /**
   * The shifted copies of pointers that are up to date (see addresses.mjs), each with the places that made it.
   * @type {Map<string, number[]>}
   */
  copies = new Map();
  reachable = true;

  static unreachable() {
    return Object.assign(new Facts(), { reachable: false });
  }

  /**
   * What holds where several paths meet.
   * @param {Facts[]} paths
   * @returns {Facts}
   */
  static meet(paths) {
    const [first, ...others] = paths.filter((path) => path.reachable);
    if (!first) return Facts.unreachable();
    const met = first.clone();
    for (const other of others) {
      for (const [name, { low, high }] of met.bounds) {
        const theirs = other.boundsOf(name);
        met.bounds.set(name, { low: Math.min(low, theirs.low), high: Math.max(high, theirs.high) });
      }
      for (const name of met.assigned) if (!other.assigned.has(name)) met.assigned.delete(name);
      for (const [name, makers] of met.copies) {
        const theirs = other.copies.get(name);
        if (!theirs) met.copies.delete(name);
        else if (theirs !== makers) met.copies.set(name, [...new Set([...makers, ...theirs])]);
      }
    }
    return met;
  }

  /** @returns {Facts} */
  clone() {
    const { bounds, assigned, copies, reachable } = this;
    return Object.assign(new Facts(), {
      bounds: new Map(bounds),
      assigned: new Set(assigned),
      copies: new Map(copies),
      reachable,
    });
  }

  /**
   * @param {string} name
   * @returns {Bounds}
   */
  boundsOf(name) {
    return this.bounds.get(name) ?? { low: INT_MIN, high: INT_MAX };
  }

  /** @param {string} name A variable that has changed, or may have. */
  forget(name) {
    this.bounds.delete(name);
    for (const shift of [1, 2, 3]) this.copies.delete(copyName(name, shift));
  }

  /**
   * @param {string} name
   * @param {number} low
   * @param {number} high
   */
  narrow(name, low, high) {
    const known = this.boundsOf(name);
    const narrowed = { low: Math.max(known.low, low), high: Math.min(known.high, high) };
    // Bounds that contradict each other mean code that never runs, which is best left as it is.
    if (narrowed.low <= narrowed.high) this.bounds.set(name, narrowed);
  }

  /**
   * These facts, and what follows from a condition's being true or false.
   * @param {Value} condition
   * @param {boolean} truth
   * @returns {Facts}
   */
  assuming({ comparison }, truth) {
    const facts = this.clone();
    if (comparison) {
      const operator = truth ? comparison.operator : NEGATED[comparison.operator];
      facts.#compare(comparison.left, operator, comparison.right);
      facts.#compare(comparison.right, MIRRORED[operator], comparison.left);
    }
    return facts;
  }

  /**
   * @param {Value} subject
   * @param {string} operator
   * @param {Value} other
   */
  #compare({ local, unsignedLocal }, operator, other) {
    if (operator === "!=") return;
    const gap = operator.length === 1 ? 1 : 0;
    const low = operator[0] === "<" ? -Infinity : other.low + gap;
    const high = operator[0] === ">" ? Infinity : other.high - gap;
    if (local) this.narrow(local, low, high);
    if (unsignedLocal && high <= INT_MAX) this.narrow(unsignedLocal, Math.max(low, 0), high);
  }
}

/**
 * The variable that holds `pointer >> shift`.
 * @param {string} pointer
 * @param {number} shift
 */
export const copyName = (pointer, shift) => `${pointer}$by${shift}`;
