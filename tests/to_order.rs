//! Puzzles and drills made to order.

use std::collections::BTreeSet;

use sudokuru_core::deal::Symmetry;
use sudokuru_core::generate::{DEFAULT_WORK, Drill, Generated, Order, RARE_DRILLS};
use sudokuru_core::grid::{Board, Position, Standard};
use sudokuru_core::rating::{Level, Rating, canonicalize, rate};
use sudokuru_core::search::unique_solution;
use sudokuru_core::strategies::DrillRule;
use sudokuru_core::strategies::Strategy::{self, *};
use sudokuru_core::tutor::{Advice, Notes, next_step, solve_path};
use sudokuru_core::{Error, ErrorCode, Random};

fn generate_puzzle(order: &Order, random: &mut Random) -> Result<Generated<Standard, Rating>, Error> {
    order.search(&Standard, random)?.finish()
}

fn make_drill(strategy: Strategy, max_work: u32, random: &mut Random) -> Result<Drill<Standard>, Error> {
    Drill::search(&Standard, strategy, max_work, random)?.finish()
}

fn assert_filled(order: Order, random: &mut Random) {
    let made = generate_puzzle(&order, random).unwrap();
    assert_eq!(unique_solution(&made.puzzle), Ok(made.solution));
    assert_eq!(rate(&made.puzzle), Ok(made.rating));
    let givens = made.puzzle.filled();
    assert!(givens.iter().all(|cell| order.symmetry.group_of(cell).is_subset_of(givens)), "{order:?}");
    assert!(order.level.is_none_or(|level| level == made.rating.level), "{order:?}");
    if let Some(strategy) = order.strategy {
        assert_eq!(made.rating.hardest, strategy);
        assert!(solve_path(&made.puzzle).unwrap().steps.iter().any(|step| step.strategy == strategy), "{order:?}");
    }
}

#[test]
fn every_level_comes_in_every_symmetry() {
    let mut random = Random::from_seed("levels");
    for symmetry in Symmetry::ALL {
        for level in Level::ALL.map(Some).into_iter().chain([None]) {
            (0..2).for_each(|_| assert_filled(Order { level, symmetry, ..Order::default() }, &mut random));
        }
    }
}

#[test]
fn a_puzzle_has_the_hardest_strategy_asked_for() {
    let slow = [HiddenQuadruplet, ObviousQuadruplet, Jellyfish, RemotePair, SimpleColoring, DeathBlossom, Trial];
    let mut random = Random::from_seed("strategies");
    for (&strategy, &symmetry) in Strategy::ALL.iter().zip(Symmetry::ALL.iter().cycle()) {
        if !slow.contains(&strategy) {
            assert_filled(Order { strategy: Some(strategy), symmetry, ..Order::default() }, &mut random);
        }
    }
}

#[test]
fn a_planted_pattern_becomes_the_hardest_strategy() {
    let mut random = Random::from_seed("planted");
    let order = |strategy, symmetry| Order { strategy: Some(strategy), symmetry, ..Order::default() };
    for symmetry in [Symmetry::Rotational, Symmetry::Mirror, Symmetry::Diagonal, Symmetry::None] {
        assert_filled(order(Trial, symmetry), &mut random);
    }
    // Too little work to meet these by chance.
    for strategy in [HiddenQuadruplet, Jellyfish] {
        (0..3).for_each(|_| assert_filled(Order { max_work: 5000, ..order(strategy, Symmetry::None) }, &mut random));
    }
}

#[test]
fn a_level_and_a_strategy_combine_unless_they_exclude_each_other() {
    let mut random = Random::from_seed("both");
    let order = |level, strategy| Order { level: Some(level), strategy: Some(strategy), ..Order::default() };
    for (level, strategy) in [(Level::Beginner, HiddenSingle), (Level::Easy, HiddenSingle), (Level::Hard, XyWing)] {
        assert_filled(order(level, strategy), &mut random);
    }
    for (level, strategy) in [(Level::Beginner, ObviousSingle), (Level::Extreme, XWing), (Level::Easy, Trial)] {
        let error = generate_puzzle(&Order { max_work: u32::MAX, ..order(level, strategy) }, &mut random).unwrap_err();
        assert_eq!(error.code(), ErrorCode::TargetNotReached);
    }
}

#[test]
fn a_beginner_always_has_a_single_in_a_box_or_a_last_cell() {
    let mut random = Random::from_seed("gentle");
    for _ in 0..60 {
        let order = Order { level: Some(Level::Beginner), ..Order::default() };
        let puzzle = generate_puzzle(&order, &mut random).unwrap().puzzle;
        assert!(puzzle.filled().len() >= 38);
        for step in solve_path(&puzzle).unwrap().steps {
            assert_eq!(step.strategy, HiddenSingle);
            assert!(step.variant == 1 || step.parts[0].units.contains(step.placements[0].cell.box_()), "{puzzle}");
        }
    }
}

#[test]
fn searches_stop_when_their_work_is_spent() {
    let mut random = Random::from_seed("short");
    let order = Order { strategy: Some(HiddenQuadruplet), max_work: 50, ..Order::default() };
    assert_eq!(generate_puzzle(&order, &mut random).unwrap_err().code(), ErrorCode::TargetNotReached);
    let mut random = Random::from_seed("short drill");
    assert_eq!(make_drill(FinnedJellyfish, 1, &mut random).unwrap_err().code(), ErrorCode::TargetNotReached);
    for strategy in [ForcingChain, ForcingNet, Trial] {
        assert_eq!(make_drill(strategy, u32::MAX, &mut random).unwrap_err().code(), ErrorCode::TargetNotReached);
    }
}

#[test]
fn a_drill_is_fresh_and_its_step_is_the_tutors_next() {
    let mut random = Random::from_seed("drills");
    for &strategy in Strategy::ALL.iter().filter(|&&strategy| strategy.drill_rule() != DrillRule::None) {
        let mut seen = BTreeSet::new();
        for _ in 0..2 {
            let drill = make_drill(strategy, DEFAULT_WORK, &mut random).unwrap();
            let Position { values, notes, .. } = drill.position;
            assert!(seen.insert(values));
            assert!((!values.filled()).iter().all(|cell| !notes[cell.index()].is_empty()));
            assert_eq!(drill.step.strategy, strategy);
            assert_eq!(
                next_step(&Standard, &drill.position, Strategy::ALL, Notes::Use),
                Ok(Advice::Deduce(drill.step))
            );
            if strategy.drill_rule() == DrillRule::OneInstance {
                assert_eq!(
                    strategy.find_all(&Board::of_position(&sudokuru_core::grid::Standard, &drill.position)).len(),
                    1,
                    "{strategy:?}"
                );
            }
        }
    }
}

/// If this fails after a finder has changed, run `examples/make_drill_table.rs` again.
#[test]
fn every_puzzle_in_the_table_still_makes_its_drill() {
    let table = include_str!("../src/generate/standard/rare_drills.txt");
    let mut random = Random::from_seed("table");
    let stored: BTreeSet<_> =
        Strategy::EVERY.iter().copied().filter(|row| row.drill_rule() == DrillRule::Stored).collect();
    assert_eq!(stored, RARE_DRILLS.into(), "the table has a column for each strategy whose row says so");
    for (column, strategy) in RARE_DRILLS.into_iter().enumerate() {
        let lines = table.lines().skip(column).step_by(RARE_DRILLS.len());
        let listed: BTreeSet<_> = lines.map(|line| canonicalize(&line.parse().unwrap()).unwrap()).collect();
        let drills = (0..80).map(|_| make_drill(strategy, DEFAULT_WORK, &mut random).unwrap());
        let used: BTreeSet<_> = drills.map(|drill| canonicalize(&drill.position.givens).unwrap()).collect();
        assert_eq!(used, listed, "{strategy:?}");
    }
}

#[test]
fn the_standard_search_refuses_the_strategies_of_other_grids() {
    let random = &mut Random::from_seed("other grids");
    let order = Order { strategy: Some(CageSum), max_work: u32::MAX, ..Order::default() };
    assert_eq!(generate_puzzle(&order, random).unwrap_err().code(), ErrorCode::TargetNotReached);
    assert_eq!(make_drill(LawOfLeftovers, u32::MAX, random).unwrap_err().code(), ErrorCode::TargetNotReached);
}
