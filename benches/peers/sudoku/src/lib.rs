//! Solves the puzzle in a fixed buffer, which is the cheapest way that JavaScript could call the peer.

use std::cell::Cell;

use sudoku::Sudoku;

thread_local! {
    static GRID: Cell<[u8; 81]> = const { Cell::new([0; 81]) };
}

/// Where the grid lies in the module's memory: a byte a cell, 0 for empty.
#[unsafe(no_mangle)]
pub extern "C" fn grid_address() -> usize {
    GRID.with(|grid| grid.as_ptr() as usize)
}

/// Replaces the grid with its solution, if it has exactly one.
#[unsafe(no_mangle)]
pub extern "C" fn solve() -> bool {
    let solution = Sudoku::from_bytes(GRID.get()).ok().and_then(|puzzle| puzzle.solution());
    solution.inspect(|solution| GRID.set(solution.to_bytes())).is_some()
}
