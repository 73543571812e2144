// What goes where in a book: a title page, the puzzles, and the solutions.
import { setImmediate as nextTurn } from "node:timers/promises";
import { CELL } from "../../drawing/shapes.js";
import { solved, unplayed } from "../commands/command.js";
import { libraryFor, localeOf } from "../library.js";
import { linesOf } from "../style.js";
import type { BookOrder, Game, Settings } from "../types.js";
import { PAGE_LAYOUTS } from "../usage.js";
import { kindsOf, WORDS } from "../words.js";
import type { Entry } from "./entries.js";
import type { Lettering, Pdf } from "./pdf.js";

/** 17 mm: enough for any printer, and for staples. */
const MARGIN = 48;
/** For the running head, and for the page number. */
const STRIP = 20;
const GAP = 22;
const QUIET: Lettering = { size: 9, grey: 0.3, anchor: 0.5 };

interface Figure {
  game: Game;
  number: number;
  caption: string;
}

/** Throws unless the font has all that the book may say. */
export function checkWords(pdf: Pdf, settings: Settings): void {
  const { solutions, jigsaw, diagonals, windows, killer, rules } = WORDS[settings.language];
  const levels = Object.values(localeOf(settings).levels).map(({ name }) => name);
  const words = [solutions, jigsaw, diagonals, windows, killer, ...Object.values(rules), ...levels];
  pdf.check(settings.title ?? "", "the title");
  pdf.check(`0123456789-, ${words.join("")}`, "the book's words");
}

/** One centred line, made smaller if it would not fit. */
function writeCentred(pdf: Pdf, text: string, y: number, lettering: Lettering): void {
  const shrink = Math.min(1, (pdf.width - 2 * MARGIN) / pdf.measure(text, lettering));
  pdf.write(text, pdf.width / 2, y, { ...lettering, size: lettering.size * shrink, anchor: 0.5 });
}

function titlePage(pdf: Pdf, title: string, entries: Entry[], settings: Settings): void {
  pdf.addPage();
  let y = pdf.height / 4;
  const paragraph = (text: string, lettering: Lettering) => {
    for (const line of linesOf(text, pdf.width - 3 * MARGIN, (line) => pdf.measure(line, lettering))) {
      y += 1.35 * lettering.size;
      writeCentred(pdf, line, y, lettering);
    }
  };
  paragraph(title, { size: title.length > 60 ? 22 : 34, bold: true });
  y += 2 * GAP;

  const starts = entries.flatMap(({ level }, index) => (level === entries[index - 1]?.level ? [] : [index]));
  // Puzzles from a file may come in any order, and then there are no chapters to list.
  if (new Set(starts.map((start) => entries[start].level)).size === starts.length) {
    for (const [chapter, start] of starts.entries()) {
      const numbers = new Set([start + 1, starts[chapter + 1] ?? entries.length]);
      y += GAP;
      pdf.write(localeOf(settings).levels[entries[start].level].name, pdf.width / 2 - 80, y, { size: 14 });
      pdf.write([...numbers].join("-"), pdf.width / 2 + 80, y, { size: 14, anchor: 1 });
    }
    y += 2 * GAP;
  }
  const { rules } = WORDS[settings.language];
  const kinds = new Set<string>(["plain", ...entries.flatMap((entry) => kindsOf(entry.rules))]);
  for (const [kind, rule] of Object.entries(rules)) if (kinds.has(kind)) paragraph(rule, { size: 12, grey: 0.2 });
}

async function figurePages(pdf: Pdf, figures: Figure[], perPage: number, head: string | undefined): Promise<void> {
  const [columns, rows] = PAGE_LAYOUTS[perPage];
  const [width, height] = [pdf.width - 2 * MARGIN, pdf.height - 2 * (MARGIN + STRIP)];
  const size = columns > 2 ? 9 : 12;
  const captionHeight = 1.6 * size;
  const side = Math.min((width + GAP) / columns - GAP, (height + GAP) / rows - GAP - captionHeight);
  const down = Math.min((height + GAP) / rows, side + captionHeight + 3 * GAP);
  const left = (pdf.width - columns * (side + GAP) + GAP) / 2;
  const top = (pdf.height - (rows - 1) * down - side + captionHeight) / 2;

  for (const [index, { game, number, caption }] of figures.entries()) {
    const place = index % perPage;
    if (place === 0) {
      // A long book must not keep Ctrl-C waiting.
      await nextTurn();
      pdf.addPage();
      if (head) writeCentred(pdf, head, MARGIN, { size: 13, bold: true });
      writeCentred(pdf, `${pdf.pageCount}`, pdf.height - MARGIN + QUIET.size, QUIET);
    }
    const [x, y] = [left + (place % columns) * (side + GAP), top + Math.floor(place / columns) * down];
    pdf.write(`${number}`, x, y - size / 2, { size, bold: true });
    pdf.write(caption, x + side, y - size / 2, { ...QUIET, size: 0.8 * size, anchor: 1 });
    const picture = libraryFor(game.rules).drawPosition(game, { theme: "print", background: false });
    pdf.draw(picture, x, y, side / (CELL * (game.rules?.size ?? 9)));
  }
}

export async function layOut(pdf: Pdf, entries: Entry[], order: BookOrder, settings: Settings): Promise<void> {
  const words = WORDS[settings.language];
  const { levels } = localeOf(settings);
  const puzzles = entries.map((entry, index) => ({
    game: unplayed(entry),
    number: index + 1,
    caption: [...kindsOf(entry.rules).map((kind) => words[kind]), levels[entry.level].name].join(", "),
  }));
  const solutions = entries.map((entry, index) => ({ game: solved(entry), number: index + 1, caption: "" }));
  const isLarge = entries.some(({ rules }) => (rules?.size ?? 9) > 12);
  const isDense = entries.some(({ rules }) => rules && rules.size >= (rules.cages?.length ? 9 : 10));

  if (settings.title) titlePage(pdf, settings.title, entries, settings);
  await figurePages(pdf, puzzles, order.perPage ?? (isLarge ? 1 : isDense ? 2 : 4), settings.title);
  await figurePages(pdf, solutions, isDense ? 6 : 12, words.solutions);
}
