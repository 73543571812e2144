// Rust to WebAssembly.
import { dirname, join } from "node:path";
import { cargoMetadata, lockedVersion } from "../lib/locked.mjs";
import { output, ROOT, start } from "../lib/run.mjs";
import { unlessFresh } from "../lib/stamp.mjs";
import { dropPanicMessages } from "./panics.mjs";

/** @typedef {keyof typeof FLAVOURS} Flavour */

// Starting from `mvp` keeps out externref, which wasm2js and older browsers lack.
const SCALAR = ["bulk-memory", "sign-ext", "nontrapping-fptoint", "mutable-globals"];

const SIMD = [...SCALAR, "simd128"];

/** This takes 2 kB from the lite module, gzipped, and costs its solver under 0.3 µs a puzzle. */
const LESS_INLINING = ["--inline-threshold=40", "--inlinehint-threshold=250", "--vectorize-loops=false"];

/** Even for size, LLVM inlines freely what is marked `#[inline]`. This takes 6% from the variants' module. */
const LEAST_INLINING = ["--inlinehint-threshold=60"];

/** In plain JS, a copy that is spelt out takes 25 characters a word. */
const CALLS_TO_COPY = ["--max-store-memcpy=2", "--max-store-memmove=2", "--max-store-memset=2"];

/** This takes 0.3 kB from the reader, gzipped. */
const NEW_CONTROL_FLOW = ["--flatten", "--rereloop", "-Oz", "-Oz"];

/**
 * `level` is rustc's, and `llvm` holds further settings of its back end. `binaryen` has the level of wasm2js and
 * wasm-opt, and then any further passes of wasm-opt.
 */
const FLAVOURS = {
  /** The drop-in as plain JS. */
  scalar: { features: SCALAR, level: "3", llvm: [], binaryen: ["-O3"] },
  /** The engine and the lite module as plain JS, and the dealer in both forms. */
  plain: { features: SCALAR, level: "s", llvm: [...LEAST_INLINING, ...CALLS_TO_COPY], binaryen: ["-Os"] },
  /** The variants as plain JS, and the reader in both forms, which fit their budgets in no other way. */
  tiny: { features: SCALAR, level: "z", llvm: CALLS_TO_COPY, binaryen: ["-Os", ...NEW_CONTROL_FLOW] },
  /** The drop-in's WebAssembly. */
  small: { features: SCALAR, level: "s", llvm: [], binaryen: ["-O3"] },
  /** The engine's WebAssembly and the lite module's, whose solver is half as fast when compiled for size. */
  simd: { features: SIMD, level: "3", llvm: LESS_INLINING, binaryen: ["-O3"] },
  /** The variants' WebAssembly. */
  smallSimd: { features: SIMD, level: "s", llvm: LEAST_INLINING, binaryen: ["-Oz"] },
  /** Any module of a quick build. Cargo.toml has its profile. */
  quick: { features: SIMD, level: "1", llvm: [], binaryen: ["-O0"] },
};

/** LLVM otherwise copies the body of nearly every loop, which adds size but no speed. */
const NO_UNROLLING = ["--unroll-runtime=false", "--unroll-allow-partial=false"];

/** @param {Flavour} flavour */
export const binaryenLevel = (flavour) => FLAVOURS[flavour].binaryen[0];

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
  return dirname(dirname(cargoMetadata().packages.find(({ name }) => name === "wasm-bindgen").manifest_path));
}

/**
 * Builds one binding crate with wasm-pack, and returns the folder that holds `module_bg.wasm`, `module_bg.js` (the
 * glue) and `module.d.ts`. Run one at a time: all flavours leave cargo's output in the same place.
 * @param {import("./entries.mjs").Module} crate
 * @param {Flavour} flavour
 * @returns {Promise<string>}
 */
export async function compile(crate, flavour) {
  const name = `${crate}-${flavour}`;
  const folder = join(ROOT, "build", name);
  const { features, level, llvm } = FLAVOURS[flavour];
  const flags = [
    "-Ctarget-cpu=mvp",
    `-Ctarget-feature=${features.map((feature) => `+${feature}`).join(",")}`,
    ...[...NO_UNROLLING, ...llvm].map((setting) => `-Cllvm-args=${setting}`),
  ];
  const inputs = ["src", "wasm", "Cargo.toml", "Cargo.lock", "scripts/build/panics.mjs"];
  const overrides = Object.entries(process.env).filter(([name]) => name.startsWith("CARGO_PROFILE_RELEASE_"));
  const settings = [flags, level, overrides.sort(), output("rustc", ["--version"])];
  await unlessFresh({ inputs, output: join(folder, "module_bg.wasm"), settings }, async () => {
    console.error(`Compiling ${crate} (${flavour})`);
    const args = ["--mode", "no-install", "--no-opt", "--no-pack", "--out-dir", folder, "--out-name", "module"];
    const profile = flavour === "quick" ? ["--profile", "quick"] : [];
    await start("wasm-pack", ["--quiet", "build", `wasm/${crate}`, ...args, ...profile], {
      env: {
        CARGO_ENCODED_RUSTFLAGS: [...flags, `--remap-path-prefix=${crateFolder()}=`].join("\x1f"),
        CARGO_PROFILE_RELEASE_OPT_LEVEL: level,
      },
    });
    if (flavour !== "quick") await dropPanicMessages(join(folder, "module_bg.wasm"));
  });
  return folder;
}

/**
 * Runs wasm-opt on what {@link compile} left in `folder`, and returns the path of the result.
 * @param {string} folder
 * @param {Flavour} flavour
 * @returns {Promise<string>}
 */
export async function optimise(folder, flavour) {
  const [raw, optimised] = [join(folder, "module_bg.wasm"), join(folder, "optimised.wasm")];
  const { features, binaryen } = FLAVOURS[flavour];
  const simd = features === SIMD ? ["--enable-simd"] : [];
  // The lowest addresses are the far end of the stack, so constants can be folded into offsets: 1% of the size.
  const passes = ["--low-memory-unused", ...binaryen, ...BINARYEN_FEATURES, ...simd];
  await unlessFresh({ inputs: [raw], output: optimised, settings: [passes, lockedVersion("binaryen")] }, () =>
    start("wasm-opt", [raw, ...passes, "-o", optimised]),
  );
  return optimised;
}
