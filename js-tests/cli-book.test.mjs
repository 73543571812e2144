// `sudokuru book`, read back from its PDF.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { decodePDFRawStream, PDFDocument, PDFName } from "@cantoo/pdf-lib";
import { A, api, B, project, run, TERMINAL } from "./cli-runner.mjs";
import { tool } from "./scratch-project.mjs";

const inProject = (name) => join(project.folder, name);
const textOf = (stream) => Buffer.from(decodePDFRawStream(stream).decode()).toString("latin1");
const field = (dictionary, name) => dictionary.lookup(PDFName.of(name));

/** A font's name, whether the file holds it, and the character of each glyph. */
function readFont(font) {
  const descriptor = field(field(font, "DescendantFonts").lookup(0), "FontDescriptor");
  const pairs = textOf(field(font, "ToUnicode"))
    .split("beginbfchar")[1]
    .matchAll(/<(\w{4})> <(\w{4})>/g);
  const letters = new Map(
    Array.from(pairs, ([, glyph, code]) => [glyph.toLowerCase(), String.fromCharCode(`0x${code}`)]),
  );
  return { name: `${field(font, "BaseFont")}`, isEmbedded: !!field(descriptor, "FontFile2"), letters };
}

/** Each page's size, fonts, texts and words, and its grids: the digits that follow a frame, by where they stand in it. */
async function readBook(bytes, size = 9) {
  const document = await PDFDocument.load(bytes);
  return document.getPages().map((page) => {
    const content = page.node
      .Contents()
      .asArray()
      .map((ref) => textOf(document.context.lookup(ref)))
      .join("");
    const listed = field(page.node.Resources(), "Font").entries();
    const fonts = new Map(listed.map(([key, ref]) => [`${key}`, readFont(document.context.lookup(ref))]));
    const pattern = /1 0 0 1 (\S+) (\S+) cm\n.* cm\n(\S+) 0 0 -\S+ 0 0 cm|(\S+) (\S+) Tf\n(\S+) (\S+) Td\n<(\w*)> Tj/g;
    const [words, grids, frames, fontSizes] = [[], [], [], []];
    for (const [, left, top, scale, key, fontSize, x, y, hex] of content.matchAll(pattern)) {
      const frame = frames.at(-1);
      if (scale && `${frame?.left} ${frame?.top}` !== `${+left} ${+top}`) {
        frames.push({ left: +left, top: +top, cell: 100 * scale });
        grids.push(Array(size * size).fill("0"));
      }
      if (scale || !hex) continue;
      const text = hex.toLowerCase().replace(/.{4}/g, (glyph) => fonts.get(key).letters.get(glyph));
      const [row, column] = frame ? [frame.top - y, x - frame.left].map((at) => Math.floor(at / frame.cell)) : [-1];
      if (row >= 0 && row < size && column >= 0 && column < size) grids.at(-1)[row * size + column] = text;
      else words.push(text);
      fontSizes.push(+fontSize);
    }
    const paper = Object.values(page.getSize()).map(Math.round);
    return {
      size: paper,
      fonts: [...fonts.values()],
      fontSizes,
      frames,
      words,
      grids: grids.map((grid) => grid.join("")),
    };
  });
}

function book(args, options) {
  const { status, stdout, stderr } = run(["book", ...args], { ...options, encoding: "buffer" });
  return { status, bytes: stdout, stderr: `${stderr}` };
}

test("a book has its levels in order, numbered, and their solutions at the back", async () => {
  const args = ["--level", "easy,medium", "--level", "hard", "-n", "2", "--seed", "1", "--title", "Rätsel (1) \\ <b>"];
  const { status, bytes, stderr } = book(args);
  assert.deepEqual([status, stderr], [0, ""]);
  const [cover, first, second, back, ...more] = await readBook(bytes);
  assert.deepEqual([more, cover.size], [[], [595, 842]]);
  assert.deepEqual(cover.words.slice(0, 7), ["Rätsel (1) \\ <b>", "Easy", "1-2", "Medium", "3-4", "Hard", "5-6"]);
  assert.deepEqual(second.words, ["Rätsel (1) \\ <b>", "3", "5", "Hard", "6", "Hard"]);
  assert.deepEqual(back.words, ["Solutions", "4", "1", "2", "3", "4", "5", "6"]);
  const puzzles = [...first.grids, ...second.grids];
  assert.equal(puzzles.map((puzzle) => api.rate(puzzle).level).join(), "easy,easy,medium,medium,hard,hard");
  assert.deepEqual(
    back.grids,
    puzzles.map((puzzle) => api.solveSudoku(puzzle).solution),
  );
  assert.equal(new Set(back.grids).size, 6);

  assert.equal(book([...args, "--jobs", "1", "-o", "same.pdf"]).bytes.length, 0);
  assert(readFileSync(inProject("same.pdf")).equals(bytes));
});

test("a book of the user's puzzles leaves out a bad one and a disguised repeat, and says so", async () => {
  const input = [A, [...A].reverse().join(""), "0".repeat(81), B].join("\n");
  const { status, bytes, stderr } = book(["-", "--per-page", "1", "--paper", "Letter"], { input });
  assert.equal(status, 1);
  assert.match(stderr, /^.*line 2: it is the same puzzle as standard input, line 1.*\n.*line 3: .*more than one.*\n$/);
  const pages = await readBook(bytes);
  assert.deepEqual([pages.length, pages[0].size, pages[0].grids, pages[1].grids], [3, [612, 792], [A], [B]]);
});

test("what can't be printed or written is refused before any work", () => {
  for (const [args, status, message, options] of [
    [["--title", "数独", "-o", "no.pdf"], 2, /lacks "数独" for the title; give --font/],
    [["--title", "סודוקו", "-o", "no.pdf"], 2, /right-to-left/],
    [["--font", "terminal.cjs", "-o", "no.pdf"], 1, /not a .ttf, .otf or .ttc font/],
    [["--font", ".", "-o", "no.pdf"], 1, /a font is a file/],
    [["--paper", "6x9", "-o", "no.pdf"], 2, /such as 6x9in/],
    [["--paper", "1x9in", "-o", "no.pdf"], 2, /70 to 1200 mm/],
    [["--gutter", "9in", "-o", "no.pdf"], 2, /--gutter must be/],
    [["--count", "667", "-o", "no.pdf"], 2, /2000 puzzles at most/],
    [["-o", ""], 1, /folder/],
    [["-o", "missing/no.pdf"], 1, /no such folder/],
    [[], 2, /--output/, { env: TERMINAL }],
  ]) {
    const result = book(args, options);
    assert.deepEqual([result.status, result.bytes.length], [status, 0]);
    assert.match(result.stderr, message);
  }
  assert(!existsSync(inProject("no.pdf")));
});

test("a font that is cut short gets one line", () => {
  const whole = readFileSync(new URL("../pkg/cli/Arimo_400Regular.ttf", import.meta.url));
  writeFileSync(inProject("cut.ttf"), whole.subarray(0, 20_000));
  const { status, stderr } = run(["book", A, "--font", "cut.ttf", "-o", "no.pdf"]);
  assert.deepEqual([status, existsSync(inProject("no.pdf"))], [1, false]);
  assert.match(stderr, /^sudokuru: can't use cut.ttf: .*\n$/);
});

test("a book of 4×4s, which are few, has no two alike, even with their digits renamed", async () => {
  const { status, bytes } = book(["--size", "4", "--level", "beginner", "-n", "60", "--seed", "1", "--lang", "de"]);
  assert.equal(status, 0);
  const pages = await readBook(bytes, 4);
  assert.equal(pages.at(-1).words[0], "Lösungen");
  const grids = pages.flatMap((page) => page.grids);
  const renamed = (grid) => Array.from(grid, (digit) => [...new Set(`0${grid}`)].indexOf(digit)).join("");
  assert.deepEqual([grids.length, new Set(grids.slice(0, 60).map(renamed)).size], [120, 60]);
});

test("a book replaces only a PDF, never an input, and only with a whole one", () => {
  project.write({ "own/puzzles.txt": A, "own/named.pdf": A, "own/empty.pdf": "", "own/old.pdf": "%PDF-old" });
  symlinkSync("puzzles.txt", inProject("own/link.pdf"));
  for (const [input, target, message] of [
    ["own/puzzles.txt", "own/puzzles.txt", /is an input/],
    ["own/puzzles.txt", "own/link.pdf", /is an input/],
    [A, "own/puzzles.txt", /no PDF/],
    [A, "own/named.pdf", /no PDF/],
  ]) {
    const { status, stderr } = book([input, "-o", target]);
    assert.deepEqual([status, readFileSync(inProject(target), "utf8")], [1, A]);
    assert.match(stderr, message);
  }

  // The limit on a file's size makes the write fail part of the way through.
  const limited = ["-c", 'ulimit -f 2; "$@"', "sh", project.bin("sudokuru"), "book", A, "-o", "own/old.pdf"];
  if (process.platform !== "win32") assert.throws(() => project.run("sh", limited), /can't write own.old.pdf/);
  assert.deepEqual(
    [readFileSync(inProject("own/old.pdf"), "utf8"), readdirSync(inProject("own")).length],
    ["%PDF-old", 5],
  );

  for (const target of ["own/old.pdf", "own/empty.pdf"]) {
    assert.equal(book([A, "-o", target]).status, 0);
    assert.match(readFileSync(inProject(target), "latin1"), /^%PDF-1.*%%EOF$/s);
  }
});

test("a book for a printer has its own paper, a gutter on the bound side, its fonts, and sums of at least 6 pt", async () => {
  const killers = ["--killer", "--level", "easy", "-n", "2", "--seed", "1"];
  const pages = await readBook(book([...killers, "--paper", "6x9in", "--gutter", "0.5in", "--title", "Судоку"]).bytes);
  assert.deepEqual([pages[0].size, pages[0].words[0]], [[432, 648], "Судоку"]);
  const [even, odd] = [pages[1].frames[0], pages[2].frames[0]];
  assert.deepEqual([even.left, odd.left, odd.left + 9 * odd.cell].map(Math.round), [36, 72, 396]);
  assert(pages.every(({ fonts }) => fonts.length > 0 && fonts.every(({ isEmbedded }) => isEmbedded)));

  const dense = await readBook(book([...killers, "--per-page", "9", "--paper", "letter"]).bytes);
  assert(Math.min(...[...pages, ...dense].flatMap(({ fontSizes }) => fontSizes)) >= 6);
  assert.match(book([...killers, "--per-page", "12", "--paper", "a5"]).stderr, /smaller than 6 pt; lower --per-page/);
});

/** A font collection: a list of where each font starts, and then the fonts, whose tables have moved. */
function collectionOf(files) {
  const parts = [Buffer.alloc(12 + 4 * files.length)];
  parts[0].write("ttcf\0\x01");
  parts[0].writeUInt32BE(files.length, 8);
  for (const [index, file] of files.entries()) {
    const [font, start] = [readFileSync(file), Buffer.concat(parts).length];
    parts[0].writeUInt32BE(start, 12 + 4 * index);
    for (let at = 20; at < 12 + 16 * font.readUInt16BE(4); at += 16)
      font.writeUInt32BE(font.readUInt32BE(at) + start, at);
    parts.push(font);
  }
  return Buffer.concat(parts);
}

test("--font takes a collection, and --font-face chooses from it", async () => {
  const files = ["400Regular", "700Bold"].map((face) => tool(`@expo-google-fonts/arimo/${face}/Arimo_${face}.ttf`));
  writeFileSync(inProject("both.ttc"), collectionOf(files));
  for (const [args, name] of [
    [[], /Arimo-Regular/],
    [["--font-face", "arimo-bold"], /Arimo-Bold/],
  ]) {
    const [page] = await readBook(book([A, "--font", "both.ttc", ...args]).bytes);
    assert.deepEqual(page.grids, [A]);
    assert.match(page.fonts[0].name, name);
  }
  assert.match(book([A, "--font", "both.ttc", "--font-face", "x"]).stderr, /It has Arimo-Regular, Arimo-Bold/);
});
