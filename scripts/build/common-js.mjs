// One of esbuild's ES module chunks as CommonJS. Its own conversion can't split chunks, and exports getters, which
// cost a call on each use and which `jest.spyOn` can't replace.

const IMPORT = /^import \{([^}]*)\} from "(\.[^"]+)\.mjs";\n/gm;
const IMPORTS = new RegExp(`(?:${IMPORT.source})+`, "gm");
const EXPORT_LIST = /^export \{([^}]*)\};$/m;

/**
 * The entries of an import or export list, each as `[inner, outer]` for `inner as outer`.
 * @type {(list?: string) => string[][]}
 */
const listed = (list = "") =>
  [...list.matchAll(/([\w$]+)(?: as ([\w$]+))?/g)].map(([, from, to]) => [from, to ?? from]);

/**
 * @param {string} module
 * @returns {string}
 */
export function asCommonJs(module) {
  const body = module
    // One declaration, since Babel scans the whole file again for each: 13 of the 44 s that Metro took for the main entry.
    .replace(IMPORTS, (imports) => {
      const required = [...imports.matchAll(IMPORT)].map(([, list, path]) => {
        const names = listed(list).map(([from, to]) => (from === to ? from : `${from}: ${to}`));
        return `{ ${names.join(", ")} } = require("${path}.js")`;
      });
      return `const ${required.join(",\n  ")};\n`;
    })
    .replace(EXPORT_LIST, (_, list) =>
      listed(list)
        .map(([from, to]) => `exports.${to} = ${from};`)
        .join("\n"),
    );
  const leftover = /^(import|export)\b.*/m.exec(body);
  if (leftover) throw new Error(`esbuild's output has changed shape: ${leftover[0]} is left in it`);
  return `"use strict";\nObject.defineProperty(exports, "__esModule", { value: true });\n${body}`;
}

/**
 * An ES module that gives the exports of the CommonJS file beside it.
 * @param {string} name
 * @param {string} module
 * @returns {string}
 */
export function nodeWrapper(name, module) {
  const names = listed(EXPORT_LIST.exec(module)?.[1]).map(([, to]) => to);
  if (names.includes("default"))
    throw new Error(`${name}.ts has a default export, which import and require read differently`);
  return `import library from "./${name}.js";
export const { ${names.join(", ")} } = library;
export default library;
`;
}
