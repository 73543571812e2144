// Bundles with Metro as a React Native app does, and runs the result in the Hermes VM.
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { tool } from "../scratch-project.mjs";

const HERMES = tool(`hermes-engine-cli/${{ linux: "linux64", darwin: "osx", win32: "win64" }[process.platform]}-bin`);

/** Why Hermes can't run here, if it can't. */
export const NO_HERMES =
  process.platform === "linux" && process.arch !== "x64"
    ? "hermes-engine-cli has no build for this processor"
    : undefined;

/**
 * Bundles `entry` for release and compiles it to bytecode. Returns the paths of both.
 * With `exports: false` Metro ignores the field of that name, as it did before React Native 0.79.
 */
export function buildForHermes(project, entry, { exports = true } = {}) {
  const modules = realpathSync(tool(""));
  const config = {
    projectRoot: project.folder,
    watchFolders: ["metro-runtime", "@babel/runtime"].map((name) => join(modules, name)),
    maxWorkers: 1,
    resolver: {
      resolverMainFields: ["react-native", "browser", "main"],
      unstable_conditionNames: ["react-native"],
      unstable_enablePackageExports: exports,
      nodeModulesPaths: [modules],
      useWatchman: false,
    },
    transformer: { babelTransformerPath: join(modules, "@react-native/metro-babel-transformer/src/index.js") },
  };
  // The cache and the file map stay in the project, so that nothing outlives it.
  project.write({
    "metro.config.js": `module.exports = { ...${JSON.stringify(config)}, fileMapCacheDirectory: __dirname,
      cacheStores: ({ FileStore }) => [new FileStore({ root: __dirname + "/.metro-cache" })] };`,
  });
  const [bundle, bytecode] = ["bundle.js", "hbc"].map((extension) => join(project.folder, `${entry}.${extension}`));
  const release = ["--platform", "android", "--dev", "false", "--minify", "false"];
  // Babel makes so much garbage that collecting it otherwise takes a fifth of the time.
  const metro = ["--max-semi-space-size=128", tool("metro/src/cli.js")];
  project.run(process.execPath, [...metro, "build", entry, "--out", bundle, ...release]);
  project.run(join(HERMES, "hermesc"), ["-O", "-w", "-emit-binary", "-out", bytecode, bundle]);
  return { bundle, bytecode };
}

/** What the bytecode prints. */
export const runInHermes = (project, bytecode) => project.run(join(HERMES, "hermes"), ["-b", bytecode]);
