// Rust to WebAssembly.
import { copyFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fail, output, ROOT, start } from "../lib/run.mjs";
import { unlessFresh } from "../lib/stamp.mjs";

/** @typedef {"classic" | "engine"} Crate */
/** @typedef {keyof typeof FLAVOURS} Flavour */

// Starting from `mvp` keeps out externref, which wasm2js and older browsers lack.
const SCALAR = ["bulk-memory", "sign-ext", "nontrapping-fptoint", "mutable-globals"];

const FLAVOURS = {
  /** For wasm2js. */
  scalar: { features: SCALAR, level: "3" },
  /** The drop-in's WebAssembly, where each kilobyte is a cost of switching. */
  small: { features: SCALAR, level: "s" },
  /** The engine's WebAssembly. */
  simd: { features: [...SCALAR, "simd128"], level: "3" },
};

export const BINARYEN_FEATURES = [
  "--enable-bulk-memory",
  "--enable-bulk-memory-opt",
  "--enable-sign-ext",
  "--enable-nontrapping-float-to-int",
  "--enable-mutable-globals",
];

/**
 * Where cargo unpacks the dependencies. Left alone, their panic messages would ship this path.
 * @returns {string}
 */
function crateFolder() {
  const args = ["metadata", "--quiet", "--format-version", "1", "--filter-platform", "wasm32-unknown-unknown"];
  const { packages } = JSON.parse(
    output("cargo", args, { stdio: ["ignore", "pipe", 2] }) ?? fail("cargo metadata failed"),
  );
  return dirname(dirname(packages.find((/** @type {any} */ { name }) => name === "wasm-bindgen").manifest_path));
}

/**
 * Builds one binding crate with wasm-pack, and returns the folder that holds `module_bg.wasm`, `module_bg.js` (the
 * glue) and `module.d.ts`. Run one at a time: all flavours leave cargo's output in the same place.
 * @param {Crate} crate
 * @param {Flavour} flavour
 * @returns {Promise<string>}
 */
export async function compile(crate, flavour) {
  const name = `${crate}-${flavour}`;
  const folder = join(ROOT, "build", name);
  const { features, level } = FLAVOURS[flavour];
  const flags = ["-Ctarget-cpu=mvp", `-Ctarget-feature=${features.map((feature) => `+${feature}`).join(",")}`];
  const inputs = ["src", "wasm/bridge", `wasm/${crate}`, "Cargo.toml", "Cargo.lock"];
  await unlessFresh({ inputs, output: join(folder, "module_bg.wasm"), settings: [flags, level] }, () => {
    console.error(`Compiling ${crate} (${flavour})`);
    const args = ["--mode", "no-install", "--no-opt", "--no-pack", "--out-dir", folder, "--out-name", "module"];
    return start("wasm-pack", ["--quiet", "build", `wasm/${crate}`, ...args], {
      env: {
        CARGO_ENCODED_RUSTFLAGS: [...flags, `--remap-path-prefix=${crateFolder()}=`].join("\x1f"),
        CARGO_PROFILE_RELEASE_OPT_LEVEL: level,
      },
    });
  });
  return folder;
}

/**
 * Runs wasm-opt on what {@link compile} left in `folder`, and returns the path of the result.
 * @param {string} folder
 * @param {Flavour} flavour
 * @param {{ quick: boolean }} options
 * @returns {Promise<string>}
 */
export async function optimise(folder, flavour, { quick }) {
  const [raw, optimised] = [join(folder, "module_bg.wasm"), join(folder, "optimised.wasm")];
  const passes = ["-O3", ...BINARYEN_FEATURES, ...(flavour === "simd" ? ["--enable-simd"] : [])];
  await unlessFresh({ inputs: [raw], output: optimised, settings: [quick, passes] }, () =>
    quick ? copyFileSync(raw, optimised) : start("wasm-opt", [raw, ...passes, "-o", optimised]),
  );
  return optimised;
}
