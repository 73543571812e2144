// Rust to WebAssembly.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "../lib/run.mjs";
import { unlessFresh } from "../lib/stamp.mjs";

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
 * Builds one binding crate with wasm-pack, and returns the folder that holds `module_bg.js` (the glue),
 * `module.d.ts` and `optimised.wasm`.
 * @param {"classic" | "engine"} crate
 * @param {"scalar" | "simd"} flavour
 * @param {{ quick: boolean }} options
 * @returns {Promise<string>}
 */
export async function compile(crate, flavour, { quick }) {
  const name = `${crate}-${flavour}`;
  const folder = join(ROOT, "build", name);
  const [raw, optimised] = [join(folder, "module_bg.wasm"), join(folder, "optimised.wasm")];
  const flags = ["-Ctarget-cpu=mvp", `-Ctarget-feature=${FEATURES[flavour].map((feature) => `+${feature}`).join(",")}`];
  const inputs = ["src", "wasm/bridge", `wasm/${crate}`, "Cargo.toml", "Cargo.lock"];
  await unlessFresh({ name, inputs, output: raw, settings: flags }, () => {
    const args = ["--mode", "no-install", "--no-opt", "--no-pack", "--out-dir", folder, "--out-name", "module"];
    run("wasm-pack", ["--quiet", "build", `wasm/${crate}`, ...args], {
      env: { CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
      stdio: ["ignore", 2, 2],
    });
  });
  const passes = ["-O3", ...BINARYEN_FEATURES, ...(flavour === "simd" ? ["--enable-simd"] : [])];
  await unlessFresh({ name: `${name}-optimised`, inputs: [raw], output: optimised, settings: [quick, passes] }, () =>
    quick ? copyFileSync(raw, optimised) : run("wasm-opt", [raw, ...passes, "-o", optimised]),
  );
  return folder;
}
