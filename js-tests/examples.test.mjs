// Runs each `js` block of the manual, and follows its links. A `// => text` comment after a console.log is checked.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "./package.mjs";

const urlOf = (page) => new URL(`../${page}`, import.meta.url);
const read = (page) => readFileSync(urlOf(page), "utf8");
const pagesIn = (folder) =>
  readdirSync(urlOf(folder))
    .filter((name) => name.endsWith(".md"))
    .map((name) => folder + name);
const PAGES = [...pagesIn(""), ...pagesIn("docs/")];

/** An example that draws on chance or the date could pass today and fail tomorrow, so it fails every time. */
const NO_CHANCE = `
  const refuse = () => { throw new Error("An example must give a seed or a date."); };
  Math.random = crypto.getRandomValues = refuse;
  globalThis.Date = new Proxy(Date, { construct: (Date, given) => (given.length > 0 ? new Date(...given) : refuse()) });
`;

function run(code) {
  const options = {
    input: NO_CHANCE + code,
    cwd: urlOf("pkg"),
    encoding: "utf8",
    env: { NO_COLOR: "1" },
    stdio: "pipe",
  };
  return execFileSync(process.execPath, ["--input-type=module"], options).trimEnd().split("\n");
}

for (const page of PAGES) {
  const examples = [...read(page).matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
  if (examples.length === 0) continue;
  test(`the examples of ${page} print what they say`, () => {
    for (const code of examples) {
      const promised = [...code.matchAll(/\/\/ => (.*)/g)].map(([, line]) => line);
      assert.deepEqual(run(code), promised);
    }
  });
}

test("an example with no seed fails", () => {
  assert.throws(() => run(`import { dealPuzzle } from "sudokuru-wasm"; dealPuzzle();`), /must give a seed/);
});

test("every link leads to a file, and to a heading in it", () => {
  const anchorsOf = (url) =>
    [...readFileSync(url, "utf8").matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      `#${title.toLowerCase().replace(/[^\w -]/g, "")}`.replaceAll(" ", "-"),
    );
  const isBroken = (url) => !existsSync(url) || (url.hash !== "" && !anchorsOf(url).includes(url.hash));
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https:)(\S+?)\)/g)]
      .filter(([, link]) => isBroken(new URL(link, urlOf(page))))
      .map(([, link]) => `${page}: ${link}`),
  );
  assert.deepEqual(broken, []);
});

test("the API page names every export", () => {
  const page = read("docs/api.md");
  assert.deepEqual(
    Object.keys({ ...load(), ...load("/variants") }).filter((name) => !page.includes(`\`${name}`)),
    [],
  );
});
