// The text of --help.
import { libraryFor } from "./library.js";
import { wrap } from "./style.js";
import type { CommandName } from "./types.js";
import { COMMON_OPTIONS, INPUTS, OPTIONS, type Option, type OptionName, spelling, USAGE } from "./usage.js";

const WIDTH = 80;
const INPUT_HELP =
  "Puzzles may be lines, grids, pencil marks, CSV, JSON, links or Solo IDs, of any size and kind, " +
  "in UTF-8, UTF-16 or Windows-1252.";
const STDIN_HELP = "With no puzzle or file, standard input is read.";
const STATUS_HELP =
  "A bad puzzle is reported on standard error with its line, and the rest go on. " +
  "The exit status is 0 if all went well, 1 if a puzzle or a file was bad, and 2 for wrong usage.";

function table(rows: [term: string, meaning: string][]): string {
  const indent = Math.max(...rows.map(([term]) => term.length)) + 4;
  return rows
    .map(([term, meaning]) => `  ${term}`.padEnd(indent) + wrap(meaning, WIDTH, indent).trimStart())
    .join("\n");
}

function optionRow(name: OptionName, ownHelp?: string): [string, string] {
  const { short, value, help }: Option = OPTIONS[name];
  return [`${short ? `-${short},` : "   "} --${name}${value ? ` ${value}` : ""}`, ownHelp ?? help];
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
    `Options:\n${table((["format", ...COMMON_OPTIONS] as const).map((name) => optionRow(name)))}\n  "sudokuru COMMAND --help" lists the command's own.`,
    examples(all.map(([, usage]) => usage.examples[0])),
    wrap(`${INPUT_HELP} ${STDIN_HELP}`, WIDTH),
  ];
}

function strategies(): string {
  const spelt = (otherGrids: boolean) => libraryFor(otherGrids).STRATEGIES.map(({ id }) => spelling(id));
  const [standard, all] = [spelt(false), spelt(true)];
  const list = (names: string[]) => wrap(names.join(", "), WIDTH, 2);
  const others = all.filter((name) => !standard.includes(name));
  return `Strategies:\n${list(standard)}\nOn other grids, also:\n${list(others)}`;
}

function details(command: CommandName): string[] {
  const { summary, operands, options, helps, examples: lines } = USAGE[command];
  const withNone = command === "book" ? "With no puzzle or file, new puzzles are made." : STDIN_HELP;
  return [
    `Usage: sudokuru ${command} [OPTION]... ${operands}`.trimEnd(),
    `${summary}.`,
    `Options:\n${table([...options, ...COMMON_OPTIONS].map((name) => optionRow(name, helps?.[name])))}`,
    examples(lines),
    ...(operands === INPUTS ? [wrap(`${INPUT_HELP} ${withNone}`, WIDTH)] : []),
    ...(options.includes("strategy") ? [strategies()] : []),
  ];
}
