// Rewrites of wasm2js's output that each make it shorter and leave an interpreter less to do.

const FUNCTION = /^ function \$[^]*?^ }$/gm;
const ACCESS = /HEAP32\[(\$\w+)(?: \+ (\d+))? >> 2\]/g;
const ASSIGNMENT = /^ +(\$\w+) = [^;\n]*;?$/gm;

/** Keeping the second variable up to date costs as much as this many accesses save. */
const ACCESSES_PER_ASSIGNMENT = 3;

/** @type {(text: string, pattern: RegExp) => Map<string, number>} */
function countNames(text, pattern) {
  const counts = new Map();
  for (const [, name] of text.matchAll(pattern)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

/** @type {(source: string) => string[]} */
const parametersOf = (source) => source.slice(source.indexOf("(") + 1, source.indexOf(")")).split(", ");

/**
 * A third of a translation is `HEAP32[$p + 12 >> 2]`. With `$p >> 2` kept in a variable beside `$p`, that becomes
 * `HEAP32[w$p + 3]`, which is the same word for any `$p`. It saves 6% of the size.
 * @param {string} source One function.
 * @returns {string}
 */
function withWordPointers(source) {
  const assignments = countNames(source, ASSIGNMENT);
  const everywhere = countNames(source.replace(/^ +var .*/m, ""), /(\$\w+) = /g);
  const parameters = parametersOf(source);
  const chosen = new Set();
  for (const [name, accesses] of countNames(source, ACCESS)) {
    // Only a statement of its own can have the update put after it.
    const count = assignments.get(name) ?? 0;
    const updates = count + Number(parameters.includes(name));
    if (count === (everywhere.get(name) ?? 0) && accesses > updates * ACCESSES_PER_ASSIGNMENT) chosen.add(name);
  }
  if (chosen.size === 0) return source;
  return source
    .replace(ACCESS, (access, name, offset = 0) =>
      chosen.has(name) && offset % 4 === 0 ? `HEAP32[w${name}${offset ? ` + ${offset / 4}` : ""}]` : access,
    )
    .replace(ASSIGNMENT, (statement, name) => (chosen.has(name) ? `${statement}; w${name} = ${name} >> 2;` : statement))
    .replace(
      "\n",
      () =>
        `\nvar ${Array.from(chosen, (name) => `w${name} = ${parameters.includes(name) ? `${name} >> 2` : 0}`).join(", ")};\n`,
    );
}

/**
 * Drops `| 0` where it changes nothing: on a variable that is compared, since each holds a 32-bit integer or a boolean,
 * and on an address in the function's frame, which can't overflow.
 * @param {string} source One function.
 * @returns {string}
 */
function withFewerCoercions(source) {
  const assignments = countNames(source.replace(/^ +var .*/m, ""), /(\$\w+) = /g);
  const frames = countNames(source, /^ +(\$\w+) = global\$0 - \d+ \| 0;/gm);
  const parameters = parametersOf(source);
  const isFrame = (/** @type {string} */ name) =>
    frames.has(name) && !parameters.includes(name) && frames.get(name) === assignments.get(name);
  return source
    .replace(/(?<![\w$\]])\((\$\w+) \| 0\)(?= (?:[=!<>]=|[<>]) )|(?<= (?:[=!<>]=|[<>]) )\((\$\w+) \| 0\)/g, "$1$2")
    .replace(/(?<=[([]|, | = )(\$\w+)( \+ \d+) \| 0(?=[,;)\]])/g, (sum, name, rest) =>
      isFrame(name) ? name + rest : sum,
    );
}

/**
 * @param {string} source The functions that wasm2js wrote.
 * @returns {string}
 */
export const shortened = (source) => source.replace(FUNCTION, (each) => withWordPointers(withFewerCoercions(each)));
