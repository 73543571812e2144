import { spawn, spawnSync } from "node:child_process";
import { constants, homedir, setPriority } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Tools are installed once for each user, outside the checkout. */
export const TOOL_CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "sudokuru-wasm");

const PATH = [
  join(TOOL_CACHE, "bin"),
  join(ROOT, "node_modules", ".bin"),
  process.env.PATH,
  // rustup's own folder, for shells that have not read its profile.
  join(process.env.CARGO_HOME || join(homedir(), ".cargo"), "bin"),
].join(delimiter);

/**
 * Sends all that a command prints to stderr, so that stdout holds results alone.
 * @type {import("node:child_process").StdioOptions}
 */
export const CHATTER = ["ignore", 2, 2];

/** @typedef {Pick<import("node:child_process").SpawnOptions, "cwd" | "env" | "stdio">} Options */

/** @param {Options} options */
const withTools = (options) => ({ cwd: ROOT, ...options, env: { ...process.env, PATH, ...options.env } });

/**
 * Says what is wrong and ends this process.
 * @param {string} message
 * @param {number | null} [status]
 * @returns {never}
 */
export function fail(message, status) {
  console.error(message);
  process.exit(status || 1);
}

/**
 * Runs a command in the project's root, and ends this process if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 */
export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, withTools({ stdio: "inherit", ...options }));
  if (status !== 0) fail(`${command} ${args.join(" ")}: ${error?.message ?? "failed"}`, status);
}

/**
 * Runs a command while other work goes on, and tells whether it succeeded. The command prints to stderr.
 * @param {string} command
 * @param {string[]} args
 * @param {Options & { givesWay?: boolean }} [options] With `givesWay` it runs at the lowest priority.
 * @returns {Promise<boolean>}
 */
export function attempt(command, args, { givesWay, ...options } = {}) {
  return new Promise((resolve) => {
    const child = spawn(command, args, withTools({ stdio: CHATTER, ...options }));
    if (givesWay && child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
    child
      .on("error", (error) => {
        console.error(error.message);
        resolve(false);
      })
      .on("exit", (status) => resolve(status === 0));
  });
}

/**
 * Like {@link attempt}, but ends this process if the command fails.
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 */
export async function start(command, args, options = {}) {
  if (!(await attempt(command, args, options))) fail(`${command} ${args.join(" ")}: failed`);
}

/**
 * What a command prints, or undefined if it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {string | undefined}
 */
export function output(command, args, options = {}) {
  const { status, stdout } = spawnSync(command, args, { ...withTools(options), encoding: "utf8", maxBuffer: 2 ** 26 });
  return status === 0 ? stdout : undefined;
}
