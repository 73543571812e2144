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

#[cfg(test)]
mod tests {
    use crate::strategies::Strategy;

    #[test]
    fn the_manual_lists_every_strategy_with_its_ratings() {
        let manual = include_str!("../../docs/rating.md");
        for &strategy in Strategy::EVERY {
            let name = format!("`{}`", strategy.id());
            let (lowest, highest) = strategy.ratings().into_inner();
            let [from, to] = [lowest, highest].map(|tenths| format!("{}.{}", tenths / 10, tenths % 10));
            let start = if lowest == highest { format!("| {from} |") } else { format!("| {from}–{to} |") };
            assert!(manual.lines().any(|line| line.starts_with(&start) && line.contains(&name)), "{start} {name}");
        }
    }
}
