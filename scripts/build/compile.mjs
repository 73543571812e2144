// Rust to WebAssembly.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, start } from "../lib/run.mjs";
import { unlessFresh } from "../lib/stamp.mjs";

/** @typedef {"classic" | "engine"} Crate */
/** @typedef {"scalar" | "simd"} Flavour */

// Starting from `mvp` keeps out externref, which wasm2js and older browsers lack.
const SCALAR = ["bulk-memory", "sign-ext", "nontrapping-fptoint", "mutable-globals"];
const FEATURES = { scalar: SCALAR, simd: [...SCALAR, "simd128"] };

export const BINARYEN_FEATURES = [
  "--enable-bulk-memory",
  "--enable-bulk-memory-opt",
  "--enable-sign-ext",
  "--enable-nontrapping-float-to-int",
  "--enable-mutable-globals",
];

/**
 * Builds one binding crate with wasm-pack, and returns the folder that holds `module_bg.wasm`, `module_bg.js` (the
 * glue) and `module.d.ts`. Run one at a time: both flavours leave cargo's output in the same place.
 * @param {Crate} crate
 * @param {Flavour} flavour
 * @returns {Promise<string>}
 */
export async function compile(crate, flavour) {
  const name = `${crate}-${flavour}`;
  const folder = join(ROOT, "build", name);
  const flags = ["-Ctarget-cpu=mvp", `-Ctarget-feature=${FEATURES[flavour].map((feature) => `+${feature}`).join(",")}`];
  const inputs = ["src", "wasm/bridge", `wasm/${crate}`, "Cargo.toml", "Cargo.lock"];
  await unlessFresh({ inputs, output: join(folder, "module_bg.wasm"), settings: flags }, () => {
    console.error(`Compiling ${crate} (${flavour})`);
    const args = ["--mode", "no-install", "--no-opt", "--no-pack", "--out-dir", folder, "--out-name", "module"];
    return start("wasm-pack", ["--quiet", "build", `wasm/${crate}`, ...args], {
      env: { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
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
