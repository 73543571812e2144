// A project outside the checkout that has installed the packed package, as a user's would.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { ROOT } from "../scripts/lib/run.mjs";

// `npm test` exports its own settings, the project's folder among them, and node:test marks its child processes.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(config_(local_)?prefix|package_|lifecycle_)|NODE_TEST_)/.test(name),
  ),
);

/** A path among the project's own development tools. */
export const tool = (path) => join(ROOT, "node_modules", path);

const folders = [];
process.on("exit", () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** An empty folder that is removed when the process ends. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "sudokuru-")));
  folders.push(folder);
  return folder;
}

/** Packs `pkg/` and returns the tarball's path. `npm test` does so once for all its files. */
export function pack() {
  if (process.env.SUDOKURU_TARBALL) return process.env.SUDOKURU_TARBALL;
  const folder = scratchFolder();
  const args = ["pack", "--silent", "--pack-destination", folder];
  return join(folder, execFileSync("npm", args, { cwd: join(ROOT, "pkg"), env, encoding: "utf8" }).trim());
}

/**
 * A new project that has installed `source` (by default the packed `pkg/`) under the name `alias`.
 * - `folder` is its path, and `bin(name)` the path of an installed command.
 * - `write({ "a/b.js": text })` adds files; a value that is not a string is written as JSON.
 * - `run(command, args, options?)` runs a program there and returns its stdout, or throws with all that it printed.
 */
export function scratchProject({ alias = "sudokuru-wasm", source = `file:${pack()}` } = {}) {
  const folder = scratchFolder();
  const project = {
    folder,
    bin: (name) => join(folder, "node_modules", ".bin", name),
    write(files) {
      for (const [name, content] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
      }
    },
    run(command, args, options = {}) {
      const settings = {
        cwd: folder,
        encoding: "utf8",
        maxBuffer: 2 ** 28,
        ...options,
        env: { ...env, ...options.env },
      };
      const { status, stdout, stderr, error } = spawnSync(command, args, settings);
      if (status !== 0) throw new Error(`${command} ${args.join(" ")} failed\n${error ?? stdout + stderr}`);
      return stdout;
    },
  };
  project.write({ "package.json": { name: "app", version: "1.0.0", private: true } });
  project.run("npm", [
    "install",
    "--no-audit",
    "--no-fund",
    "--prefer-offline",
    "--allow-git=all",
    `${alias}@${source}`,
  ]);
  return project;
}
