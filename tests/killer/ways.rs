//! A killer's level bounds the steps that a player with no notes needs for a digit.

use std::collections::BTreeSet;

use sudokuru_core::Random;
use sudokuru_core::grid::{General, GridOf, PositionOf, Rules};
use sudokuru_core::planner::{Guidance, next_placement};
use sudokuru_core::rating::{Level, analyze_general};
use sudokuru_core::strategies::Strategy;
use sudokuru_core::tutor::Notes;

use super::killer;

/// The number of steps to each digit, longest first.
fn ways(layout: &General) -> Vec<usize> {
    let (mut position, mut lengths) = (PositionOf::of_puzzle(GridOf::EMPTY), Vec::new());
    while let Guidance::Steps(steps) = next_placement(layout, &position, None, Strategy::EVERY, Notes::Ignore).unwrap()
    {
        let digit = steps.last().unwrap().deduction.placements[0];
        position.values.write(digit.cell, Some(digit.digit));
        lengths.push(steps.len());
    }
    lengths.sort_by(|a, b| b.cmp(a));
    lengths
}

#[test]
fn a_level_keeps_to_its_limits_and_only_a_long_way_lifts_a_rating() {
    let (mut random, mut met) = (Random::from_seed("ways"), BTreeSet::new());
    for count in (24..37).chain(24..30) {
        let layout = General::new(&killer(&Rules::standard(), count, 5, &mut random).0);
        let analysis = analyze_general(&layout, &GridOf::EMPTY).unwrap();
        let hardest = analysis.steps.iter().map(|step| step.rating).fold(0.0, f64::max);
        if hardest >= 5.0 {
            continue;
        }
        let (ways, level) = (ways(&layout), analysis.rating.level);
        let limits = [(Level::Easy, 2.3, 1), (Level::Medium, 3.1, 5), (Level::Hard, 4.9, 8)];
        let fitting = limits.iter().find(|&&(_, rating, most)| hardest <= rating && ways[0] <= most && ways[4] <= 2);
        assert_eq!((ways.len(), level), (81, fitting.map_or(Level::Expert, |limit| limit.0)), "{hardest} {ways:?}");
        assert!(hardest > 2.3 || ways[0] == 1, "{ways:?}");
        met.insert(level);
    }
    assert_eq!(met, [Level::Easy, Level::Medium, Level::Hard, Level::Expert].into());
}
