#!/usr/bin/env node
// The `sudokuru` command.
import { readFileSync } from "node:fs";
import { SudokuError } from "sudokuru-wasm";
import { parseRequest } from "./arguments.js";
import { asClause, Failure, UsageError } from "./errors.js";
import { help } from "./help.js";
import { countLoads, readLoads } from "./input.js";
import { Output } from "./output.js";
import { runAll } from "./pipeline.js";

const WRONG_USAGE = 2;

async function main(args: string[], output: Output): Promise<void> {
  const request = parseRequest(args);
  if (request.kind === "help") return output.write(help(request.command));
  if (request.kind === "version") {
    const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
    return output.write(`${version}\n`);
  }
  if (request.kind !== "make" && request.inputs.includes("-") && process.stdin.isTTY) {
    const end = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";
    process.stderr.write(`Paste puzzles, then press ${end}.\n`);
  } else {
    output.progress.begin();
  }
  const { settings, jobs } = request;
  if (request.kind === "book") {
    // The PDF library is large, and no other command waits for it.
    const { makeBook } = await import("./book/index.js");
    await makeBook(request, settings, jobs, output);
  } else {
    const loads = request.kind === "read" ? readLoads(request.inputs, settings.grid) : countLoads(request.count);
    await runAll(loads, settings, jobs, output);
  }
  output.progress.stop();
}

const output = new Output();
main(process.argv.slice(2), output).catch(async (error: unknown) => {
  output.progress.stop();
  if (error instanceof Failure) return output.complain(error.message);
  if (error instanceof SudokuError) return output.complain(asClause(error));
  if (!(error instanceof UsageError)) throw error;
  await output.complain(`${error.message}. See "sudokuru ${error.command ? `${error.command} ` : ""}--help".`);
  process.exitCode = WRONG_USAGE;
});
