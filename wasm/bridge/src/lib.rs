//! What the two WebAssembly modules share: the exchange buffer, and the way results and errors leave.
//!
//! Arguments arrive packed in the exchange buffer, because reading nested arrays through serde costs fifty times
//! as much and 42 kB of code. `pkg-template/src/runtime/exchange.ts` is the other half of this layout:
//!
//! ```text
//!    0  values   81 bytes, 0 for empty
//!   96  second   81 bytes: the givens, or a solution
//!  192  notes    81 × u16, little-endian, bit 0 for the digit 1
//!  384  rest     each call's own: a seed, a strategy list, a packed result
//! ```

use std::cell::RefCell;

use serde::Serialize;
use sudokuru_core::grid::{DigitSet, Grid, Position};
use sudokuru_core::{Error, ErrorCode};
use wasm_bindgen::prelude::*;

/// Faster than the default allocator, and 3 kB smaller when gzipped.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The size of [`Exchange::rest`].
pub const REST_BYTES: usize = 2048;

/// The memory that JavaScript writes before a call and may read after it.
#[repr(C, align(16))]
pub struct Exchange {
    values: [u8; 96],
    second: [u8; 96],
    notes: [u16; 96],
    /// Each call's own space.
    pub rest: [u8; REST_BYTES],
}

thread_local! {
    static EXCHANGE: RefCell<Exchange> =
        const { RefCell::new(Exchange { values: [0; 96], second: [0; 96], notes: [0; 96], rest: [0; REST_BYTES] }) };
}

/// Where the exchange buffer lies in the module's memory.
#[wasm_bindgen(js_name = exchangeAddress)]
pub fn exchange_address() -> usize {
    EXCHANGE.with(|exchange| exchange.as_ptr() as usize)
}

/// Lends the exchange buffer. Return it before calling into JavaScript, which may call the module again.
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
fn read_grid(bytes: &[u8; 96]) -> Result<Grid, Error> {
    let grid = bytes.first_chunk().copied().and_then(Grid::from_values);
    grid.ok_or_else(|| Error::new(ErrorCode::InvalidInput, "A cell holds a value above 9."))
}

/// An expected error. The glue throws it as `{ code, message, unit }` once the module has returned, so unlike a
/// trap it leaves the instance sound.
#[derive(Debug)]
pub struct Failure(pub Error);

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Failure> for JsValue {
    fn from(Failure(error): Failure) -> Self {
        to_js(&error)
    }
}

/// A result as plain JavaScript data.
pub fn to_js(value: &impl Serialize) -> JsValue {
    // Only maps with odd keys and 64-bit integers can fail, and no result has either.
    serde_wasm_bindgen::to_value(value).unwrap_or_else(JsValue::from)
}
