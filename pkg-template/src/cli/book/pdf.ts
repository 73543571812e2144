// Text and pictures on PDF pages. Lengths are in points, from the top left corner.
import { readFileSync } from "node:fs";
import fontkit from "@cantoo/fontkit";
import {
  beginText,
  colorString,
  endText,
  grayscale,
  LineJoinStyle,
  moveText,
  PageSizes,
  PDFDocument,
  type PDFFont,
  type PDFName,
  type PDFPage,
  type RGB,
  StandardFonts,
  setFillingGrayscaleColor,
  setFontAndSize,
  setLineJoin,
  showText,
} from "@cantoo/pdf-lib";
import type { Picture } from "sudokuru-wasm";
import { Failure, UsageError } from "../errors.js";
import type { BookOrder, Settings } from "../types.js";

export interface Lettering {
  size: number;
  bold?: boolean;
  /** Where on the text `x` lies: 0 at its start, 0.5 in its middle, 1 at its end. */
  anchor?: number;
  /** From 0 for black to 1 for white. */
  grey?: number;
}

const PAPERS = { a4: PageSizes.A4, letter: PageSizes.Letter };

/** The library sets one glyph after another from the left, which would garble these. */
const NEEDS_SHAPING = /[\p{M}\u0590-\u0dff\ufb1d-\ufdff\ufe70-\ufefc]/u;

const greys = new Map<string, number>();

/** The print theme has only greys. As such, a press prints them with black ink alone. */
function greyOf(color: string): number {
  if (!greys.has(color)) greys.set(color, hundredths((colorString(color).rgb as RGB).red));
  return greys.get(color) as number;
}

async function embedFile(document: PDFDocument, path: string): Promise<PDFFont> {
  try {
    document.registerFontkit(fontkit);
    const font = await document.embedFont(readFileSync(path), { subset: true });
    font.widthOfTextAtSize("0", 1);
    return font;
  } catch (error) {
    const reason = (error as NodeJS.ErrnoException).syscall
      ? (error as Error).message
      : "it is not a .ttf or .otf font";
    throw new Failure(`can't use ${path}: ${reason}.`);
  }
}

export class Pdf {
  readonly width: number;
  readonly height: number;
  private page!: PDFPage;
  private fontKeys: PDFName[] = [];
  private readonly characters: Set<number>;

  private constructor(
    private readonly document: PDFDocument,
    private readonly fonts: [regular: PDFFont, bold: PDFFont],
    private readonly order: BookOrder,
  ) {
    [this.width, this.height] = PAPERS[order.paper];
    this.characters = new Set(fonts[0].getCharacterSet());
  }

  /** It has no dates, so one order and seed give one file. */
  static async create(order: BookOrder, { title, language }: Settings): Promise<Pdf> {
    const document = await PDFDocument.create({ updateMetadata: false });
    document.setTitle(title ?? "Sudoku");
    document.setLanguage(language);
    const own = order.font === undefined ? undefined : await embedFile(document, order.font);
    const regular = own ?? document.embedStandardFont(StandardFonts.Helvetica);
    return new Pdf(document, [regular, own ?? document.embedStandardFont(StandardFonts.HelveticaBold)], order);
  }

  /** Throws unless the font can show all of `text`, which is `what`. */
  check(text: string, what: string): void {
    if (NEEDS_SHAPING.test(text)) {
      throw new UsageError(`a book can't show ${what}: it sets no right-to-left or combining characters`, "book");
    }
    const missing = [...new Set(text)].filter((letter) => !this.characters.has(letter.codePointAt(0) as number));
    if (missing.length === 0) return;
    const font = this.order.font ?? "the built-in font";
    const listed = JSON.stringify(missing.slice(0, 8).join(""));
    throw new UsageError(`${font} lacks ${listed} for ${what}; give --font a .ttf or .otf file that has them`, "book");
  }

  get pageCount(): number {
    return this.document.getPageCount();
  }

  addPage(): void {
    this.page = this.document.addPage([this.width, this.height]);
    this.fontKeys = this.fonts.map(({ name, ref }) => this.page.node.newFontDictionary(name, ref));
    this.page.pushOperators(setLineJoin(LineJoinStyle.Round));
  }

  measure(text: string, { size, bold }: Lettering): number {
    return this.fonts[bold ? 1 : 0].widthOfTextAtSize(text, size);
  }

  /** `y` is the baseline. */
  write(text: string, x: number, y: number, lettering: Lettering): void {
    const { size, bold, anchor = 0, grey = 0 } = lettering;
    const start = x - anchor * this.measure(text, lettering);
    // The page's own drawText would list the font again for each digit, which makes a book three times as large.
    this.page.pushOperators(
      beginText(),
      setFillingGrayscaleColor(grey),
      setFontAndSize(this.fontKeys[bold ? 1 : 0], hundredths(size)),
      moveText(hundredths(start), hundredths(this.height - y)),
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
          x,
          y: this.height - y,
          scale,
          color: paint(shape.fill),
          opacity: shape.opacity,
          borderColor: paint(shape.stroke),
          borderOpacity: shape.opacity,
          borderWidth: shape.strokeWidth,
          borderDashArray: shape.dash,
        });
      }
    }
  }

  save(): Promise<Uint8Array> {
    return this.document.save();
  }
}

const hundredths = (value: number): number => Math.round(value * 100) / 100;
