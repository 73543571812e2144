// A third of a translation is `HEAP32[$p + 12 >> 2]`. With `$p >> 2` kept in a variable beside `$p`, that becomes
// `HEAP32[w$p + 3]`, which is the same word for any `$p`, is shorter, and is one operation less.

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

/**
 * @param {string} source One function, as wasm2js writes it.
 * @returns {string}
 */
function inFunction(source) {
  const assignments = countNames(source, ASSIGNMENT);
  const everywhere = countNames(source.replace(/^ +var .*/m, ""), /(\$\w+) = /g);
  const chosen = new Set();
  for (const [name, accesses] of countNames(source, ACCESS)) {
    // Only a statement of its own can have the update put after it. A parameter has one, which coerces it.
    const count = assignments.get(name);
    if (count && count === everywhere.get(name) && accesses > count * ACCESSES_PER_ASSIGNMENT) chosen.add(name);
  }
  if (chosen.size === 0) return source;
  return source
    .replace(ACCESS, (access, name, offset = 0) =>
      chosen.has(name) && offset % 4 === 0 ? `HEAP32[w${name}${offset ? ` + ${offset / 4}` : ""}]` : access,
    )
    .replace(ASSIGNMENT, (statement, name) => (chosen.has(name) ? `${statement}; w${name} = ${name} >> 2;` : statement))
    .replace("\n", () => `\nvar ${Array.from(chosen, (name) => `w${name} = 0`).join(", ")};\n`);
}

/**
 * @param {string} source The functions that wasm2js wrote.
 * @returns {string}
 */
export const withWordPointers = (source) => source.replace(FUNCTION, inFunction);
