// The formatters and the linters.
import { run } from "./lib/run.mjs";
import { installLinters, setUp } from "./lib/set-up.mjs";

await setUp("everything");
installLinters();
run("cargo", ["fmt", "--all", "--check"]);
run("biome", ["check", "--error-on-warnings"]);
run("cargo", ["clippy", "--quiet", "--workspace", "--all-targets", "--", "-D", "warnings"]);
// Again for the code that only the engine's WebAssembly build compiles.
run("cargo", ["clippy", "--quiet", "--workspace", "--target", "wasm32-unknown-unknown", "--", "-D", "warnings"], {
  env: { CARGO_ENCODED_RUSTFLAGS: "-Ctarget-feature=+simd128" },
});
// These crates stand outside the workspace, so that it never depends on what they do.
for (const manifest of ["benches/peers/sudoku/Cargo.toml", "fuzz/Cargo.toml"]) {
  const crate = ["--manifest-path", manifest];
  run("cargo", ["fmt", ...crate, "--check"]);
  run("cargo", ["clippy", "--quiet", ...crate, "--target-dir", "target", "--", "-D", "warnings"], {
    // Clippy links nothing, so libFuzzer's C++ need not be compiled.
    env: { CUSTOM_LIBFUZZER_PATH: "unused/libunused.a" },
  });
}
run("cargo", ["doc", "--quiet", "--workspace", "--no-deps"], { env: { RUSTDOCFLAGS: "-D warnings" } });
