// Rewrites of wasm2js's output that each make it shorter and leave an interpreter less to do.

const FUNCTION = /^ function \$[\s\S]*?^ }$/gm;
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
        `\nvar ${Array.from(chosen, (name) => (parameters.includes(name) ? `w${name} = ${name} >> 2` : `w${name}`)).join(", ")};\n`,
    );
}

/**
 * Drops `| 0` where it changes nothing: on a variable that is compared, since each holds a 32-bit integer or a boolean;
 * on an address that is read or lies in the function's frame, which can't overflow; and after a shift that clears the sign.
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
    .replace(/(HEAPU?8\[\$\w+(?: \+ (?:\d+|\$\w+))?) \| 0\]/g, "$1]")
    .replace(/( = global\$0 - \d+) \| 0;/g, "$1;")
    .replace(/((?: = |\()\$\w+ >>> [1-9]\d?) \| 0(?=[;)])/g, "$1")
    .replace(/(?<![\w$\]])\((\$\w+) \| 0\)(?= (?:[=!<>]=|[<>]) )|(?<= (?:[=!<>]=|[<>]) )\((\$\w+) \| 0\)/g, "$1$2")
    .replace(/(?<=[([]|, | = )(\$\w+)( \+ \d+) \| 0(?=[,;)\]])/g, (sum, name, rest) =>
      isFrame(name) ? name + rest : sum,
    );
}

/**
 * The runtime's bit counts take and give 32-bit integers, so they need no `| 0`. A product with a small constant is
 * exact, so it needs no call.
 * @param {string} source One function.
 * @returns {string}
 */
function withCheaperCalls(source) {
  return source
    .replace(/\b((?:ctz|popcount)\(\$\w+) \| 0\)/g, "$1)")
    .replace(/(?<=[([]|[,=] | [<>] )((?:ctz|popcount)\([^()]*\)) (?:\||>>>) 0(?=[,;)\]]| [<>]=? )/g, "$1")
    .replace(/\bMath_imul\((\$\w+), (-?\d{1,6})\)(?: \| 0\b)?/g, "($1 * $2 | 0)");
}

/**
 * Drops the `= 0` of each variable that is first assigned to, and then used only in the rest of that block.
 * @param {string} source One function.
 * @returns {string}
 */
function withFewerZeros(source) {
  const lines = source.split("\n");
  const depths = lines.map((line) => line.search(/\S|$/));
  /** @type {Map<string, number[]>} */
  const uses = new Map();
  for (const [at, line] of lines.entries()) {
    if (line.startsWith("  var ")) continue;
    for (const [name] of line.matchAll(/(?<!\w)\$\w+/g)) uses.get(name)?.push(at) ?? uses.set(name, [at]);
  }
  const isSetFirst = (/** @type {string} */ name) => {
    const [first, ...later] = uses.get(name) ?? [0];
    const isInBlock = depths.slice(first, (later.at(-1) ?? first) + 1).every((depth) => depth >= depths[first]);
    return lines[first].trimStart().startsWith(`${name} = `) && later[0] !== first && isInBlock;
  };
  return source.replace(/^ {2}var .*/m, (list) =>
    list.replace(/(?<= )(\$\w+) = 0(?=[,;])/g, (zeroed, name) => (isSetFirst(name) ? name : zeroed)),
  );
}

/**
 * @param {string} source The functions that wasm2js wrote.
 * @returns {string}
 */
export function shortened(source) {
  // The halves of a float that becomes a 64-bit integer are the only values that wasm2js leaves unsigned.
  const signed = source.replace(/( = ~~\$\w+) >>> 0\b/g, "$1");
  return signed.replace(FUNCTION, (each) =>
    withWordPointers(withCheaperCalls(withFewerCoercions(withFewerZeros(each)))),
  );
}
