//! Solving and checking the exchange buffer's first grid.

use serde::Serialize;
use sudokuru_bridge::{Failure, to_js, with_exchange};
use sudokuru_calls::{Hosted, max_work, read_rules};
use sudokuru_core::grid::{ConflictOf, General, WrongSum};
use sudokuru_core::search::general::Solver;
use wasm_bindgen::prelude::*;

/// Fails if the rules are malformed.
#[wasm_bindgen(js_name = checkRules)]
pub fn check_rules() -> Result<(), Failure> {
    read_rules()?;
    Ok(())
}

/// Counts up to `limit` solutions, and leaves the first.
#[wasm_bindgen]
pub fn solve(limit: u32) -> Result<u32, Failure> {
    let rules = read_rules()?;
    let mut solver = Solver::new(&rules);
    solver.set_max_work(max_work());
    with_exchange(|exchange| {
        let values = &mut exchange.values[..rules.cell_count()];
        let found = solver.solve(values, limit)?;
        if let Some(first) = &found.first {
            values.copy_from_slice(first);
        }
        Ok(found.count)
    })
}

#[derive(Serialize)]
#[serde(untagged)]
enum BrokenRule {
    Repeat(ConflictOf<General>),
    Sum(WrongSum<General>),
}

/// Every broken rule: the repeated digits, and then the sums.
#[wasm_bindgen(js_name = findConflicts)]
pub fn find_conflicts() -> Result<JsValue, Failure> {
    let layout = General::read()?;
    let grid = layout.read_values()?;
    let repeats = grid.conflicts_in(&layout).map(BrokenRule::Repeat);
    Ok(to_js(&repeats.chain(grid.wrong_sums(&layout).map(BrokenRule::Sum)).collect::<Vec<_>>()))
}
