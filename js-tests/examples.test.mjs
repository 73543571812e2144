// Runs each `js` block of the README and the reference pages. A `// => text` comment after a console.log is checked.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "./package.mjs";

const read = (page) => readFileSync(new URL(`../${page}`, import.meta.url), "utf8");

for (const page of [
  "README.md",
  "docs/api.md",
  "docs/formats.md",
  "docs/rating.md",
  "docs/making.md",
  "docs/variants.md",
  "docs/tutor.md",
  "docs/planner.md",
  "docs/clues.md",
  "docs/pictures.md",
  "docs/languages.md",
]) {
  test(`the examples of ${page} print what they say`, () => {
    const examples = [...read(page).matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
    assert(examples.length > 0);
    for (const input of examples) {
      const promised = [...input.matchAll(/\/\/ => (.*)/g)].map(([, line]) => line);
      const options = { input, cwd: new URL("../pkg", import.meta.url), encoding: "utf8", env: { NO_COLOR: "1" } };
      const printed = execFileSync(process.execPath, ["--input-type=module"], options);
      assert.deepEqual(printed.trimEnd().split("\n"), promised);
    }
  });
}

test("the API page names every export", () => {
  const page = read("docs/api.md");
  assert.deepEqual(
    Object.keys({ ...load(), ...load("/variants") }).filter((name) => !page.includes(`\`${name}`)),
    [],
  );
});
