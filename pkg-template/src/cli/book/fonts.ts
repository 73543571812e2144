// The fonts of a book. Each is embedded, as printers ask, with only the letters that the book uses.
import { readFileSync, statSync } from "node:fs";
import fontkit from "@cantoo/fontkit";
import type { PDFDocument, PDFFont } from "@cantoo/pdf-lib";
import regularFile from "@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf";
import boldFile from "@expo-google-fonts/arimo/700Bold/Arimo_700Bold.ttf";
import { Failure } from "../errors.js";
import type { BookOrder } from "../types.js";

export type Fonts = [regular: PDFFont, bold: PDFFont];

const LARGEST_FONT_MB = 256;

/** The PostScript name of the font to take from a collection. A file of one font needs none. */
function faceOf(bytes: Buffer, { font, fontFace }: BookOrder): string | undefined {
  const opened = fontkit.create(bytes);
  const faces = ("fonts" in opened ? opened.fonts : [opened]).map(({ postscriptName }) => `${postscriptName}`);
  const face = fontFace === undefined ? faces[0] : faces.find((name) => name.toLowerCase() === fontFace.toLowerCase());
  if (face === undefined) throw new Failure(`${font} has no face "${fontFace}". It has ${faces.join(", ")}.`);
  return "fonts" in opened ? face : undefined;
}

async function embedOwn(document: PDFDocument, path: string, order: BookOrder): Promise<PDFFont> {
  try {
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > LARGEST_FONT_MB * 2 ** 20) {
      throw new Failure(`can't use ${path}: a font is a file of at most ${LARGEST_FONT_MB} MB.`);
    }
    const bytes = readFileSync(path);
    const font = await document.embedFont(bytes, { subset: true, postscriptName: faceOf(bytes, order) });
    font.widthOfTextAtSize("0", 1);
    return font;
  } catch (error) {
    if (error instanceof Failure) throw error;
    const { syscall, message } = error as NodeJS.ErrnoException;
    throw new Failure(`can't use ${path}: ${syscall ? message : "it is not a .ttf, .otf or .ttc font"}.`);
  }
}

export async function embedFonts(document: PDFDocument, order: BookOrder): Promise<Fonts> {
  document.registerFontkit(fontkit);
  if (order.font !== undefined) {
    const own = await embedOwn(document, order.font, order);
    return [own, own];
  }
  const embed = (file: string) => document.embedFont(readFileSync(new URL(file, import.meta.url)), { subset: true });
  return [await embed(regularFile), await embed(boldFile)];
}
