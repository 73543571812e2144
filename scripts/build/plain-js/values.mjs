// Integer arithmetic on pieces of code whose bounds are known, spelt as cheaply as those bounds allow.

/**
 * An expression, safe to use as an operand, whose value is a whole number from `low` to `high`. Infinite
 * bounds mean that nothing is known, as for a float.
 * @typedef {object} Value
 * @property {string} code
 * @property {number} low
 * @property {number} high
 * @property {number} [constant] Its value, if it is a literal.
 * @property {string} [local] The variable that it reads, if it does only that.
 * @property {string} [unsignedLocal] The variable that it reads as an unsigned number.
 * @property {Value[]} [terms] What it adds up, if it is a sum.
 * @property {{ of: Value, by: number }} [multiple] A product that it equals, at least modulo 2^32.
 * @property {string} [test] Shorter code for where only its truth matters.
 * @property {{ operator: string, left: Value, right: Value }} [comparison]
 */

export const [INT_MIN, INT_MAX, UINT_MAX] = [-(2 ** 31), 2 ** 31 - 1, 2 ** 32 - 1];

/** Doubles hold whole numbers exactly up to twice this, so any two such values can be added. */
const EXACT = 2 ** 52;

/** @type {(code: string, low?: number, high?: number) => Value} */
export const value = (code, low = INT_MIN, high = INT_MAX) => ({ code, low, high });

/** @type {(code: string) => Value} */
export const unknown = (code) => value(code, -Infinity, Infinity);

/**
 * A condition as 0 or 1, since arithmetic on a boolean takes an engine's slow path.
 * @type {(test: string) => Value}
 */
export const truth = (test) => ({ ...value(`(${test} ? 1 : 0)`, 0, 1), test });

/** @type {(x: Value) => string} */
export const asTest = (x) => x.test ?? x.code;

/** @type {(number: number) => Value} */
export const literal = (number) => ({
  ...value(number < 0 ? `(${number})` : `${number}`, number, number),
  constant: number,
});

/** @type {(x: { low: number, high: number }, low: number, high: number) => boolean} */
export const within = (x, low, high) => x.low >= low && x.high <= high;

/** @type {(x: Value) => Value} */
export const signed = (x) => (within(x, INT_MIN, INT_MAX) ? x : value(`(${x.code} | 0)`));

/** @type {(x: Value) => Value} */
export const unsigned = (x) =>
  within(x, 0, UINT_MAX) ? x : { ...value(`(${x.code} >>> 0)`, 0, UINT_MAX), unsignedLocal: x.local };

/** @type {(x: Value) => Value} */
const addable = (x) => (within(x, -EXACT, EXACT) ? x : signed(x));

/** @type {(x: Value, y: Value) => Value} */
export function add(x, y) {
  const [a, b] = [addable(x), addable(y)];
  if (b.constant === 0) return a;
  const code = b.constant !== undefined && b.constant < 0 ? `(${a.code} - ${-b.constant})` : `(${a.code} + ${b.code})`;
  return { ...value(code, a.low + b.low, a.high + b.high), terms: [...(a.terms ?? [a]), ...(b.terms ?? [b])] };
}

/** @type {(x: Value, y: Value) => Value} */
export function subtract(x, y) {
  if (y.constant !== undefined) return add(x, literal(0 - y.constant));
  const [a, b] = [addable(x), addable(y)];
  return value(`(${a.code} - ${b.code})`, a.low - b.high, a.high - b.low);
}

/**
 * The product modulo 2^32.
 * @type {(x: Value, y: Value) => Value}
 */
export function multiply(x, y) {
  if (y.constant === 1) return x;
  const corners = [x.low * y.low, x.low * y.high, x.high * y.low, x.high * y.high];
  const product = value(`(${x.code} * ${y.code})`, Math.min(...corners), Math.max(...corners));
  if (!within(product, -EXACT, EXACT)) return value(`Math_imul(${x.code}, ${y.code})`);
  const mayBeNegativeZero = (x.low < 0 && y.low <= 0) || (y.low < 0 && x.low <= 0);
  if (mayBeNegativeZero) return value(`(${product.code} | 0)`);
  return { ...product, multiple: y.constant === undefined ? undefined : { of: x, by: y.constant } };
}

/**
 * The quotient or remainder, rounded towards zero.
 * @type {(operator: "/" | "%", x: Value, y: Value) => Value}
 */
export function divide(operator, x, y) {
  const code = `${x.code} ${operator} ${y.code}`;
  if (x.low < 0 || y.low < 1) return value(`(${code} | 0)`);
  if (operator === "%") return value(`(${code})`, 0, Math.min(x.high, y.high - 1));
  const high = Math.floor(x.high / y.low);
  return high <= INT_MAX ? value(`(${code} | 0)`, 0, high) : value(`(${code} | 0)`);
}

/** @type {(number: number) => number} */
const allOnesUpTo = (number) => 2 ** (32 - Math.clz32(number)) - 1;

/** @type {(x: Value) => boolean} */
const isNatural = (x) => within(x, 0, INT_MAX);

/**
 * A bitwise operator, whose operands need be right only modulo 2^32.
 * @type {(operator: string, x: Value, y: Value) => Value}
 */
export function bitwise(operator, x, y) {
  const code = `(${x.code} ${operator} ${y.code})`;
  if (operator === "&") {
    const mask = y.constant ?? -1;
    if (mask > 0 && mask === allOnesUpTo(mask) && within(x, 0, mask)) return x;
    const bounds = [x, y].filter(isNatural).map(({ high }) => high);
    return bounds.length > 0 ? value(code, 0, Math.min(...bounds)) : value(code);
  }
  if (operator === "|" || operator === "^") {
    if (operator === "^" && y.constant === -1) return value(`(~${x.code})`);
    return isNatural(x) && isNatural(y) ? value(code, 0, allOnesUpTo(Math.max(x.high, y.high))) : value(code);
  }
  return shift(operator, x, y, code);
}

/** @type {(operator: string, x: Value, y: Value, code: string) => Value} */
function shift(operator, x, y, code) {
  const [least, most] = (within(y, 0, 31) ? [y.low, y.high] : [0, 31]).map((places) => 2 ** places);
  if (operator === "<<") {
    const fits = x.low * most >= INT_MIN && x.high * most <= INT_MAX;
    if (y.constant === undefined || least !== most)
      return fits && x.low >= 0 ? value(code, 0, x.high * most) : value(code);
    return fits ? multiply(x, literal(most)) : { ...value(code), multiple: { of: x, by: most } };
  }
  if (isNatural(x)) return value(code, 0, Math.floor(x.high / least));
  if (operator === ">>>") return value(code, 0, Math.floor(UINT_MAX / least));
  return value(code, INT_MIN / least, Math.floor(INT_MAX / least));
}
