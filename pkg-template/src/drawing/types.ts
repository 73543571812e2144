import type { WholeLanguage } from "../languages/chosen.js";
import type { LinkEnd, Notation, StageRole } from "../tutor/types.js";
import type { Cell, Group } from "../types.js";

/** `"print"` is black and grey on white. */
export type Theme = "light" | "dark" | "print";

/** The colours of a picture, each as SVG takes it. */
export interface Palette {
  paper: string;
  /** Givens, cages, sums and the title. */
  ink: string;
  /** The player's digits. */
  entry: string;
  /** Notes and coordinates. */
  note: string;
  /** Between cells. */
  line: string;
  /** Around boxes and regions. */
  wall: string;
  /** The links of a hint. */
  link: string;
  /** Diagonals, windows and the grey clues, which are drawn translucent. */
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
  units: readonly { group: Group; role: MarkRole }[];
  links: readonly { from: LinkEnd; to: LinkEnd; strong: boolean }[];
}

/** Something that a legend explains. */
export type LegendId = MarkRole | "strongLink" | "weakLink";

/** For every call that names marks or rules. */
export interface WordOptions {
  /** A whole language, as `import * as de` gives it. The default is that of `setHintTexts`, or else English. */
  texts?: WholeLanguage;
}

/** For {@link stageLegend}. */
export interface ColorOptions extends WordOptions {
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
  /** Explains the stage's marks under the grid: in the language of `texts`, or with these names. */
  legend?: boolean | { [Id in LegendId]?: string };
  /** Which rules to state under the grid. The default is `"unmarked"`: those that have no mark, such as anti-knight. */
  caption?: "unmarked" | "all" | "none";
  /** The font size of cages' sums, from 23, the default, to 36. A grid that is printed small needs larger ones. */
  sumSize?: number;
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

/** For {@link drawPosition}. */
export interface RedrawOptions extends PictureOptions {
  /** The last picture of this board. Only what has changed is drawn, and every other part is the same object. */
  previous?: Picture;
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

/** A piece of a picture that changes as one. */
export interface PicturePart {
  /**
   * `"grid"` is what never changes in a game. A cell has its `"fill"` behind the grid, and its digits in a `"cell"`.
   * `"units"`, `"links"` and `"legend"` show a stage.
   */
  kind: "paper" | "fill" | "grid" | "units" | "cell" | "links" | "legend";
  /** For a `"fill"` or a `"cell"`. */
  cell?: Cell;
  shapes: Shape[];
}

/** A drawing as plain data. The grid's top left corner is at 0, 0, and a cell is 100 wide. */
export interface Picture {
  viewBox: [x: number, y: number, width: number, height: number];
  /** From back to front. */
  shapes: Shape[];
  /** The same shapes, in pieces. Every picture of one size of grid has the same list of pieces. */
  parts: PicturePart[];
}

/** A rule of a grid, explained. */
export interface RuleEntry {
  /** `"units"` for the rule of every grid, and otherwise a field of an order or a type of clue. */
  id: string;
  name: string;
  /** The rule in a sentence. */
  text: string;
  /** A small sample of its mark, if it has one of its own. */
  svg?: string;
}

/** A mark or a kind of link, explained. */
export interface LegendEntry {
  id: LegendId;
  name: string;
  /** A small sample. */
  svg: string;
}
