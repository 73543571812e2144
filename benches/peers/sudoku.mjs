// Builds the `sudoku` crate as WebAssembly, with the engine's own optimiser and features.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CHATTER, ROOT, run } from "../../scripts/lib/run.mjs";

const ZERO = 48;

/**
 * The peer's counterpart of `solveSudoku`: text in, and the only solution out as text.
 * @returns {(puzzle: string) => string | undefined}
 */
export function sudokuCrate() {
  const folder = join(ROOT, "target", "peers");
  const build = ["build", "--quiet", "--release", "--target", "wasm32-unknown-unknown", "--target-dir", folder];
  const env = { CARGO_ENCODED_RUSTFLAGS: "-Ctarget-feature=+simd128" };
  run("cargo", build, { cwd: join(ROOT, "benches", "peers", "sudoku"), env, stdio: CHATTER });
  const [raw, optimised] = ["wasm32-unknown-unknown/release/sudoku_peer.wasm", "sudoku.wasm"].map((file) =>
    join(folder, file),
  );
  run("wasm-opt", [raw, "-O3", "-o", optimised], { stdio: CHATTER });

  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(optimised)));
  const address = exports.grid_address();
  const codes = new Array(81).fill(ZERO);
  let grid = new Uint8Array(0);
  // A grown memory leaves the old view empty.
  const view = () => {
    if (grid.length === 0) grid = new Uint8Array(exports.memory.buffer, address, 81);
    return grid;
  };
  return (puzzle) => {
    const given = view();
    for (let cell = 0; cell < 81; cell++) given[cell] = puzzle.charCodeAt(cell) - ZERO;
    if (!exports.solve()) return undefined;
    const solved = view();
    for (let cell = 0; cell < 81; cell++) codes[cell] = solved[cell] + ZERO;
    return String.fromCharCode.apply(null, codes);
  };
}
