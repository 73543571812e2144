//! The tutor's calls. Each reads its position from the exchange buffer.

use sudokuru_bridge::{to_js, with_exchange};
use sudokuru_core::Error;
use sudokuru_core::grid::{BoardOf, CandidateOf, DigitOf, General, Layout};
use sudokuru_core::strategies::Strategy;
use sudokuru_core::tutor::{self, Notes};
use wasm_bindgen::JsValue;

use crate::Hosted;
use crate::packing::{pack_advice, pack_step};

/// The packed advice, from the [`allowed_strategies`]. In the same form, it leaves the strategies that it skipped.
pub fn next_step<L: Hosted>(ignore_notes: bool) -> Result<Vec<u32>, Error> {
    let layout = L::read()?;
    let position = layout.read_position()?;
    let notes = if ignore_notes { Notes::Ignore } else { Notes::Use };
    let (advice, skipped) = tutor::next_step_and_skipped(&layout, &position, &allowed_strategies::<L>(), notes)?;
    let mut board = BoardOf::of_position(&layout, &if ignore_notes { position.without_notes() } else { position });
    with_exchange(|exchange| {
        exchange.rest[..Strategy::EVERY.len()].fill(0);
        for step in &skipped {
            step.apply_to(&mut board);
            exchange.rest[step.strategy.place::<General>()] = 1;
        }
    });
    Ok(pack_advice(&board, &advice))
}

/// The rest of the exchange buffer has a byte for each of `Strategy::EVERY`, which is 0 to leave it out.
pub fn allowed_strategies<L: Layout>() -> Vec<Strategy> {
    with_exchange(|exchange| {
        Strategy::list::<L>()
            .iter()
            .copied()
            .filter(|&strategy| exchange.rest[strategy.place::<General>()] != 0)
            .collect()
    })
}

/// The packed instances of the strategy with this place in `Strategy::EVERY`.
pub fn all_steps<L: Hosted>(strategy: usize) -> Result<Vec<u32>, Error> {
    let layout = L::read()?;
    let position = layout.read_position()?;
    let (board, mut words) = (BoardOf::of_position(&layout, &position), Vec::new());
    for step in tutor::all_steps(&layout, &position, Strategy::EVERY[strategy])? {
        pack_step(&mut words, &board, &step);
    }
    Ok(words)
}

/// Tries a digit in the packed position, and leaves there the position that results. Both arguments are indices.
pub fn try_digit<L: Hosted>(cell: usize, digit: usize) -> Result<JsValue, Error> {
    let layout = L::read()?;
    let board = BoardOf::of_position(&layout, &layout.read_position()?);
    let assumption = tutor::try_digit(&board, CandidateOf::new(layout.cell(cell), DigitOf::from_index(digit)))?;
    layout.leave_position(&assumption.board.to_position());
    Ok(to_js(&assumption))
}

/// Exports this file's calls for a layout.
#[macro_export]
macro_rules! export_tutor {
    ($layout:ty) => {
        $crate::export! { $layout:
            nextStep = tutor::next_step(ignore_notes: bool) -> Vec<u32>;
            allSteps = tutor::all_steps(strategy: usize) -> Vec<u32>;
            tryDigit = tutor::try_digit(cell: usize, digit: usize) -> wasm_bindgen::JsValue;
        }
    };
}
