//! Ratings, levels and the path that they come from.

mod support;

use sudokuru_core::deal::random_solution;
use sudokuru_core::generate::Order;
use sudokuru_core::grid::{Board, Candidate, Cell, Grid, Standard};
use sudokuru_core::rating::{Disguise, Level, Scale, analyze, rate};
use sudokuru_core::strategies::{Deduction, Strategy};
use sudokuru_core::tutor::RatedStep;
use sudokuru_core::tutor::{simplest_step, solve_path};
use sudokuru_core::{ErrorCode, Random};
use support::dig;

/// Mostly minimal puzzles, and some with many givens.
fn puzzles(seed: &str, count: usize) -> impl Iterator<Item = Grid> {
    let mut random = Random::from_seed(seed);
    (0..count)
        .map(move |round| dig(&random_solution(&mut random), if round % 4 == 0 { round % 80 } else { 0 }, &mut random))
}

#[test]
fn disguises_rate_the_same_step_by_step() {
    let mut random = Random::from_seed("masks");
    for puzzle in puzzles("disguised", 500) {
        let twin = Disguise::random(&mut random).grid(&puzzle);
        let [own, twins] = [puzzle, twin].map(|grid| analyze(&grid).unwrap());
        assert_eq!(rate(&twin).unwrap(), own.rating, "{puzzle}");
        let outline = |steps: &[RatedStep]| -> Vec<_> {
            steps.iter().map(|step| (step.deduction.strategy, step.rating)).collect()
        };
        assert_eq!(outline(&own.steps), outline(&twins.steps), "{puzzle}");
    }
}

#[test]
fn the_steps_solve_the_puzzle_as_given_and_set_its_rating() {
    for puzzle in puzzles("paths", 1000) {
        let analysis = analyze(&puzzle).unwrap();
        let is_true = |note: &Candidate| analysis.solution.get(note.cell) == Some(note.digit);
        let mut board = Board::new(&puzzle);
        for step in analysis.steps.iter().map(|step| &step.deduction) {
            let is_open = |note: &Candidate| board.candidates(note.cell).contains(note.digit);
            assert!(step.placements.iter().all(|note| is_open(note) && is_true(note)), "{puzzle}");
            assert!(step.removals.iter().all(|note| is_open(note) && !is_true(note)), "{puzzle}");
            assert!(step.removals.is_sorted());
            step.apply_to(&mut board);
        }
        assert_eq!(*board.values(), analysis.solution);

        let mut steps = analysis.steps.iter().map(|step| (step.rating, step.deduction.strategy));
        let hardest = (analysis.rating.rating, analysis.rating.hardest);
        assert!(steps.clone().all(|step| step <= hardest) && steps.any(|step| step == hardest), "{puzzle}");
    }
}

#[test]
fn the_evidence_is_turned_with_the_step() {
    let plain = [Strategy::PointingPair, Strategy::BoxLineReduction, Strategy::ObviousSingle];
    let mut compared = 0;
    for puzzle in puzzles("evidence", 300) {
        let mut board = Board::new(&puzzle);
        for step in analyze(&puzzle).unwrap().steps.into_iter().map(|step| step.deduction) {
            if plain.contains(&step.strategy) {
                let same =
                    |other: &Deduction| (&other.removals, &other.placements) == (&step.removals, &step.placements);
                let found = step.strategy.find_all(&board).into_iter().find(same).expect("the finder has the step");
                assert_eq!(found.parts[0], step.parts[0], "{puzzle}");
                compared += 1;
            }
            step.apply_to(&mut board);
        }
    }
    assert!(compared > 300, "only {compared} steps were compared");
}

#[test]
fn a_rating_is_no_higher_than_the_puzzle_needs() {
    use Strategy::*;
    let ladder = [HiddenSingle, ObviousSingle, PointingPair, PointingTriplet, BoxLineReduction, ObviousPair, XWing];
    let ratings = [1.5, 2.3, 2.6, 2.6, 2.8, 3.0, 3.2];
    for puzzle in puzzles("least", 1000) {
        let rating = rate(&puzzle).unwrap().rating;
        let mut board = Board::new(&puzzle);
        for known in [1, 2, 4, 5, 6, 7] {
            while let Some(step) = simplest_step(&board, &ladder[..known]) {
                step.apply_to(&mut board);
            }
            assert_eq!(board.empty_cells().is_empty(), rating <= ratings[known - 1], "{puzzle}");
        }
    }
}

#[test]
fn levels_keep_their_documented_bounds() {
    for puzzle in puzzles("levels", 1000) {
        let rated = rate(&puzzle).unwrap();
        let expected = match rated.rating {
            ..=1.2 if rated.effort <= 180 => Level::Beginner,
            ..=2.3 => Level::Easy,
            ..=3.1 => Level::Medium,
            ..=4.9 => Level::Hard,
            ..=7.4 => Level::Expert,
            _ => Level::Extreme,
        };
        assert_eq!(rated.level, expected, "{puzzle}");
    }
}

#[test]
fn the_tutor_tries_all_the_strategies_of_a_level_before_any_of_the_next() {
    let level_of = |strategy: &Strategy| {
        Level::ALL.into_iter().find(|level| level.ratings(Scale::Usual).contains(strategy.ratings().start()))
    };
    assert!(Strategy::ALL.is_sorted_by_key(level_of));
    let is_hard = |puzzle: &Grid| rate(puzzle).unwrap().level == Level::Hard;
    let steps = puzzles("hard", 1500).filter(is_hard).flat_map(|puzzle| solve_path(&puzzle).unwrap().steps);
    assert_eq!(steps.map(|step| level_of(&step.strategy)).max(), Some(Some(Level::Hard)));
}

/// Puzzles of our own, one for most of the strategies that can be the hardest. A change that moves one of these moves
/// users' ratings too, so it must be meant.
#[test]
fn pinned_ratings_stay() {
    let lines: Vec<_> = include_str!("support/pinned_ratings.txt").lines().collect();
    assert!(lines.len() >= 40);
    for line in lines {
        let puzzle: Grid = line[..81].parse().unwrap();
        let rated = rate(&puzzle).unwrap();
        assert_eq!(
            format!("{puzzle} {:.1} {} {} {}", rated.rating, rated.effort, rated.level.id(), rated.hardest.id()),
            line
        );
    }
}

#[test]
fn typical_effort_rises_with_the_level() {
    let mut random = Random::from_seed("effort");
    let totals = Level::ALL.map(|level| {
        let order = Order { level: Some(level), ..Order::default() };
        (0..40).map(|_| order.search(&Standard, &mut random).unwrap().finish().unwrap().rating.effort).sum::<u32>()
    });
    assert!(totals.is_sorted(), "{totals:?}");
}

#[test]
fn one_empty_cell_takes_seconds_and_none_is_an_error() {
    let mut grid = random_solution(&mut Random::from_seed("full"));
    assert_eq!(rate(&grid).unwrap_err().code(), ErrorCode::AlreadySolved);
    grid.clear(Cell::at(4, 4));
    let rated = rate(&grid).unwrap();
    assert_eq!((rated.rating, rated.level, rated.hardest), (1.0, Level::Beginner, Strategy::HiddenSingle));
    assert!((1..10).contains(&rated.effort));
}
