// The commands and options, and the help that is made from them.
import { LEVELS, STRATEGIES } from "sudokuru-wasm";
import { wrap } from "./style.js";
import type { CommandName } from "./types.js";

export const FORMATS = ["text", "jsonl", "csv"] as const;
export const POSITION_FORMATS = ["line", "grid", "pencilmarks", "hodoku"] as const;

export const SYMMETRIES = ["rotational", "quarter", "mirror", "diagonal", "none"] as const;

interface Option {
  short?: string;
  /** The name of its value. An option with none is a switch. */
  value?: string;
  help: string;
}

export const OPTIONS = {
  format: { short: "f", value: "FORMAT", help: `${FORMATS.join(", ")}; default: text on a terminal, else jsonl` },
  jobs: { short: "j", value: "N", help: "how many threads work at once; default: all cores" },
  help: { short: "h", help: "show this help" },
  version: { short: "V", help: "show the version" },
  "ignore-notes": { help: "work from all candidates, not the notes as written" },
  boards: { help: "draw the board with its notes at each step beyond singles" },
  count: { short: "n", value: "N", help: "how many to make; default: 1" },
  level: { value: "LEVEL", help: LEVELS.join(", ") },
  strategy: { value: "STRATEGY", help: "the hardest strategy needed, from the list below" },
  symmetry: { value: "KIND", help: `${SYMMETRIES.join(", ")}; default: rotational` },
  seed: { value: "TEXT", help: "make the same ones each time, within one release" },
  "max-work": { value: "N", help: "how long a search may go on, as the library's maxWork" },
  answer: { help: "show the step under the board" },
  to: { value: "FORM", help: `${POSITION_FORMATS.join(", ")}; implies --format text` },
} satisfies Record<string, Option>;

export type OptionName = keyof typeof OPTIONS;

export const COMMON_OPTIONS: OptionName[] = ["format", "jobs", "help", "version"];

interface Usage {
  summary: string;
  operands: string;
  options: OptionName[];
  examples: string[];
}

const INPUTS = "[PUZZLE | FILE | -]...";
const PUZZLE = "..2...6..3....8....4.9........58.2.....61..899..2....55..7...2...8..3...2...5..6.";

export const USAGE: Record<CommandName, Usage> = {
  solve: {
    summary: "Solve each puzzle, and check that it has one solution",
    operands: INPUTS,
    options: [],
    examples: [`solve ${PUZZLE}`, "solve puzzles.txt --format csv > solutions.csv"],
  },
  hint: {
    summary: "Show the next step, or a mistake, in a puzzle or a saved game",
    operands: INPUTS,
    options: ["ignore-notes"],
    examples: ["hint game.sdk"],
  },
  explain: {
    summary: "Explain every step from the givens to the solution",
    operands: INPUTS,
    options: ["boards"],
    examples: ["explain puzzle.txt --boards --format text | less"],
  },
  rate: {
    summary: "Give each puzzle's level, rating, hardest strategy and solving time",
    operands: INPUTS,
    options: [],
    examples: ["rate collection.csv --format csv > rated.csv"],
  },
  data: {
    summary: "Give what getPuzzleData gives: difficulty, strategies and drills",
    operands: INPUTS,
    options: [],
    examples: ["data puzzles.txt --jobs 4 > data.jsonl"],
  },
  generate: {
    summary: "Make puzzles of a level, or that need a strategy",
    operands: "",
    options: ["count", "level", "strategy", "symmetry", "seed", "max-work"],
    examples: ["generate --level hard --count 100 > hard.jsonl", "generate --strategy x-wing --seed 2027-01-01"],
  },
  drill: {
    summary: "Make positions to practise one strategy",
    operands: "STRATEGY",
    options: ["count", "strategy", "seed", "max-work", "answer"],
    examples: ["drill xy-wing --seed 7", "drill xy-wing --seed 7 --answer"],
  },
  convert: {
    summary: "Write puzzles in another form",
    operands: INPUTS,
    options: ["to"],
    examples: ["convert sheet.tsv --to line", "convert game.sdk --to pencilmarks"],
  },
};

const WIDTH = 80;
const INPUT_HELP =
  "Puzzles may be lines of 81 cells, grids, pencil marks, CSV, JSON or links, in UTF-8 or UTF-16. " +
  "With no puzzle or file, standard input is read.";
const STATUS_HELP =
  "A bad puzzle is reported on standard error with its line, and the rest go on. " +
  "The exit status is 0 if all went well, 1 if a puzzle or a file was bad, and 2 for wrong usage.";

/** A strategy's id as it is typed here. */
const spelling = (id: string): string => id.toLowerCase().replaceAll("_", "-");

function table(rows: [term: string, meaning: string][]): string {
  const indent = Math.max(...rows.map(([term]) => term.length)) + 4;
  return rows
    .map(([term, meaning]) => `  ${term}`.padEnd(indent) + wrap(meaning, WIDTH, indent).trimStart())
    .join("\n");
}

function optionRow(name: OptionName): [string, string] {
  const { short, value, help }: Option = OPTIONS[name];
  return [`${short ? `-${short},` : "   "} --${name}${value ? ` ${value}` : ""}`, help];
}

const examples = (lines: string[]) => `Examples:\n${lines.map((line) => `  sudokuru ${line}`).join("\n")}`;

/** The help for one command, or for all. */
export function help(command?: CommandName): string {
  const sections = command === undefined ? overview() : details(command);
  return `${[...sections, wrap(STATUS_HELP, WIDTH)].join("\n\n")}\n`;
}

function overview(): string[] {
  const all = Object.entries(USAGE);
  return [
    `Usage: sudokuru COMMAND [OPTION]... ${INPUTS}`,
    `Commands:\n${table(all.map(([name, { summary }]) => [name, summary]))}`,
    `Options:\n${table(COMMON_OPTIONS.map(optionRow))}\n  "sudokuru COMMAND --help" lists the command's own.`,
    examples(all.map(([, usage]) => usage.examples[0])),
    wrap(INPUT_HELP, WIDTH),
  ];
}

function details(command: CommandName): string[] {
  const { summary, operands, options, examples: lines } = USAGE[command];
  const strategies = `Strategies:\n${wrap(STRATEGIES.map(({ id }) => spelling(id)).join(", "), WIDTH, 2)}`;
  return [
    `Usage: sudokuru ${command} [OPTION]... ${operands}`.trimEnd(),
    `${summary}.`,
    `Options:\n${table([...options, ...COMMON_OPTIONS].map(optionRow))}`,
    examples(lines),
    operands === INPUTS ? wrap(INPUT_HELP, WIDTH) : strategies,
  ];
}
