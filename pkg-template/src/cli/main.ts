#!/usr/bin/env node
// The `sudokuru` command.
import { readFileSync } from "node:fs";
import { parseRequest, UsageError } from "./arguments.js";
import { countLoads, readLoads } from "./input.js";
import { Output } from "./output.js";
import { runAll } from "./pipeline.js";
import { help } from "./usage.js";

const WRONG_USAGE = 2;

async function main(args: string[], output: Output): Promise<void> {
  const request = parseRequest(args);
  if (request.kind === "help") return output.write(help(request.command));
  if (request.kind === "version") {
    const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
    return output.write(`${version}\n`);
  }
  if (request.kind === "read" && request.inputs.includes("-") && process.stdin.isTTY) {
    const end = process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D";
    process.stderr.write(`Paste puzzles, then press ${end}.\n`);
  } else {
    output.progress.begin();
  }
  const loads = request.kind === "read" ? readLoads(request.inputs) : countLoads(request.count);
  await runAll(loads, request.settings, request.jobs, output);
  output.progress.stop();
}

const output = new Output();
main(process.argv.slice(2), output).catch(async (error: unknown) => {
  if (!(error instanceof UsageError)) throw error;
  await output.complain(`${error.message}. See "sudokuru ${error.command ? `${error.command} ` : ""}--help".`);
  process.exitCode = WRONG_USAGE;
});
