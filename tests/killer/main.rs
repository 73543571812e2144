//! The killer strategies on killers of every kind: each step is replayed from its evidence, and held to the solution.

mod clues;
#[path = "../tutor/verifier/mod.rs"]
mod evidence;
mod puzzles;
mod verifier;
mod ways;

use std::collections::BTreeMap;

use puzzles::killer;
use sudokuru_core::Random;
use sudokuru_core::grid::{BoardOf, Cage, CandidateOf, CellOf, DigitOf, Flag, General, GridOf, Layout, Rules, Set};
use sudokuru_core::strategies::killer::cage_combinations;
use sudokuru_core::strategies::{DeductionOf, Family, Role, Strategy};
use sudokuru_core::tutor::simplest_step;
use verifier::verify;

type Note = CandidateOf<General>;

fn strategies(test: impl Fn(Family) -> bool) -> Vec<Strategy> {
    Strategy::EVERY.iter().copied().filter(|strategy| test(strategy.family())).collect()
}

/// Follows the hints short of the last resorts, calling `inspect` before each. Tells whether they finish the puzzle.
fn play(board: &mut BoardOf<General>, mut inspect: impl FnMut(&BoardOf<General>, &DeductionOf<General>)) -> bool {
    let patterns = strategies(|family| family != Family::LastResorts);
    while let Some(step) = simplest_step(board, &patterns) {
        inspect(board, &step);
        step.apply_to(board);
    }
    board.empty_cells().is_empty()
}

fn start(rules: &Rules) -> BoardOf<General> {
    BoardOf::of_puzzle(&General::new(rules), &GridOf::EMPTY)
}

/// Rules of every kind, each with how many cages to make and their greatest size.
fn kinds() -> Vec<(Rules, usize, usize)> {
    let sized = |size| Rules::of_size(size).unwrap();
    let jigsaw =
        |size, pieces: &[u8]| Rules::of_regions(size, pieces.iter().map(|piece| piece - b'0').collect()).unwrap();
    vec![
        (sized(4), 5, 4),
        (sized(6), 11, 6),
        (jigsaw(6, b"000111000111222233223333444455445555"), 10, 5),
        (sized(8), 19, 6),
        (sized(9), 24, 8),
        (sized(9), 23, 5),
        (sized(9).with(Flag::Diagonals).unwrap(), 22, 6),
        (sized(9).with(Flag::Windows).unwrap(), 21, 6),
        (sized(12), 56, 4),
    ]
}

#[test]
fn every_step_follows_from_its_evidence_and_keeps_the_solution() {
    let mut random = Random::from_seed("killer steps");
    let killer_strategies = strategies(|family| family == Family::Cages);
    let mut seen = BTreeMap::new();
    let mut puzzles: Vec<_> = kinds().into_iter().cycle().take(4 * kinds().len()).collect();
    puzzles.push((Rules::of_size(16).unwrap(), 112, 4));
    for (round, (plain, count, longest)) in puzzles.into_iter().enumerate() {
        let (mut rules, solution) = killer(&plain, count, longest, &mut random);
        // Cages need not cover the grid: givens stand in for some.
        let mut givens = vec![0; solution.len()];
        if round % 4 == 3 {
            let (kept, dropped) = rules.cages().split_at(rules.cages().len() - 2);
            let cells = dropped.iter().flat_map(|cage| &cage.cells[1..]).map(|&cell| usize::from(cell));
            cells.for_each(|cell| givens[cell] = solution[cell]);
            rules = plain.with_cages(kept.to_vec()).unwrap();
        }
        let layout = General::new(&rules);
        let is_right = |note: &Note| solution[layout.index_of(note.cell)] == note.digit.value();
        let mut check = |board: &BoardOf<General>, step: &DeductionOf<General>| {
            assert!(step.placements.iter().all(is_right) && !step.removals.iter().any(is_right), "{rules:?} {step:?}");
            verify(board, step);
            *seen.entry((step.strategy, step.variant)).or_insert(0) += 1;
        };
        let mut board = BoardOf::of_puzzle(&layout, &layout.grid(&givens).unwrap());
        let sums_and_basics = strategies(|family| family <= Family::Sets || family == Family::Cages);
        while let Some(step) = simplest_step(&board, &sums_and_basics) {
            if step.strategy.family() == Family::Cages {
                check(&board, &step);
            }
            if step.strategy > Strategy::CageSum && random.below(rules.size() as u32 * 3) == 0 {
                for strategy in &killer_strategies {
                    let all = strategy.find_all(&board);
                    assert_eq!(all.first(), strategy.find_simplest(&board).as_ref());
                    assert!(
                        all.iter().all(|step| step.tenths() >= all[0].tenths()),
                        "{strategy:?} has a gentler instance"
                    );
                    all.iter().step_by(1 + all.len() / 6).for_each(|step| check(&board, step));
                }
            }
            step.apply_to(&mut board);
        }
    }
    for strategy in killer_strategies {
        for form in strategy.forms() {
            assert!(
                seen.get(&(strategy, form.variant)).is_some_and(|&count| count >= 5),
                "{strategy:?} {form:?}: {seen:?}"
            );
        }
    }
}

#[test]
fn the_verifier_refuses_a_step_that_claims_more_shows_less_or_miscounts() {
    let (rules, _) = killer(&Rules::standard(), 25, 6, &mut Random::from_seed("forgeries"));
    let mut forged = 0;
    play(&mut start(&rules), |board, step| {
        if step.strategy.family() != Family::Cages || forged >= 150 {
            return;
        }
        let mut greedy = step.clone();
        greedy.removals = board.candidates_among(board.empty_cells(), board.layout().all_digits());
        let mut terse = step.clone();
        terse.parts.retain(|part| !matches!(part.role, Role::Set | Role::Blocker));
        let mut miscounted = step.clone();
        let numbered = miscounted.parts.iter_mut().rfind(|part| part.numbers().count() > 0).unwrap();
        *numbered = numbered.with_numbers(&numbered.numbers().map(|number| number ^ 1).collect::<Vec<_>>());
        for forgery in [greedy, terse, miscounted].iter().filter(|&forgery| forgery != step) {
            assert!(std::panic::catch_unwind(|| verify(board, forgery)).is_err(), "{forgery:?}");
            forged += 1;
        }
    });
    assert!(forged >= 150);
}

#[test]
fn few_killers_with_large_cages_need_a_last_resort() {
    let mut random = Random::from_seed("large cages");
    let finished = (0..30).filter(|_| play(&mut start(&killer(&Rules::standard(), 26, 8, &mut random).0), |_, _| ()));
    let finished = finished.count();
    assert!(finished >= 28, "{finished}");
}

#[test]
fn a_trial_with_hidden_cages_finishes_what_the_cages_alone_leave() {
    let mut random = Random::from_seed("trials");
    let mut by_hidden_cages = 0;
    for _ in 0..20 {
        let (rules, solution) = killer(&Rules::of_size(6).unwrap(), 12, 5, &mut random);
        let mut board = start(&rules);
        let mut strategies = strategies(|family| family == Family::Singles);
        strategies.extend([Strategy::CageSum, Strategy::CageCombinations, Strategy::Trial]);
        while let Some(step) = simplest_step(&board, &strategies) {
            if step.strategy == Strategy::Trial {
                evidence::verify(&board, &step).unwrap_or_else(|fault| panic!("{fault}: {step:?}"));
                by_hidden_cages += usize::from(step.parts.iter().any(|part| part.role == Role::Area));
            }
            step.apply_to(&mut board);
        }
        assert_eq!(board.layout().values(board.values()), solution);
    }
    assert!(by_hidden_cages >= 5, "{by_hidden_cages}");
}

#[test]
fn a_cage_lists_the_combinations_that_are_left() {
    let rules = Rules::standard().with_cages(vec![Cage { sum: 12, cells: vec![0, 1, 2] }]).unwrap();
    let listed = |values: &[u8], removed: &[(usize, u8)]| {
        let layout = General::new(&rules);
        let values = [values, &[0; 81][values.len()..]].concat();
        let mut board = BoardOf::of_puzzle(&layout, &layout.grid(&values).unwrap());
        for &(column, digit) in removed {
            board.remove(CandidateOf::new(CellOf::at(0, column), DigitOf::new(digit).unwrap()));
        }
        let text =
            |digits: sudokuru_core::grid::DigitSetOf<General>| digits.iter().map(|digit| digit.to_string()).collect();
        cage_combinations(&board, 0).into_iter().map(text).collect::<Vec<String>>().join(" ")
    };
    assert_eq!(listed(&[], &[]), "129 138 147 156 237 246 345");
    assert_eq!(listed(&[0, 3], &[]), "138 237 345");
    assert_eq!(listed(&[0, 3, 0, 7], &[]), "138 345");
    // The first cell alone could take 1 or 8.
    assert_eq!(listed(&[0, 3], &[(2, 1), (2, 8)]), "237 345");
    assert_eq!(listed(&[4, 3, 5], &[]), "345");
    for broken in [[4, 3, 6], [3, 3, 0], [9, 8, 0]] {
        assert_eq!(listed(&broken, &[]), "");
    }
}
