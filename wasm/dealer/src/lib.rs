//! The bindings that deal puzzles on any grid. They are a module of their own, so that an app pays for them and for the
//! variants' tutor apart. No Sudoku logic lives here.
//!
//! Each call takes a place in `Level::ALL`, or none for the default. It leaves the solution as the first grid and the
//! puzzle as the second, and gives the place of the level and then the packed rules.

use sudokuru_bridge::{Failure, with_exchange};
use sudokuru_calls::{random_from_seed, read_shape};
use sudokuru_core::deal::{self, Date, Draw, Level};
use sudokuru_core::{Error, ErrorCode};
use wasm_bindgen::prelude::*;

/// The puzzle of the seed.
#[wasm_bindgen(js_name = dealPuzzle)]
pub fn deal_puzzle(shape: &[u8], level: Option<usize>, seed_length: i32) -> Result<Vec<u8>, Failure> {
    give_dealt(shape, level, Draw::Seed(random_from_seed(seed_length)))
}

/// The puzzle of the day.
#[wasm_bindgen(js_name = dailyPuzzle)]
pub fn daily_puzzle(shape: &[u8], level: Option<usize>, year: u32, month: u32, day: u32) -> Result<Vec<u8>, Failure> {
    give_dealt(shape, level, Draw::Day(Date::new(year, month, day)?))
}

fn give_dealt(shape: &[u8], level: Option<usize>, draw: Draw) -> Result<Vec<u8>, Failure> {
    let shape = read_shape(shape);
    let plain = shape.plain_rules()?;
    if let Some(field) = (!shape.clues.is_empty()).then_some("clues").or(deal::undealt_rule(&plain)) {
        let message = format!("No puzzle is dealt with options.{field}. generatePuzzle makes those.");
        return Err(Error::new(ErrorCode::InvalidInput, message).into());
    }
    let dealt = deal::on_grid(&plain, shape.killer, level.map(|place| Level::ALL[place]), draw)?;
    with_exchange(|exchange| {
        exchange.values[..dealt.solution.len()].copy_from_slice(&dealt.solution);
        exchange.second[..dealt.puzzle.len()].copy_from_slice(&dealt.puzzle);
    });
    let mut bytes = dealt.rules.pack();
    bytes.insert(0, dealt.level as u8);
    Ok(bytes)
}
