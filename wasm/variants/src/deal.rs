//! Puzzles on the other grids that are the same in every release. `level` is a place in `Level::ALL`.

use sudokuru_bridge::{Failure, with_exchange};
use sudokuru_calls::make::random_from_seed;
use sudokuru_core::deal::{self, Date, Draw, Level};
use wasm_bindgen::prelude::*;

use crate::make::read_shape;

/// Gives the seed's puzzle as [`give_dealt`] does.
#[wasm_bindgen(js_name = dealPuzzle)]
pub fn deal_puzzle(shape: &[u8], level: usize, seed_length: i32) -> Result<Vec<u8>, Failure> {
    give_dealt(shape, level, Draw::Seed(random_from_seed(seed_length)))
}

/// Gives the day's puzzle as [`give_dealt`] does.
#[wasm_bindgen(js_name = dailyPuzzle)]
pub fn daily_puzzle(shape: &[u8], level: usize, year: u32, month: u32, day: u32) -> Result<Vec<u8>, Failure> {
    give_dealt(shape, level, Draw::Day(Date::new(year, month, day)?))
}

/// How many levels are dealt on the grid, from the gentlest.
#[wasm_bindgen(js_name = dealtLevelCount)]
pub fn dealt_level_count(shape: &[u8]) -> Result<usize, Failure> {
    let shape = read_shape(shape);
    Ok(if shape.clues.is_empty() { deal::levels(&shape.plain_rules()?, shape.killer).len() } else { 0 })
}

/// Gives the packed rules, and leaves the solution as the first grid and the puzzle as the second.
fn give_dealt(shape: &[u8], level: usize, draw: Draw) -> Result<Vec<u8>, Failure> {
    let shape = read_shape(shape);
    let dealt = deal::on_grid(&shape.plain_rules()?, shape.killer, Level::ALL[level], draw)?;
    with_exchange(|exchange| {
        exchange.values[..dealt.solution.len()].copy_from_slice(&dealt.solution);
        exchange.second[..dealt.puzzle.len()].copy_from_slice(&dealt.puzzle);
    });
    Ok(dealt.rules.pack())
}
