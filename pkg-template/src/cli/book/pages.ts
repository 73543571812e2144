// What goes where in a book: a title page, the puzzles, and the solutions.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Picture, PictureOptions } from "sudokuru-wasm";
import { solved, unplayed } from "../commands/command.js";
import { anyGrid, libraryFor, localeOf, wording } from "../library.js";
import { kindsOf } from "../rules.js";
import { linesOf } from "../style.js";
import type { BookOrder, Game, Settings } from "../types.js";
import { WORDS } from "../words.js";
import type { Entry } from "./entries.js";
import { chooseSheet, type Extent, type Sheet, sumSizeAt, WISHES } from "./layout.js";
import type { Lettering, Pdf } from "./pdf.js";

const GAP = 22;
const QUIET: Lettering = { size: 9, grey: 0.3, anchor: 0.5 };

interface Figure extends Extent {
  /** What stands beside its number. */
  kind: string;
  draw(sumSize?: number): Picture;
}

/** Throws unless the font has the words that every book may say. */
export function checkWords(pdf: Pdf, settings: Settings): void {
  const levels = Object.values(localeOf(settings).levels).map(({ name }) => name);
  pdf.check(settings.title ?? "", "the title");
  pdf.check(`0123456789-, ${WORDS[settings.language].solutions}${levels.join("")}`);
}

/** Made smaller if it would not fit in `width`. */
function writeFitted(pdf: Pdf, text: string, x: number, y: number, width: number, lettering: Lettering): void {
  pdf.write(text, x, y, { ...lettering, size: lettering.size * Math.min(1, width / pdf.measure(text, lettering)) });
}

function writeCentred(pdf: Pdf, text: string, y: number, lettering: Lettering): void {
  writeFitted(pdf, text, pdf.width / 2, y, pdf.width - 2 * pdf.paper.margin, { ...lettering, anchor: 0.5 });
}

function titlePage(pdf: Pdf, title: string, entries: Entry[], settings: Settings): void {
  const { height, margin } = pdf.paper;
  // The lettering is made for A4, and shrinks with the paper.
  const unit = Math.min(1, height / 750, pdf.width / 500);
  pdf.addPage();
  let y = height / 4;
  const paragraph = (text: string, { size, ...rest }: Lettering) => {
    const lettering = { size: size * unit, ...rest };
    for (const line of linesOf(text, pdf.width - 3 * margin, (line) => pdf.measure(line, lettering))) {
      y += 1.35 * lettering.size;
      writeCentred(pdf, line, y, lettering);
    }
  };
  paragraph(title, { size: title.length > 60 ? 22 : 34, bold: true });
  y += 2 * GAP * unit;

  const starts = entries.flatMap(({ level }, index) => (level === entries[index - 1]?.level ? [] : [index]));
  // Puzzles from a file may come in any order, and then there are no chapters to list.
  if (new Set(starts.map((start) => entries[start].level)).size === starts.length) {
    const [middle, size] = [pdf.width / 2, 14 * unit];
    for (const [chapter, start] of starts.entries()) {
      const numbers = new Set([start + 1, starts[chapter + 1] ?? entries.length]);
      y += GAP * unit;
      pdf.write(localeOf(settings).levels[entries[start].level].name, middle - 80 * unit, y, { size });
      pdf.write([...numbers].join("-"), middle + 80 * unit, y, { size, anchor: 1 });
    }
    y += 2 * GAP * unit;
  }
  // A puzzle with clues has its rules under it.
  const { texts } = wording(settings);
  const stated = entries.flatMap(({ rules }) =>
    rules?.clues?.length ? [] : anyGrid().describeRules(rules, { texts }),
  );
  for (const rule of new Set(stated.map(({ text }) => text))) paragraph(rule, { size: 12, grey: 0.2 });
}

async function figurePages(pdf: Pdf, figures: Figure[], sheet: Sheet, head: string | undefined): Promise<void> {
  const { height, margin } = pdf.paper;
  const { size } = sheet;
  for (const [index, figure] of figures.entries()) {
    const place = index % sheet.perPage;
    if (place === 0) {
      // A long book must not keep Ctrl-C waiting.
      await nextTurn();
      pdf.addPage();
      if (head) writeCentred(pdf, head, margin + QUIET.size, { size: 13, bold: true });
      writeCentred(pdf, `${pdf.pageCount}`, height - margin, QUIET);
    }
    const [left, top, across] = figure.viewBox;
    const scale = sheet.scaleOf(figure);
    const [slotX, y] = sheet.slot(place);
    const [x, width] = [slotX + (sheet.width - across * scale) / 2, across * scale];
    pdf.write(`${index + 1}`, x, y - size / 2, { size, bold: true });
    writeFitted(pdf, figure.kind, x + width, y - size / 2, width - 3 * size, { ...QUIET, size: 0.8 * size, anchor: 1 });
    pdf.draw(
      figure.draw(figure.rules?.cages?.length ? sumSizeAt(scale) : undefined),
      x - left * scale,
      y - top * scale,
      scale,
    );
  }
}

export async function layOut(pdf: Pdf, entries: Entry[], order: BookOrder, settings: Settings): Promise<void> {
  const { levels } = localeOf(settings);
  const figureOf = (game: Game, kind: string, caption: PictureOptions["caption"]): Figure => {
    const options: PictureOptions = { theme: "print", background: false, margin: 0, caption, ...wording(settings) };
    const draw = (sumSize?: number) => libraryFor(game.rules).drawPosition(game, { ...options, sumSize });
    return { rules: game.rules, viewBox: draw().viewBox, kind, draw };
  };
  const puzzles = entries.map((entry) => {
    const kind = [...kindsOf(entry.rules, settings), levels[entry.level].name].join(", ");
    return figureOf(unplayed(entry), kind, entry.rules?.clues?.length ? "all" : "unmarked");
  });
  const solutions = entries.map((entry) => figureOf(solved(entry), "", "none"));
  const front = chooseSheet(pdf.paper, puzzles, WISHES.puzzles, order.perPage);
  const back = chooseSheet(pdf.paper, solutions, WISHES.solutions);

  if (settings.title) titlePage(pdf, settings.title, entries, settings);
  await figurePages(pdf, puzzles, front, settings.title);
  await figurePages(pdf, solutions, back, WORDS[settings.language].solutions);
}
