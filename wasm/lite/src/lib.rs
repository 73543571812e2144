//! The bindings of a game without hints on the standard grid. No Sudoku logic lives here.

use sudokuru_bridge::{Failure, to_js, with_exchange};
use sudokuru_calls::{Hosted, max_work, random_from_seed};
use sudokuru_core::deal::{self, Date, Dealt, Draw, Level};
use sudokuru_core::grid::{Position, Standard};
use sudokuru_core::{Error, ErrorCode, search};
use wasm_bindgen::prelude::*;

sudokuru_calls::export_play!(Standard);

/// Counts up to `limit` solutions of the first grid, and leaves the first in its place. Each solution takes about a
/// microsecond, and so counts as one unit of work.
#[wasm_bindgen]
pub fn solve(limit: u32) -> Result<u32, Failure> {
    let most = max_work().unwrap_or(limit);
    with_exchange(|exchange| {
        let found = search::solve(&exchange.values()?, limit.min(most + 1));
        if found.count > most {
            let message = "The search for solutions did not end within maxWork.";
            return Err(Error::new(ErrorCode::TargetNotReached, message).into());
        }
        if let Some(first) = &found.first {
            exchange.set_values(first);
        }
        Ok(found.count)
    })
}

/// `[digit, unit, cells]` for each repeat in the first grid.
#[wasm_bindgen(js_name = findConflicts)]
pub fn find_conflicts() -> Result<JsValue, Failure> {
    let grid = Standard.read_values()?;
    Ok(to_js(&grid.conflicts(&Standard).map(|repeat| (repeat.digit, repeat.unit, repeat.cells)).collect::<Vec<_>>()))
}

/// Leaves a random full grid.
#[wasm_bindgen(js_name = makeSolution)]
pub fn make_solution(seed_length: i32) {
    Standard.leave_values(&deal::random_solution(&mut random_from_seed(seed_length)));
}

/// Leaves the seed's puzzle as `leave_dealt` does.
#[wasm_bindgen(js_name = dealPuzzle)]
pub fn deal_puzzle(level: usize, seed_length: i32) {
    leave_dealt(level, Draw::Seed(random_from_seed(seed_length)));
}

/// Leaves the day's puzzle as `leave_dealt` does.
#[wasm_bindgen(js_name = dailyPuzzle)]
pub fn daily_puzzle(level: usize, year: u32, month: u32, day: u32) -> Result<(), Failure> {
    leave_dealt(level, Draw::Day(Date::new(year, month, day)?));
    Ok(())
}

/// Leaves the solution as the first grid and the puzzle as the second. `level` is a place in `Level::ALL`.
fn leave_dealt(level: usize, draw: Draw) {
    let Dealt { puzzle, solution } = deal::standard(Level::ALL[level], draw);
    Standard.leave_position(&Position { values: solution, ..Position::new(puzzle) });
}
