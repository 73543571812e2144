// Rewrites the expressions that wasm2js emits, in the order in which they run.
import { heapIndex } from "./addresses.mjs";
import { Facts } from "./facts.mjs";
import { MEMORY_LIMIT } from "./runtime.mjs";
import {
  add,
  asTest,
  bitwise,
  divide,
  INT_MAX,
  INT_MIN,
  literal,
  multiply,
  signed,
  subtract,
  truth,
  UINT_MAX,
  unknown,
  unsigned,
  value,
  within,
} from "./values.mjs";

/** @typedef {import("./values.mjs").Value} Value */
/** @typedef {import("./statements.mjs").Scope} Scope */
/** @typedef {any} Node A node of Babel's syntax tree. */

/** LLVM makes the stack pointer the first global. */
const STACK_POINTER = "global$0";

/** @type {Record<string, [shift: number, low: number, high: number]>} */
const HEAPS = {
  HEAP8: [0, -128, 127],
  HEAPU8: [0, 0, 255],
  HEAP16: [1, -32768, 32767],
  HEAPU16: [1, 0, 65535],
  HEAP32: [2, INT_MIN, INT_MAX],
  HEAPU32: [2, 0, UINT_MAX],
  HEAPF32: [2, -Infinity, Infinity],
  HEAPF64: [3, -Infinity, Infinity],
};

/** @type {(node: Node) => boolean} */
const isCoercion = ({ operator, right }) => (operator === "|" || operator === ">>>") && right.value === 0;

/**
 * Every integer that is stored, passed or returned is signed, so that what reads it may rely on that.
 * @type {(scope: Scope, node: Node) => Value}
 */
export function stored(scope, node) {
  const result = exact(scope, node);
  return Number.isFinite(result.low) ? signed(result) : result;
}

/**
 * An expression with the same value as `node`.
 * @param {Scope} scope
 * @param {Node} node
 * @returns {Value}
 */
export function exact(scope, node) {
  switch (node.type) {
    case "NumericLiteral":
      return node.value === (node.value | 0) ? literal(node.value) : unknown(node.extra.raw);
    case "Identifier":
      return read(scope, node.name);
    case "UnaryExpression":
      return unary(scope, node);
    case "BinaryExpression":
      return binary(scope, node);
    case "MemberExpression":
      return member(scope, node);
    case "AssignmentExpression":
      return assignment(scope, node);
    case "CallExpression":
      return call(scope, node);
    case "ConditionalExpression": {
      const test = exact(scope, node.test);
      const before = scope.facts;
      const [yes, no] = [node.consequent, node.alternate].map((arm) => {
        scope.facts = before.assuming(test, arm === node.consequent);
        return { ...exact(scope, arm), facts: scope.facts };
      });
      scope.facts = Facts.meet([yes.facts, no.facts]);
      return value(
        `(${asTest(test)} ? ${yes.code} : ${no.code})`,
        Math.min(yes.low, no.low),
        Math.max(yes.high, no.high),
      );
    }
    case "SequenceExpression": {
      const parts = node.expressions.map((/** @type {Node} */ part) => exact(scope, part));
      return value(
        `(${parts.map((/** @type {Value} */ { code }) => code).join(", ")})`,
        parts.at(-1).low,
        parts.at(-1).high,
      );
    }
    default:
      throw new Error(`wasm2js's output has changed shape: it holds a ${node.type}`);
  }
}

/**
 * An expression that equals the integer `node` modulo 2^32, which is all that most operators need.
 * @param {Scope} scope
 * @param {Node} node
 * @returns {Value}
 */
function modular(scope, node) {
  const { operator, left, right } = node;
  if (node.callee?.name === "Math_imul")
    return multiply(modular(scope, node.arguments[0]), modular(scope, node.arguments[1]));
  if (node.type !== "BinaryExpression") return exact(scope, node);
  if (isCoercion(node)) return modular(scope, left);
  if (operator === "+") return add(modular(scope, left), modular(scope, right));
  if (operator === "-") return subtract(modular(scope, left), modular(scope, right));
  if (operator === "/" || operator === "%") return divide(operator, exact(scope, left), exact(scope, right));
  return exact(scope, node);
}

/** @type {(scope: Scope, name: string) => Value} */
function read({ facts, variables, readUnassigned }, name) {
  if (name === STACK_POINTER) return value(name, 0, MEMORY_LIMIT);
  if (!variables.has(name)) return /^(nan|NaN|infinity|Infinity)$/.test(name) ? unknown(name) : value(name);
  if (facts.reachable && !facts.assigned.has(name)) readUnassigned.add(name);
  return { code: name, ...facts.boundsOf(name), local: name };
}

/** @type {(scope: Scope, node: Node) => Value} */
function unary(scope, { operator, argument }) {
  if (operator === "-" && argument.value > 0 && -argument.value === (-argument.value | 0))
    return literal(-argument.value);
  const operand = exact(scope, argument);
  const code = `(${operator} ${operand.code})`;
  if (operator === "!") return truth(`(!${asTest(operand)})`);
  return operator === "~" ? value(code) : unknown(code);
}

/** @type {(scope: Scope, node: Node) => Value} */
function binary(scope, node) {
  const { operator } = node;
  if (isCoercion(node)) return (operator === "|" ? signed : unsigned)(modular(scope, node.left));
  if (/^([&|^]|<<|>>>?)$/.test(operator))
    return bitwise(operator, modular(scope, node.left), modular(scope, node.right));
  const [left, right] = [exact(scope, node.left), exact(scope, node.right)];
  const code = `(${left.code} ${operator} ${right.code})`;
  // Arithmetic that nothing coerces is on floats.
  return /^([<>]=?|[=!]=)$/.test(operator) ? { ...truth(code), comparison: { operator, left, right } } : unknown(code);
}

/** @type {(scope: Scope, node: Node) => Value} */
function member(scope, { object: { name }, property }) {
  if (!(name in HEAPS)) return value(`${name}[${exact(scope, property).code}]`);
  const [shift, low, high] = HEAPS[name];
  if (property.type === "NumericLiteral") return value(`${name}[${property.value}]`, low, high);
  if (shift > 0 && (property.operator !== ">>" || property.right.value !== shift)) {
    throw new Error(`wasm2js's output has changed shape: an index of ${name} is not shifted`);
  }
  return value(`${name}[${heapIndex(scope, modular(scope, shift > 0 ? property.left : property), shift)}]`, low, high);
}

/** @type {(scope: Scope, node: Node) => Value} */
function assignment(scope, { left, right }) {
  if (left.type === "MemberExpression") {
    const target = member(scope, left);
    return unknown(`(${target.code} = ${(Number.isFinite(target.low) ? modular : exact)(scope, right).code})`);
  }
  const { name } = left;
  // The entry of an exported function coerces what a caller gave, which may be anything.
  const isGuard = scope.unchecked.delete(name) && isCoercion(right) && right.left.name === name;
  const { code, low, high } = isGuard ? value(`(${name} | 0)`) : stored(scope, right);
  if (scope.variables.has(name)) {
    scope.facts.forget(name);
    scope.facts.narrow(name, low, high);
    scope.facts.assigned.add(name);
  }
  return value(`(${name} = ${code})`, low, high);
}

/** @type {(scope: Scope, node: Node) => Value} */
function call(scope, node) {
  const { callee } = node;
  if (callee.name === "Math_imul") return signed(modular(scope, node));
  if (Object.hasOwn(EXPANSIONS, callee.name)) {
    const operand = stored(scope, node.arguments[0]);
    scope.variables.add("temporary");
    const [first, again] = operand.local
      ? [operand.code, operand.code]
      : [`(temporary = ${operand.code})`, "temporary"];
    return EXPANSIONS[callee.name](operand, first, again);
  }
  if (/^wasm2js_(?!scratch_)/.test(callee.name)) {
    throw new Error(`The plain-JS build does not provide ${callee.name}`);
  }
  const target = callee.name ?? member(scope, callee).code;
  const args = node.arguments.map((/** @type {Node} */ argument) => stored(scope, argument).code);
  const code = `${target}(${args.join(", ")})`;
  if (target.startsWith("fimport")) return unknown(code);
  return target === "Math_clz32" ? value(code, 0, 32) : value(code);
}

/**
 * Code to stand in for calls. `first` evaluates the operand, and `again` repeats its value.
 * @type {Record<string, (operand: Value, first: string, again: string) => Value>}
 */
const EXPANSIONS = {
  popcount: (x, first, again) =>
    value(within(x, 0, 65535) ? `ONES[${x.code}]` : `(ONES[${first} & 65535] + ONES[${again} >>> 16])`, 0, 32),
  ctz: (x, first, again) =>
    value(
      within(x, 0, 65535)
        ? `(${first} ? ZEROS[${again}] : 32)`
        : `(${first} & 65535 ? ZEROS[${again} & 65535] : ZEROS[${again} >>> 16] + 16)`,
      0,
      32,
    ),
  saturate_s: (_, first, again) =>
    value(
      `(${first} < ${INT_MAX} ? ${again} > ${INT_MIN} ? ${again} | 0 : ${INT_MIN} : ${again} > 0 ? ${INT_MAX} : 0)`,
    ),
  saturate_u: (_, first, again) => value(`(${first} > 0 ? ${again} < ${UINT_MAX} ? ${again} | 0 : -1 : 0)`),
  Math_floor: (_, first, again) =>
    unknown(
      `(${first} > 0 && ${again} < ${INT_MAX} ? ${again} | 0 : ` +
        `${again} < 0 && ${again} > ${INT_MIN} ? (${again} | 0) - ((${again} | 0) > ${again} ? 1 : 0) : Math_floor(${again}))`,
    ),
};
