// Timing helpers for the suites. A suite's default export takes `{ api, options }` and returns, or resolves to,
// rows of `{ work, figure, peer? }`, all strings.

/** @param {number} length */
export const seeds = (length) => Array.from({ length }, (_, seed) => seed);

/**
 * @param {number[]} values
 * @returns {number}
 */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Milliseconds a call: the median of five rounds after a warm-up, each of whole passes that take at least 0.1 s.
 * @template T
 * @param {T[]} inputs
 * @param {(input: T) => unknown} call
 * @returns {number}
 */
export function perCall(inputs, call) {
  const round = () => {
    const start = performance.now();
    let calls = 0;
    do {
      for (const input of inputs) call(input);
      calls += inputs.length;
    } while (performance.now() - start < 100);
    return (performance.now() - start) / calls;
  };
  round();
  return median(Array.from({ length: 5 }, round));
}

/**
 * Milliseconds for each input, called once.
 * @template T
 * @param {T[]} inputs
 * @param {(input: T) => unknown} call
 * @returns {number[]}
 */
export function eachCall(inputs, call) {
  return inputs.map((input) => {
    const start = performance.now();
    call(input);
    return performance.now() - start;
  });
}

/**
 * @param {number} milliseconds
 * @returns {string}
 */
export function duration(milliseconds) {
  const [value, unit] =
    milliseconds < 1
      ? [milliseconds * 1000, "µs"]
      : milliseconds < 1000
        ? [milliseconds, "ms"]
        : [milliseconds / 1000, "s"];
  return `${Number(value.toPrecision(3))} ${unit}`;
}
