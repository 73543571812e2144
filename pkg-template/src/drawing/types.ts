import type { LinkEnd, Notation, StageRole } from "../tutor/types.js";
import type { AnyGroup, Cell } from "../types.js";

/** `"print"` is black and grey on white. */
export type Theme = "light" | "dark" | "print";

/** The colours of a picture, each as SVG takes it. */
export interface Palette {
  paper: string;
  /** Givens, cages and the title. */
  ink: string;
  /** The player's digits. */
  entry: string;
  /** Notes and coordinates. */
  note: string;
  /** Between cells. */
  line: string;
  /** Around boxes and regions. */
  wall: string;
  /** Arrows. */
  link: string;
  /** Diagonals and windows, which are drawn translucent. */
  shade: string;
  blue: string;
  amber: string;
  violet: string;
  green: string;
  red: string;
}

/** What a player or an app adds to one cell. */
export interface CellDecoration {
  cell: Cell;
  /** Corner marks, which show while the cell is empty. */
  corner?: readonly number[];
  /** Background colours. Several share the cell. */
  fills?: readonly string[];
  /** By digit, a colour behind that note or corner mark. */
  noteFills?: Readonly<Record<number, string>>;
  /** More notes, drawn faint and small: candidates that the player hasn't written. */
  faint?: readonly number[];
  /** The colour of the cell's digit. */
  color?: string;
  /** A few characters on the cell's corner. */
  label?: string;
  /** Shows the digit in red, and underlined. */
  conflict?: boolean;
}

/** Why a stage marks something, on any grid. */
export type MarkRole = StageRole | "cage" | "area" | "innies" | "outies";

/** What a `Stage` draws, on any grid. */
export interface StageMarks {
  /** `label` letters an almost locked set. */
  cells: readonly { cell: Cell; role: MarkRole; label?: string }[];
  notes: readonly { cell: Cell; digit: number; role: MarkRole }[];
  units: readonly { group: AnyGroup; role: MarkRole }[];
  links: readonly { from: LinkEnd; to: LinkEnd; strong: boolean }[];
}

/** Something that a legend explains. */
export type LegendId = MarkRole | "strongLink" | "weakLink";

/** For {@link stageLegend}. */
export interface ColorOptions {
  /** The default is `"light"`. */
  theme?: Theme;
  /** Replacements for the theme's colours. */
  colors?: Partial<Palette>;
}

/** For {@link toSvg} and {@link drawPosition}. */
export interface PictureOptions extends ColorOptions {
  /** The marks and links to draw. Of two marks on one note, the later shows. */
  stage?: Partial<StageMarks>;
  /** Plain text above the grid, of at most 200 characters. */
  title?: string;
  /** Numbers the rows and columns. */
  coordinates?: boolean;
  /** With `"E4"`, the coordinates letter the columns. */
  notation?: Notation;
  /** Explains the stage's marks under the grid: in English, or with these names. */
  legend?: boolean | { [Id in LegendId]?: string };
  /** Each note in its own place (the default), or together in the middle of the cell. */
  noteLayout?: "grid" | "centre";
  /** A digit to pick out wherever it stands. */
  highlight?: number;
  cells?: readonly CellDecoration[];
  /** `false` leaves the paper transparent. */
  background?: boolean;
  /** The space around it all, where a cell is 100 wide. The default is 12. */
  margin?: number;
  /** The width in pixels. Without it, an SVG fills its container. */
  width?: number;
}

/** A line or an area. */
export interface PathShape {
  kind: "path";
  /** SVG path data. */
  d: string;
  fill?: string;
  stroke?: string;
  strokeWidth?: number;
  /** The lengths of a dash and a gap. */
  dash?: [number, number];
  /** Rounds the line's ends and corners. */
  round?: boolean;
  opacity?: number;
}

/** One line of text in a sans-serif font. `y` is its baseline. */
export interface TextShape {
  kind: "text";
  text: string;
  x: number;
  y: number;
  size: number;
  fill: string;
  bold: boolean;
  opacity?: number;
  /** Where on the text `x` lies. */
  anchor: "start" | "middle";
}

/** Later releases will add fields, but no kinds. */
export type Shape = PathShape | TextShape;

/** A drawing as plain data. The grid's top left corner is at 0, 0, and a cell is 100 wide. */
export interface Picture {
  viewBox: [x: number, y: number, width: number, height: number];
  /** From back to front. */
  shapes: Shape[];
}

/** A mark or a kind of link, explained. */
export interface LegendEntry {
  id: LegendId;
  /** In English. */
  name: string;
  /** A small sample. */
  svg: string;
}
