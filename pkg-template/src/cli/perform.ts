// Runs a batch of tasks and writes out their results, on whichever thread.
import { SudokuError } from "sudokuru-wasm";
import type { Drawing, Field } from "./commands/command.js";
import { COMMANDS } from "./commands/index.js";
import { asClause } from "./errors.js";
import { libraryFor, wording } from "./library.js";
import type { Outcome, Settings, Task } from "./types.js";

/** RFC 4180, with an apostrophe before text that a spreadsheet would run as a formula. */
function csvField(field: Field): string {
  if (typeof field === "number") return `${field}`;
  const text = /^[=+\-@\t\r]/.test(field) ? `'${field}` : field;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

const csvLine = (fields: Field[]) => `${fields.map(csvField).join(",")}\n`;

function svgLine([game, options]: Drawing, settings: Settings): string {
  const { theme, title = options?.title } = settings;
  return `${libraryFor(game.rules).toSvg(game, { ...options, ...wording(settings), theme, title })}\n`;
}

/** What comes before the first result. */
export const header = ({ command, format }: Settings): string =>
  format === "csv" ? csvLine(COMMANDS[command].columns) : "";

function print(task: Exclude<Task, { fault: string }>, settings: Settings): string {
  const command = COMMANDS[settings.command];
  const input = typeof task === "string" ? { givens: task, values: task } : task;
  const result = command.run(input, settings);
  if (settings.format === "jsonl") return `${JSON.stringify(result)}\n`;
  if (settings.format === "csv") return command.rows(result, input).map(csvLine).join("");
  if (settings.format === "svg") {
    return command
      .drawings(result, settings, input)
      .map((drawing) => svgLine(drawing, settings))
      .join("");
  }
  const text = command.text(result, settings, input);
  return text.includes("\n") ? `${text}\n\n` : `${text}\n`;
}

export function perform(tasks: Task[], settings: Settings): Outcome {
  const start = performance.now();
  const pieces: Outcome["pieces"] = [];
  let text = "";
  const fail = (index: number, fault: string) => {
    pieces.push(text, { index, fault });
    text = "";
  };
  for (const [index, task] of tasks.entries()) {
    try {
      if (typeof task === "object" && "fault" in task) fail(index, task.fault);
      else text += print(task, settings);
    } catch (error) {
      if (!(error instanceof SudokuError)) throw error;
      fail(index, asClause(error));
    }
  }
  pieces.push(text);
  return { pieces, milliseconds: performance.now() - start };
}
