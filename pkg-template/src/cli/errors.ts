// What ends a run with a message.
import type { CommandName } from "./types.js";

/** The command line is wrong, and nothing was done. */
export class UsageError extends Error {
  constructor(
    message: string,
    readonly command?: CommandName,
  ) {
    super(message);
  }
}

/** The work can't go on. */
export class Failure extends Error {}

/** A message of the library's, to follow a colon, with the command's own options in its advice. */
export const asClause = ({ message }: Error): string =>
  message
    .replace(/^[A-Z](?=[a-z]*\b)/, (letter) => letter.toLowerCase())
    .replace('{ rules: "omit" }', "--omit-rules")
    .replace(" levelsOf lists its levels.", "")
    .replace(/(options\.)?maxWork/g, "--max-work");
