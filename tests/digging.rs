//! Random solutions and the puzzles dug out of them.

use std::ops::ControlFlow;

use serde_json::Value;
use sudokuru_core::deal::{Symmetry, random_solution};
use sudokuru_core::generate::{Target, make_puzzle};
use sudokuru_core::grid::{Cell, Digit, Grid};
use sudokuru_core::search::{solve, unique_solution};
use sudokuru_core::{Error, ErrorCode, Random};

/// The package's tests hold both of its builds to the same file.
fn seeded(key: &str) -> Vec<Value> {
    let all: Value = serde_json::from_str(include_str!("../js-tests/fixtures/seeded.json")).unwrap();
    all[key].as_array().filter(|cases| !cases.is_empty()).unwrap().clone()
}

fn random_for(seed: &Value) -> Random {
    Random::from_seed(&seed.as_str().map_or_else(|| seed.to_string(), String::from))
}

fn grid_in(value: &Value) -> Grid {
    value.as_str().unwrap().parse().unwrap()
}

fn make(solution: &Grid, target: Target, random: &mut Random) -> (Result<Grid, Error>, Vec<usize>) {
    let mut reports = Vec::new();
    let result = make_puzzle(solution, target, random, &mut |givens| {
        reports.push(givens);
        ControlFlow::Continue(())
    });
    (result, reports)
}

#[test]
fn seeds_give_the_promised_solutions() {
    for case in seeded("solutionsForGood") {
        assert_eq!(random_solution(&mut random_for(&case["seed"])), grid_in(&case["solution"]), "{case}");
    }
}

#[test]
fn seeds_give_the_same_puzzles_as_in_the_package() {
    for case in seeded("puzzles") {
        let name = case["symmetry"].as_str().unwrap();
        let symmetry = Symmetry::ALL.into_iter().find(|one| format!("{one:?}").eq_ignore_ascii_case(name)).unwrap();
        let target = Target { symmetry, ..Target::new(case["filled"].as_u64().unwrap() as usize) };
        let solution = random_solution(&mut random_for(&case["seed"]));
        assert_eq!(make(&solution, target, &mut random_for(&case["seed"])).0, Ok(grid_in(&case["puzzle"])), "{case}");
    }
    for case in seeded("firstSolutions") {
        assert_eq!(solve(&grid_in(&case["grid"]), 1).first, Some(grid_in(&case["solution"])), "{case}");
    }
}

/// Asserts that `hits` of `trials` is within five standard deviations of the chance.
fn assert_near(hits: usize, trials: usize, chance: f64, what: impl std::fmt::Debug) {
    let expected = trials as f64 * chance;
    let deviations = (hits as f64 - expected) / (expected * (1.0 - chance)).sqrt();
    assert!(deviations.abs() < 5.0, "{what:?}: {hits}, expected {expected}");
}

#[test]
fn consecutive_seeds_favour_no_digit_and_no_pair_of_cells() {
    const GRIDS: usize = 40_000;
    let grids: Vec<Grid> = (0..GRIDS).map(|seed| random_solution(&mut Random::from_seed(&seed.to_string()))).collect();
    assert!(
        grids
            .iter()
            .all(|grid| grid.filled().len() == 81 && grid.conflicts(&sudokuru_core::grid::Standard).next().is_none())
    );
    let hits = |holds: &dyn Fn(&Grid) -> bool| grids.iter().filter(|grid| holds(grid)).count();
    for a in Cell::all() {
        for digit in Digit::all() {
            assert_near(hits(&|grid| grid.get(a) == Some(digit)), GRIDS, 1.0 / 9.0, (a, digit));
        }
        for b in Cell::all().filter(|&b| a < b && !a.sees(b)) {
            // In a box of the same band or stack the digit has six cells, and in any other box nine.
            let (one, other) = (a.box_().number(), b.box_().number());
            let cells = if one / 3 == other / 3 || one % 3 == other % 3 { 6.0 } else { 9.0 };
            assert_near(hits(&|grid| grid.values()[a.index()] == grid.values()[b.index()]), GRIDS, 1.0 / cells, (a, b));
        }
    }
}

/// For each band and stack, the share of `grids` in which it has the same three triples of digits in every box.
fn repeating_shares(grids: usize, mut make_grid: impl FnMut() -> Grid) -> [f64; 6] {
    let mut repeating = [0; 6];
    for _ in 0..grids {
        let grid = make_grid();
        for (chute, count) in repeating.iter_mut().enumerate() {
            let (down, across) = if chute < 3 { (9, 1) } else { (1, 9) };
            let triple = |line: usize, box_: usize| -> u32 {
                (0..3).map(|n| 1 << grid.values()[(chute % 3 * 3 + line) * down + (box_ * 3 + n) * across]).sum()
            };
            *count += usize::from(triple(0, 0) == triple(1, 1) || triple(0, 0) == triple(2, 1));
        }
    }
    repeating.map(|count| count as f64 / grids as f64)
}

/// Relabelling and shuffling can hide any bias from the test above, but not from this one. The sampler makes the top
/// band, the lower bands and the stacks in three different ways, and under a uniform draw they are all alike.
#[test]
fn every_band_and_stack_has_the_same_structure() {
    let are_alike = |grids: usize, make_grid: &mut dyn FnMut() -> Grid| {
        let shares = repeating_shares(grids, make_grid);
        println!("{shares:.4?}");
        let mean = shares.iter().sum::<f64>() / 6.0;
        shares.iter().all(|share| (share - mean).abs() < 4.0 * (mean * (1.0 - mean) / grids as f64).sqrt())
    };
    let mut random = Random::from_seed("structure");
    assert!(are_alike(100_000, &mut || random_solution(&mut random)));

    // A random first row, solved, is biased enough to show in far fewer grids.
    let mut shortcut = || {
        let mut values = std::array::from_fn(|cell| if cell < 9 { cell as u8 + 1 } else { 0 });
        random.shuffle(&mut values[..9]);
        solve(&Grid::from_values(values).unwrap(), 1).first.unwrap()
    };
    assert!(!are_alike(10_000, &mut shortcut));
}

#[test]
fn every_count_is_reached_with_its_symmetry_and_reported() {
    let mut random = Random::from_seed("counts");
    for (symmetry, fewest) in Symmetry::ALL.into_iter().zip([23, 28, 24, 24, 21]) {
        for filled in fewest..=81 {
            let solution = random_solution(&mut random);
            let (result, reports) = make(&solution, Target { symmetry, ..Target::new(filled) }, &mut random);
            if symmetry == Symmetry::Quarter && filled % 4 > 1 {
                assert_eq!((result.unwrap_err().code(), reports.len()), (ErrorCode::TargetNotReached, 0));
                continue;
            }
            let puzzle = result.unwrap();
            let givens = puzzle.filled();
            assert_eq!((givens.len(), unique_solution(&puzzle)), (filled, Ok(solution)));
            assert!(givens.iter().all(|cell| symmetry.group_of(cell).is_subset_of(givens)), "{puzzle}");
            assert!(reports.is_sorted_by(|a, b| a > b), "{reports:?}");
            assert_eq!(reports.last().copied(), (filled < 81).then_some(filled));
        }
    }
}

#[test]
fn each_symmetry_pairs_the_right_cells() {
    let groups = Symmetry::ALL.map(|symmetry| format!("{:?}", symmetry.group_of(Cell::at(0, 1))));
    assert_eq!(groups, ["{r1c2, r9c8}", "{r1c2, r2c9, r8c1, r9c8}", "{r1c2, r1c8}", "{r1c2, r2c1}", "{r1c2}"]);
    assert_eq!(Symmetry::ALL.map(|symmetry| symmetry.groups().len()), [41, 21, 45, 45, 81]);
}

#[test]
fn a_search_ends_when_its_work_does() {
    let mut random = Random::from_seed("work");
    let solution = random_solution(&mut random);
    let (result, reports) = make(&solution, Target { max_work: 5, ..Target::new(31) }, &mut random);
    assert_eq!((result.unwrap_err().code(), reports), (ErrorCode::TargetNotReached, vec![79, 77, 75, 73, 71]));
    for symmetry in Symmetry::ALL {
        let (result, reports) = make(&solution, Target { filled: 17, symmetry, max_work: 3000 }, &mut random);
        assert!(result.unwrap_err().to_string().ends_with(&format!("the fewest was {}.", reports.last().unwrap())));
    }
}

#[test]
fn progress_can_stop_a_search() {
    let mut random = Random::from_seed("stop");
    let mut reports = 0;
    let result = make_puzzle(&random_solution(&mut random), Target::new(30), &mut random, &mut |_| {
        reports += 1;
        ControlFlow::Break(())
    });
    assert_eq!((result.unwrap_err().code(), reports), (ErrorCode::TargetNotReached, 1));
}

#[test]
fn bad_requests_are_refused_before_any_digging() {
    let mut random = Random::from_seed("refusals");
    let solution = random_solution(&mut random);
    let (mut holed, mut doubled) = (solution, solution);
    holed.clear(Cell::at(4, 4));
    doubled.set(Cell::at(0, 0), solution.get(Cell::at(0, 1)).unwrap());
    for (grid, filled, code) in [
        (holed, 30, ErrorCode::InvalidInput),
        (doubled, 30, ErrorCode::DuplicateValue),
        (solution, 16, ErrorCode::TargetNotReached),
        (solution, 82, ErrorCode::TargetNotReached),
    ] {
        let (result, reports) = make(&grid, Target::new(filled), &mut random);
        assert_eq!((result.unwrap_err().code(), reports.len()), (code, 0));
    }
}
