// Text and pictures on PDF pages. Lengths are in points, from the top left corner of a page without its gutter.
import {
  beginText,
  colorString,
  endText,
  grayscale,
  LineCapStyle,
  LineJoinStyle,
  moveText,
  PDFDocument,
  type PDFName,
  type PDFPage,
  type RGB,
  setFillingGrayscaleColor,
  setFontAndSize,
  setLineJoin,
  showText,
} from "@cantoo/pdf-lib";
import type { Picture } from "sudokuru-wasm";
import { UsageError } from "../errors.js";
import type { BookOrder, Paper, Settings } from "../types.js";
import { embedFonts, type Fonts } from "./fonts.js";

export interface Lettering {
  size: number;
  bold?: boolean;
  /** Where on the text `x` lies: 0 at its start, 0.5 in its middle, 1 at its end. */
  anchor?: number;
  /** From 0 for black to 1 for white. */
  grey?: number;
}

/** The library sets one glyph after another from the left, which would garble these. */
const NEEDS_SHAPING = /[\p{M}\u0590-\u0dff\ufb1d-\ufdff\ufe70-\ufefc]/u;

const greys = new Map<string, number>();

/** The print theme has only greys. As such, a press prints them with black ink alone. */
function greyOf(color: string): number {
  if (!greys.has(color)) greys.set(color, hundredths((colorString(color).rgb as RGB).red));
  return greys.get(color) as number;
}

export class Pdf {
  readonly paper: Paper;
  /** Without the gutter. */
  readonly width: number;
  /** Where that width starts on this page. */
  private left = 0;
  private page!: PDFPage;
  private fontKeys: PDFName[] = [];
  private readonly characters: Set<number>;

  private constructor(
    private readonly document: PDFDocument,
    private readonly fonts: Fonts,
    private readonly order: BookOrder,
  ) {
    this.paper = order.paper;
    this.width = order.paper.width - order.paper.gutter;
    this.characters = new Set(fonts[0].getCharacterSet());
  }

  /** It has no dates, so one order and seed give one file. */
  static async create(order: BookOrder, { title, language }: Settings): Promise<Pdf> {
    const document = await PDFDocument.create({ updateMetadata: false });
    document.setTitle(title ?? "Sudoku");
    document.setLanguage(language);
    return new Pdf(document, await embedFonts(document, order), order);
  }

  /** Throws unless the font can show all of `text`, which is `what`. */
  check(text: string, what = "the book's words"): void {
    if (NEEDS_SHAPING.test(text)) {
      throw new UsageError(`a book can't show ${what}: it sets no right-to-left or combining characters`, "book");
    }
    const missing = [...new Set(text)].filter((letter) => !this.characters.has(letter.codePointAt(0) as number));
    if (missing.length === 0) return;
    const font = this.order.font ?? "the built-in font";
    const listed = JSON.stringify(missing.slice(0, 8).join(""));
    throw new UsageError(
      `${font} lacks ${listed} for ${what}; give --font a .ttf, .otf or .ttc file that has them`,
      "book",
    );
  }

  get pageCount(): number {
    return this.document.getPageCount();
  }

  addPage(): void {
    this.page = this.document.addPage([hundredths(this.paper.width), hundredths(this.paper.height)]);
    // The first page is a right-hand one.
    this.left = this.pageCount % 2 === 1 ? this.paper.gutter : 0;
    this.fontKeys = this.fonts.map(({ name, ref }) => this.page.node.newFontDictionary(name, ref));
    this.page.pushOperators(setLineJoin(LineJoinStyle.Round));
  }

  measure(text: string, { size, bold }: Lettering): number {
    return this.fonts[bold ? 1 : 0].widthOfTextAtSize(text, size);
  }

  /** `y` is the baseline. */
  write(text: string, x: number, y: number, lettering: Lettering): void {
    const { size, bold, anchor = 0, grey = 0 } = lettering;
    this.check(text);
    const start = this.left + x - anchor * this.measure(text, lettering);
    // The page's own drawText would list the font again for each digit, which makes a book three times as large.
    this.page.pushOperators(
      beginText(),
      setFillingGrayscaleColor(grey),
      setFontAndSize(this.fontKeys[bold ? 1 : 0], hundredths(size)),
      moveText(hundredths(start), hundredths(this.paper.height - y)),
      showText(this.fonts[bold ? 1 : 0].encodeText(text)),
      endText(),
    );
  }

  /** With the picture's point 0, 0 at `x`, `y`. */
  draw({ shapes }: Picture, x: number, y: number, scale: number): void {
    const paint = (color: string | undefined) => (color === undefined ? undefined : grayscale(greyOf(color)));
    for (const shape of shapes) {
      if (shape.kind === "text") {
        const { text, size, bold, anchor, fill } = shape;
        const lettering = { size: size * scale, bold, anchor: anchor === "middle" ? 0.5 : 0, grey: greyOf(fill) };
        this.write(text, x + shape.x * scale, y + shape.y * scale, lettering);
      } else {
        this.page.drawSvgPath(shape.d, {
          x: this.left + x,
          y: this.paper.height - y,
          scale,
          color: paint(shape.fill),
          opacity: shape.opacity,
          borderColor: paint(shape.stroke),
          borderOpacity: shape.opacity,
          borderWidth: shape.strokeWidth,
          borderDashArray: shape.dash,
          borderLineCap: shape.round ? LineCapStyle.Round : undefined,
        });
      }
    }
  }

  save(): Promise<Uint8Array> {
    return this.document.save();
  }
}

const hundredths = (value: number): number => Math.round(value * 100) / 100;
