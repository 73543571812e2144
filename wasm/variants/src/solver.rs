//! Solving and checking the exchange buffer's first grid.

use sudokuru_bridge::{Failure, to_js, with_exchange};
use sudokuru_calls::{Hosted, max_work, read_rules};
use sudokuru_core::grid::General;
use sudokuru_core::search::general::{DEFAULT_MAX_WORK, Solver};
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
    let (count, mut solver) = (rules.cell_count(), Solver::from(rules));
    solver.set_max_work(max_work().unwrap_or(DEFAULT_MAX_WORK));
    with_exchange(|exchange| {
        let values = &mut exchange.values[..count];
        let found = solver.solve(values, limit)?;
        if let Some(first) = &found.first {
            values.copy_from_slice(first);
        }
        Ok(found.count)
    })
}

/// Every broken rule.
#[wasm_bindgen(js_name = findConflicts)]
pub fn find_conflicts() -> Result<JsValue, Failure> {
    let layout = General::read()?;
    Ok(to_js(&layout.read_values()?.broken_rules(&layout)))
}
