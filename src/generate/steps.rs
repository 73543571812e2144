//! Taking steps, and what that costs.

use super::search::Bench;
use crate::grid::Layout;
use crate::rating::Path;
use crate::strategies::{DeductionOf, Tenths};

/// As [`Path::advance`], with its work counted.
pub(super) async fn advance<L: Layout>(
    path: &mut Path<L>,
    ceiling: Tenths,
    bench: &mut Bench,
) -> Option<(Tenths, DeductionOf<L>)> {
    let layout = path.board.layout().clone();
    let step = bench.metered(&layout, || path.advance(ceiling));
    let looked_up_to = step.as_ref().map_or(if path.is_finished() { 0 } else { ceiling }, |&(rating, _)| rating);
    bench.spend(cost_of_step(&layout, looked_up_to)).await;
    step
}

/// The work of a step that the layout doesn't count itself.
pub(super) fn cost_of_step<L: Layout>(layout: &L, rating: Tenths) -> u32 {
    if L::IS_STANDARD { standard_cost(rating) } else { layout.size().pow(2) as u32 / 20 + 1 }
}

/// The lowest rating of the strategies that are slow to look for.
pub(super) const FIRST_SLOW: Tenths = 75;

/// About how many microseconds it takes to look for steps up to this rating on the standard grid.
pub(super) fn standard_cost(rating: Tenths) -> u32 {
    match rating {
        ..32 => 1,
        32..50 => 4,
        50..FIRST_SLOW => 35,
        FIRST_SLOW..84 => 200,
        _ => 700,
    }
}
