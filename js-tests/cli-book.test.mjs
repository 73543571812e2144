// `sudokuru book`, read back from its PDF.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { decodePDFRawStream, PDFDocument } from "@cantoo/pdf-lib";
import { A, api, B, project, run, TERMINAL } from "./cli-runner.mjs";

/** Each page's size and words, and its grids: the digits that follow a frame, by where they stand in it. */
async function readBook(bytes, size = 9) {
  const document = await PDFDocument.load(bytes);
  return document.getPages().map((page) => {
    const streams = page.node
      .Contents()
      .asArray()
      .map((ref) => decodePDFRawStream(document.context.lookup(ref)).decode());
    const pattern = /1 0 0 1 (\S+) (\S+) cm\n.* cm\n(\S+) 0 0 -\S+ 0 0 cm|(\S+) Tf\n(\S+) (\S+) Td\n<(\w*)> Tj/g;
    const [words, grids] = [[], []];
    let frame;
    for (const [, left, top, scale, , x, y, hex] of Buffer.concat(streams).toString("latin1").matchAll(pattern)) {
      if (scale && frame?.place !== `${left} ${top}`) {
        frame = { place: `${left} ${top}`, left, top, cell: 100 * scale };
        grids.push(Array(size * size).fill("0"));
      }
      if (scale) continue;
      const text = Buffer.from(hex, "hex").toString("latin1");
      const [row, column] = frame ? [frame.top - y, x - frame.left].map((at) => Math.floor(at / frame.cell)) : [-1];
      if (row >= 0 && row < size && column >= 0 && column < size) grids.at(-1)[row * size + column] = text;
      else if (text) words.push(text);
    }
    return { size: Object.values(page.getSize()).map(Math.round), words, grids: grids.map((grid) => grid.join("")) };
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
  assert(readFileSync(join(project.folder, "same.pdf")).equals(bytes));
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
    [["--title", "Судоку", "-o", "no.pdf"], 2, /lacks "Судок" for the title; give --font/],
    [["--title", "סודוקו", "-o", "no.pdf"], 2, /right-to-left/],
    [["--font", "terminal.cjs", "-o", "no.pdf"], 1, /not a .ttf or .otf font/],
    [["-o", "missing/no.pdf"], 1, /no such folder/],
    [[], 2, /--output/, { env: TERMINAL }],
  ]) {
    const result = book(args, options);
    assert.deepEqual([result.status, result.bytes.length], [status, 0]);
    assert.match(result.stderr, message);
  }
  assert(!existsSync(join(project.folder, "no.pdf")));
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
