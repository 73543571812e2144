import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Tools are installed once for each user, outside the checkout. */
export const TOOL_CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "sudokuru-wasm");

const PATH = [join(TOOL_CACHE, "bin"), join(ROOT, "node_modules", ".bin"), process.env.PATH].join(delimiter);

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
const spawn = (command, args, options) =>
  spawnSync(command, args, { cwd: ROOT, ...options, env: { ...process.env, PATH, ...options.env } });

/**
 * Runs a command in the project's root, and ends this process if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(command, args, options = {}) {
  const { status, error } = spawn(command, args, { stdio: "inherit", ...options });
  if (status === 0) return;
  console.error(`${command} ${args.join(" ")}: ${error?.message ?? "failed"}`);
  process.exit(status ?? 1);
}

/**
 * What a command prints, or undefined if it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 * @returns {string | undefined}
 */
export function output(command, args) {
  const { status, stdout } = spawn(command, args, { encoding: "utf8" });
  return status === 0 ? String(stdout) : undefined;
}
