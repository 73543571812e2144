// What each entry point costs where nothing is shaken out, and what the entries share.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { ENTRIES, expand } from "../../scripts/build/entries.mjs";
import { readJson } from "../../scripts/build/manifest.mjs";
import { ROOT } from "../../scripts/lib/run.mjs";
import { load } from "../package.mjs";

const PACKAGE = join(ROOT, "pkg");
const require = createRequire(join(PACKAGE, "package.json"));

/** esbuild heads the code of each source with its path. */
const sourcesIn = (file) => new Set(readFileSync(file, "utf8").match(/(?<=^\/\/ )(pkg-template|build)\/\S+$/gm));

function sourcesRequiredBy(file) {
  require(file);
  const loaded = new Set([require.cache[file]]);
  for (const { children } of loaded) for (const child of children) loaded.add(child);
  return [...loaded].flatMap(({ filename }) => [...sourcesIn(filename)]);
}

for (const { subpath, file, modules } of ENTRIES.flatMap(expand)) {
  const entry = subpath.slice(1);

  test(`sudokuru-wasm${entry} loads its own modules and no other language, in Node and in Metro`, () => {
    for (const path of [require.resolve(`sudokuru-wasm${entry}`), join(PACKAGE, "js", `${file}.js`)]) {
      const sources = sourcesRequiredBy(path).join("\n");
      assert.deepEqual((sources.match(/(?<=^build\/modules\/\w+\/)[\w-]+/gm) ?? []).sort(), [...modules].sort());
      const languages = sources.match(/(?<=\/src\/languages\/)(?!en\b)[a-z]{2}\b/g) ?? [];
      assert.deepEqual(
        languages.filter((language) => entry !== `/locales/${language}`),
        [],
      );
    }
  });

  test(`sudokuru-wasm${entry} is the same through import, and where \`exports\` is ignored`, async () => {
    const { default: wrapped } = await import(require.resolve(`sudokuru-wasm${entry}`).replace(/js$/, "node.mjs"));
    assert.equal(wrapped, load(entry));
    const folder = join(PACKAGE, subpath);
    const fields = readJson(join(folder, "package.json"));
    assert.equal(join(folder, fields.main), require.resolve(`sudokuru-wasm${entry}`));
    assert.equal(join(folder, fields["react-native"]), join(PACKAGE, "js", `${file}.js`));
    assert.ok(existsSync(join(folder, fields.types)));
  });
}

for (const backEnd of ["wasm", "js"]) {
  test(`${backEnd}: each source is there once, so the entries share one SudokuError and one setHintTexts`, () => {
    const sources = readdirSync(join(PACKAGE, backEnd), { recursive: true })
      .filter((name) => name.endsWith(".js"))
      .flatMap((name) => [...sourcesIn(join(PACKAGE, backEnd, name))]);
    assert.ok(sources.includes("pkg-template/src/errors.ts"));
    assert.deepEqual(
      sources.filter((source, index) => sources.indexOf(source) !== index),
      [],
    );
  });
}
