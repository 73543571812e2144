//! The bindings of the drop-in API. They are a module of their own so that apps which use only it stay small.
//!
//! A strategy list is a count, negative for the default list, with that many numbers in the exchange buffer.

use sudokuru_bridge::{Exchange, Failure, to_js, with_exchange};
use sudokuru_core::compat::{self, Hint, HintStrategy};
use wasm_bindgen::prelude::*;

/// Leaves the hint for the packed board in the exchange buffer. It is packed by hand, as serde would triple the
/// time of the call:
///
/// ```text
/// strategy, removed digits (2 bytes), then four lists, each ended by 255:
/// cause cells, units, placement (cell, digit), cells that lose the digits
/// ```
#[wasm_bindgen]
pub fn hint(strategy_count: i32, has_solution: bool) -> Result<(), Failure> {
    with_exchange(|exchange| {
        let solution = if has_solution { Some(exchange.second()?) } else { None };
        let mut list = [HintStrategy::AMEND_NOTES; HintStrategy::COUNT];
        let strategies = read_strategies(exchange, strategy_count, &mut list);
        let notes = exchange.notes.first_chunk().unwrap_or(&[0; 81]);
        let hint = compat::hint(&exchange.values()?, notes, strategies, solution.as_ref())?;
        pack_hint(&hint, &mut exchange.rest);
        Ok(())
    })
}

fn pack_hint(hint: &Hint, bytes: &mut [u8]) {
    const END: usize = 255;
    let mut length = 0;
    let mut push = |value: usize| {
        bytes[length] = value as u8;
        length += 1;
    };
    let digits = usize::from(hint.removed_digits.bits());
    [hint.strategy.number(), digits & 255, digits >> 8].into_iter().for_each(&mut push);
    for cell in hint.cause() {
        push(cell.index());
    }
    push(END);
    hint.groups.iter().for_each(|unit| push(unit.index()));
    push(END);
    if let Some(placement) = hint.placement {
        push(placement.cell.index());
        push(placement.digit.value().into());
    }
    push(END);
    for cell in hint.targets() {
        push(cell.index());
    }
    push(END);
}

/// The packed puzzle's `[solution, difficulty, number of givens, strategies, drills]`, with all twenty strategies.
#[wasm_bindgen(js_name = puzzleData)]
pub fn puzzle_data(strategy_count: i32) -> Result<JsValue, Failure> {
    let mut list = [HintStrategy::AMEND_NOTES; HintStrategy::COUNT];
    let data = with_exchange(|exchange| {
        compat::puzzle_data(&exchange.values()?, read_strategies(exchange, strategy_count, &mut list))
    })?;
    let drills = data.drills.map(|filled| filled.map_or(-1, u8::cast_signed));
    Ok(to_js(&(data.solution, data.difficulty, data.givens_count, &data.strategies[..], &drills[..])))
}

/// Replaces the packed puzzle with the board that has `filled` cells filled.
#[wasm_bindgen(js_name = drillPuzzle)]
pub fn drill_puzzle(filled: usize) -> Result<(), Failure> {
    with_exchange(|exchange| {
        exchange.set_values(&compat::drill_puzzle(&exchange.values()?, filled)?);
        Ok(())
    })
}

/// Fails unless the packed puzzle has an empty cell and exactly one solution.
#[wasm_bindgen]
pub fn validate() -> Result<(), Failure> {
    with_exchange(|exchange| compat::validate(&exchange.values()?))?;
    Ok(())
}

fn read_strategies<'a>(exchange: &Exchange, count: i32, list: &'a mut [HintStrategy]) -> &'a [HintStrategy] {
    let Ok(count) = usize::try_from(count) else { return &HintStrategy::DEFAULT_LIST };
    let listed = exchange.rest.iter().take(count).filter_map(|&number| HintStrategy::new(number.into()));
    let length = list.iter_mut().zip(listed).map(|(slot, strategy)| *slot = strategy).count();
    &list[..length]
}

#[cfg(all(test, target_arch = "wasm32"))]
mod tests;
