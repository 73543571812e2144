//! The bindings of the drop-in API.

pub use sudokuru_bridge::exchange_address;
