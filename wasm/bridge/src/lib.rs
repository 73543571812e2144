//! What the WebAssembly modules share: the exchange buffer, and the way results and errors leave.

mod exchange;

pub use exchange::{Exchange, REST_BYTES, exchange_address, with_exchange};
use serde::Serialize;
use sudokuru_core::Error;
use wasm_bindgen::prelude::*;

/// Faster than the default allocator, and 3 kB smaller when gzipped.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// An expected error. The glue throws it as `[code's place, message, unit]` once the module has returned, so unlike a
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
        to_js(&(error.code() as u8, error.message(), error.unit()))
    }
}

/// A result as plain JavaScript data. The small modules give tuples, since a struct brings in a hash map of field names.
pub fn to_js(value: &impl Serialize) -> JsValue {
    // Only maps with odd keys and 64-bit integers can fail, and no result has either.
    serde_wasm_bindgen::to_value(value).unwrap_or_else(JsValue::from)
}
