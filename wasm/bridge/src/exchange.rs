//! The memory through which arguments arrive, because reading nested arrays through serde costs fifty times as much
//! and 42 kB of code. `pkg-template/src/runtime/exchange.ts` is the other half.

use std::cell::RefCell;

use sudokuru_core::grid::{DigitSet, Grid, Position, Rules};
use sudokuru_core::{Error, ErrorCode};
use wasm_bindgen::prelude::*;

const MOST_ROWS: usize = *Rules::SIZES.end();
const MOST_CELLS: usize = MOST_ROWS * MOST_ROWS;

/// The size of [`Exchange::rest`].
pub const REST_BYTES: usize = 2048;

/// The longest list of notes.
const SCRATCH_BYTES: usize = 81;

/// The memory that JavaScript writes before a call and may read after it. Cells are in reading order with no gaps.
#[repr(C, align(16))]
pub struct Exchange {
    /// The first grid: a byte a cell, 0 for empty.
    pub values: [u8; MOST_CELLS],
    /// The second grid: the givens, or a solution.
    pub second: [u8; MOST_CELLS],
    /// Each cell's notes, with bit 0 for the digit 1.
    pub notes: [u16; MOST_CELLS],
    /// Each call's own space: a seed, a strategy list, a packed result.
    pub rest: [u8; REST_BYTES],
    /// For JavaScript alone, while it reads a list of notes.
    pub scratch: [u8; SCRATCH_BYTES],
    /// How long a module that takes rules may search for their solution, or 0 for its default.
    pub max_work: u32,
    /// The rules, for the module that takes any.
    pub rules: [u8; Rules::MOST_BYTES],
}

thread_local! {
    static EXCHANGE: RefCell<Exchange> = const {
        RefCell::new(Exchange { values: [0; MOST_CELLS], second: [0; MOST_CELLS], notes: [0; MOST_CELLS], rest: [0; REST_BYTES], scratch: [0; SCRATCH_BYTES], max_work: 0, rules: [0; Rules::MOST_BYTES] })
    };
}

/// Where the exchange buffer lies in the module's memory. It is each instance's first call.
#[wasm_bindgen(js_name = exchangeAddress)]
pub fn exchange_address() -> usize {
    // In a quick build a panic says where it happened. A release saves the 4% that this costs.
    #[cfg(debug_assertions)]
    console_error_panic_hook::set_once();
    EXCHANGE.with(|exchange| exchange.as_ptr() as usize)
}

/// Lends the exchange buffer. A call that JavaScript makes meanwhile goes to another instance.
#[inline]
pub fn with_exchange<T>(user: impl FnOnce(&mut Exchange) -> T) -> T {
    EXCHANGE.with(|exchange| user(&mut exchange.borrow_mut()))
}

impl Exchange {
    /// The first grid.
    #[inline]
    pub fn values(&self) -> Result<Grid, Error> {
        read_grid(&self.values)
    }

    /// The second grid.
    pub fn second(&self) -> Result<Grid, Error> {
        read_grid(&self.second)
    }

    /// The notes of each cell.
    #[inline]
    pub fn notes(&self) -> [DigitSet; 81] {
        std::array::from_fn(|cell| DigitSet::from_bits(self.notes[cell]))
    }

    /// The position whose givens are the second grid.
    pub fn position(&self) -> Result<Position, Error> {
        Ok(Position { givens: self.second()?, values: self.values()?, notes: self.notes() })
    }

    /// Leaves `grid` as the first grid.
    #[inline]
    pub fn set_values(&mut self, grid: &Grid) {
        self.values[..81].copy_from_slice(grid.values());
    }

    /// Leaves a position in the form that [`Self::position`] reads.
    pub fn set_position(&mut self, position: &Position) {
        self.set_values(&position.values);
        self.second[..81].copy_from_slice(position.givens.values());
        for (packed, notes) in self.notes.iter_mut().zip(position.notes) {
            *packed = notes.bits();
        }
    }
}

#[inline]
fn read_grid(bytes: &[u8; MOST_CELLS]) -> Result<Grid, Error> {
    let grid = bytes.first_chunk().copied().and_then(Grid::from_values);
    grid.ok_or_else(|| Error::new(ErrorCode::InvalidInput, "A cell holds a value above 9."))
}
