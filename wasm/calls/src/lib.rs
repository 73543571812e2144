//! The bindings that several modules share. No Sudoku logic lives here.
//!
//! Each call is a function over any [`Hosted`] layout. wasm-bindgen can't export a generic function, so each file ends
//! with a macro through which a module exports that file's calls for its own layout.

mod hosted;
#[cfg(feature = "searches")]
pub mod make;
pub mod packing;
pub mod planner;
pub mod play;
pub mod rating;
mod seed;
mod shape;
pub mod tutor;

pub use hosted::{Hosted, max_work, read_rules};
pub use seed::random_from_seed;
pub use shape::read_shape;

/// Exports generic calls for one layout, each given as `jsName = module::function(arguments) -> Result`.
#[macro_export]
macro_rules! export {
    ($layout:ty: $($js_name:ident = $module:ident::$name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(
        #[doc = concat!("See `sudokuru_calls::", stringify!($module), "::", stringify!($name), "`.")]
        #[wasm_bindgen::prelude::wasm_bindgen(js_name = $js_name)]
        pub fn $name($($argument: $type),*) -> Result<$result, sudokuru_bridge::Failure> {
            Ok(<$layout as $crate::Hosted>::bounded(|| $crate::$module::$name::<$layout>($($argument),*))?)
        }
    )*};
}
