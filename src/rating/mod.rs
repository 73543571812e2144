//! How hard a puzzle is, and one form for all its disguises.
//!
//! Everything is worked out on the canonical form, so a puzzle and its [`Disguise`]s rate exactly the same. Ratings
//! may change between releases; [`canonicalize`] never does.

mod canonical;
mod disguise;
// Public only for the fitting example.
#[doc(hidden)]
pub mod effort;
mod general;
mod level;
mod path;
mod player;
mod standard;
mod ways;

pub use canonical::canonicalize;
pub use disguise::Disguise;
pub use general::{GeneralAnalysis, GeneralRating, analyze_general, rate_general};
pub(crate) use level::HIGHEST;
pub use level::{Level, Scale};
pub(crate) use path::Path;
pub(crate) use standard::rate_solved;
pub use standard::{Analysis, Rating, analyze, rate};
pub(crate) use ways::Ways;
