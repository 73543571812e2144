//! The tutor's calls. Each reads its position from the exchange buffer.

mod packing;

pub use packing::pack_step;
use sudokuru_bridge::{Failure, with_exchange};
use sudokuru_core::Error;
use sudokuru_core::grid::{Board, Candidate, Cell, DigitSet, Position};
use sudokuru_core::strategies::Strategy;
use sudokuru_core::tutor::{self, Advice, Change, Notes};
use wasm_bindgen::prelude::*;

/// The packed step; or one word, 0 for solved and 1 for stuck. The rest of the exchange buffer has a byte for each
/// strategy, which is 0 to leave it out.
#[wasm_bindgen(js_name = nextStep)]
pub fn next_step(ignore_notes: bool) -> Result<Vec<u32>, Failure> {
    let mut position = read_position()?;
    let strategies: Vec<_> = with_exchange(|exchange| {
        let allowed = Strategy::ALL.iter().zip(&exchange.rest).filter(|&(_, &flag)| flag != 0);
        allowed.map(|(&strategy, _)| strategy).collect()
    });
    let advice = tutor::next_step(&position, &strategies, if ignore_notes { Notes::Ignore } else { Notes::Use })?;
    if ignore_notes {
        position.notes = [DigitSet::EMPTY; 81];
    }
    let (board, mut words) = (Board::from_position(&position), Vec::with_capacity(64));
    match advice {
        Advice::Mend(mistake) => packing::pack_mistake(&mut words, &board, &mistake),
        Advice::Deduce(step) => pack_step(&mut words, &board, &step),
        Advice::Solved => words.push(0),
        Advice::Stuck => words.push(1),
    }
    Ok(words)
}

/// The packed instances of the strategy with this place in `Strategy::ALL`.
#[wasm_bindgen(js_name = allSteps)]
pub fn all_steps(strategy: usize) -> Result<Vec<u32>, Failure> {
    let position = read_position()?;
    let (board, mut words) = (Board::from_position(&position), Vec::new());
    for step in tutor::all_steps(&position, Strategy::ALL[strategy])? {
        pack_step(&mut words, &board, &step);
    }
    Ok(words)
}

/// Leaves the next position in the exchange buffer. The rest of that buffer holds the erasures, additions, removals
/// and placements, each as 81 digit sets of two bytes; an erasure is any set that is not empty.
#[wasm_bindgen(js_name = applyStep)]
pub fn apply_step() -> Result<(), Failure> {
    let position = read_position()?;
    with_exchange(|exchange| {
        let [erasures, additions, removals, placements] =
            [0, 1, 2, 3].map(|field| read_candidates(&exchange.rest[field * 162..]));
        let erasures = erasures.iter().map(|entry| entry.cell).collect();
        let next = Change { erasures, additions, removals, placements }.apply_to(&position)?;
        exchange.set_position(&next);
        Ok(())
    })
}

#[inline(never)]
fn read_position() -> Result<Position, Error> {
    with_exchange(|exchange| exchange.position())
}

#[inline(never)]
fn read_candidates(bytes: &[u8]) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (cell, pair) in Cell::all().zip(bytes.chunks_exact(2)) {
        for digit in DigitSet::from_bits(u16::from_le_bytes([pair[0], pair[1]])) {
            candidates.push(Candidate::new(cell, digit));
        }
    }
    candidates
}
