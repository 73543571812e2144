//! What each step is rated, on a scale that follows Sudoku Explainer's.
//!
//! The basic strategies have that program's numbers. The others are near what it gives the puzzles that need
//! them, as `examples/compare_ratings.rs` shows.

use std::ops::RangeInclusive;

use crate::grid::UnitSet;
use crate::strategies::Strategy::*;
use crate::strategies::{Deduction, Strategy};

/// A rating times ten.
pub(crate) type Tenths = u8;

/// The top of the scale.
pub(crate) const HIGHEST: Tenths = 120;

/// The ratings that the steps of `strategy` can have.
pub(crate) fn ratings_of(strategy: Strategy) -> RangeInclusive<Tenths> {
    let (lowest, highest) = match strategy {
        HiddenSingle => (10, 15),
        ObviousSingle => (23, 23),
        PointingPair | PointingTriplet => (26, 26),
        BoxLineReduction => (28, 28),
        ObviousPair => (30, 30),
        XWing => (32, 32),
        HiddenPair => (34, 34),
        ObviousTriplet => (36, 36),
        Swordfish => (38, 38),
        HiddenTriplet | Skyscraper => (40, 40),
        TwoStringKite => (41, 41),
        XyWing => (42, 42),
        EmptyRectangle | FinnedXWing => (43, 43),
        XyzWing => (44, 44),
        UniqueRectangle => (45, 46),
        AvoidableRectangle => (47, 47),
        ObviousQuadruplet => (50, 50),
        Jellyfish => (52, 52),
        HiddenQuadruplet | RemotePair | SimpleColoring => (54, 54),
        XChain => (54, 70),
        BugPlusOne => (56, 56),
        FinnedSwordfish => (57, 57),
        WWing | HiddenRectangle => (66, 66),
        XyChain => (66, 75),
        SueDeCoq => (70, 70),
        Aic => (70, 78),
        FinnedJellyfish => (75, 75),
        GroupedAic => (77, 80),
        AlsXz => (81, 81),
        AlsXyWing => (82, 82),
        DeathBlossom => (83, 83),
        AlsChain => (84, 84),
        ForcingChain => (84, 90),
        ForcingNet => (87, 99),
        Trial => (95, HIGHEST),
    };
    lowest..=highest
}

pub(super) fn rate_step(step: &Deduction) -> Tenths {
    let nodes = step.parts.len();
    let extra = match step.strategy {
        // The last cell of a unit.
        HiddenSingle if step.variant == 1 => 0,
        HiddenSingle if step.parts[0].units.intersects(UnitSet::BOXES) => 2,
        HiddenSingle => 5,
        UniqueRectangle => Tenths::from(step.variant == 3),
        // Up to three strong links are no harder than colouring, but then the rating climbs quickly.
        XChain => length_bonus(nodes).saturating_sub(1) * 4,
        XyChain | Aic | GroupedAic | Trial => length_bonus(nodes),
        ForcingChain | ForcingNet => length_bonus(nodes).saturating_sub(2),
        _ => 0,
    };
    let (lowest, highest) = ratings_of(step.strategy).into_inner();
    highest.min(lowest + extra)
}

/// A tenth for each of 4, 6, 8, 12, 16, 24, 32 and so on that the number of nodes exceeds.
fn length_bonus(nodes: usize) -> Tenths {
    let limits = (0..24).map(|rank| (4 + 2 * (rank % 2)) << (rank / 2));
    limits.take_while(|&limit| nodes > limit).count() as Tenths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_lists_every_strategy_with_its_ratings() {
        let manual = include_str!("../../docs/rating.md");
        for &strategy in Strategy::ALL {
            let name = serde_json::to_string(&strategy).unwrap().replace('"', "`");
            let (lowest, highest) = ratings_of(strategy).into_inner();
            let [from, to] = [lowest, highest].map(|tenths| format!("{}.{}", tenths / 10, tenths % 10));
            let start = if lowest == highest { format!("| {from} |") } else { format!("| {from}–{to} |") };
            assert!(manual.lines().any(|line| line.starts_with(&start) && line.contains(&name)), "{start} {name}");
        }
    }
}
