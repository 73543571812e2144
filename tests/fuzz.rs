//! The core's entry points return, with a result or an error, whatever they are given.
//!
//! `FUZZ_ROUNDS=100000 FUZZ_SEED=any cargo test --test fuzz` runs a longer or different search.

use std::ops::ControlFlow;

use sudokuru_core::compat::{self, HintStrategy};
use sudokuru_core::deal::{self, Symmetry};
use sudokuru_core::formats::{Found, Reader};
use sudokuru_core::generate::{self, Order, Target};
use sudokuru_core::grid::{Board, Candidate, Cell, CellSet, Digit, DigitSet, Grid, Position, Standard};
use sudokuru_core::rating::{self, Level};
use sudokuru_core::strategies::Strategy;
use sudokuru_core::tutor::{self, Change, Notes};
use sudokuru_core::{Random, search};

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len() as u32) as usize]
}

fn candidate(random: &mut Random) -> Candidate {
    Candidate::new(Cell::from_index(random.below(81) as usize), Digit::from_index(random.below(9) as usize))
}

/// A proper puzzle, or one with a few or many cells changed.
fn grid(random: &mut Random) -> Grid {
    let solution = deal::random_solution(random);
    let target = Target { symmetry: Symmetry::None, ..Target::new(pick(random, &[25, 26, 28, 34, 50, 80, 81])) };
    let puzzle = generate::make_puzzle(&solution, target, random, &mut |_| ControlFlow::Continue(())).unwrap();
    damaged(puzzle, random)
}

fn damaged(mut grid: Grid, random: &mut Random) -> Grid {
    for _ in 0..pick(random, &[0, 0, 0, 0, 1, 8, 60, 400]) {
        grid.clear(candidate(random).cell);
    }
    for _ in 0..pick(random, &[0, 0, 0, 0, 1, 2, 10, 400]) {
        let Candidate { cell, digit } = candidate(random);
        grid.set(cell, digit);
    }
    grid
}

fn position(random: &mut Random) -> Position {
    let givens = grid(random);
    let values = damaged(givens, random);
    let (mut notes, solution) = (values.candidates(), search::solve(&givens, 1).first.unwrap_or(Grid::EMPTY));
    let (noise, keep_answers) = (pick(random, &[0, 1, 4, 16]), random.below(2) == 0);
    for cell in Cell::all() {
        if random.below(16) < noise {
            let answer = solution.get(cell).filter(|_| keep_answers).map_or(DigitSet::EMPTY, DigitSet::only);
            notes[cell.index()] = DigitSet::from_bits((random.next_u32() & random.next_u32()) as u16) | answer;
        }
    }
    Position { givens, values, notes }
}

/// Calls `entry_point` on many inputs. It says whether the call succeeded, and both outcomes must come up.
fn fuzz(name: &str, entry_point: impl Fn(&Position, &mut Random) -> bool) {
    let setting = |name| std::env::var(name).ok();
    let rounds = setting("FUZZ_ROUNDS").map_or(400, |rounds| rounds.parse().unwrap());
    let mut random = Random::from_seed(&format!("{name} {}", setting("FUZZ_SEED").unwrap_or_default()));
    let mut outcomes = [0; 2];
    for _ in 0..rounds {
        let position = position(&mut random);
        let call = std::panic::AssertUnwindSafe(|| entry_point(&position, &mut random));
        let succeeded = std::panic::catch_unwind(call).unwrap_or_else(|_| panic!("{name} failed on {position:?}"));
        outcomes[usize::from(succeeded)] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 0), "{name} met only one outcome: {outcomes:?}");
}

#[test]
fn the_drop_in() {
    let some_strategies = |random: &mut Random| {
        let mut strategies: Vec<_> = HintStrategy::all().collect();
        random.shuffle(&mut strategies);
        strategies.split_off(random.below(20) as usize)
    };
    fuzz("hint", |it, random| {
        compat::hint(&it.values, &it.notes.map(|notes| notes.bits()), &some_strategies(random), Some(&it.givens))
            .is_ok()
    });
    fuzz("puzzle_data", |it, random| compat::puzzle_data(&it.givens, &some_strategies(random)).is_ok());
    fuzz("drill_puzzle", |it, random| compat::drill_puzzle(&it.givens, random.below(90) as usize).is_ok());
}

#[test]
fn solving_and_rating() {
    fuzz("solve", |it, random| search::solve(&it.values, random.below(300)).first.is_some());
    fuzz("analyze", |it, _| rating::analyze(&it.givens).is_ok());
    fuzz("canonicalize", |it, _| rating::canonicalize(&it.values).is_ok());
}

#[test]
fn tutoring() {
    fuzz("next_step", |it, random| {
        let strategies = &Strategy::ALL[random.below(Strategy::ALL.len() as u32) as usize..];
        tutor::next_step(&Standard, it, strategies, pick(random, &[Notes::Use, Notes::Ignore])).is_ok()
    });
    fuzz("all_steps", |it, random| tutor::all_steps(&Standard, it, pick(random, Strategy::ALL)).is_ok());
    fuzz("try_digit", |it, random| {
        tutor::try_digit(&Board::of_position(&sudokuru_core::grid::Standard, it), candidate(random)).is_ok()
    });
    fuzz("apply_to", |it, random| {
        let mut some = || (0..random.below(3)).map(|_| candidate(random)).collect::<Vec<_>>();
        let erasures: CellSet = some().iter().map(|erased| erased.cell).collect();
        Change { erasures, additions: some(), removals: some(), placements: some() }.apply_to(&Standard, it).is_ok()
    });
}

/// Finders promise nothing about a board with mistakes, except to return.
#[test]
fn finders_on_any_board() {
    fuzz("find_simplest", |it, random| {
        pick(random, Strategy::ALL).find_simplest(&Board::of_position(&sudokuru_core::grid::Standard, it)).is_some()
    });
}

#[test]
fn generating() {
    fuzz("make_puzzle", |it, random| {
        let solution = search::solve(&it.values, 1).first.unwrap_or(it.values);
        let (filled, symmetry) = (random.below(90) as usize, pick(random, &Symmetry::ALL));
        let target = Target { filled, symmetry, max_work: random.below(200) };
        generate::make_puzzle(&solution, target, random, &mut |_| ControlFlow::Continue(())).is_ok()
    });
    fuzz("generate_puzzle", |_, random| {
        let level = Some(pick(random, &Level::ALL)).filter(|_| random.below(2) == 0);
        let strategy = Some(pick(random, Strategy::ALL)).filter(|_| random.below(2) == 0);
        let order = Order { level, strategy, symmetry: pick(random, &Symmetry::ALL), max_work: random.below(6) };
        order.search(&Standard, random).and_then(|mut search| search.finish()).is_ok()
    });
    fuzz("make_drill", |_, random| {
        let search = generate::Drill::search(&Standard, pick(random, Strategy::ALL), random.below(4), random);
        search.and_then(|mut search| search.finish()).is_ok()
    });
}

#[test]
fn reading() {
    fuzz("formats", |it, random| {
        let text: Vec<u16> = format!("{} {}", it.givens, it.values).encode_utf16().collect();
        let mut reader = Reader::default();
        reader.read(1, &text[pick(random, &[0, 0, 1, 3])..]);
        reader.finish();
        matches!(reader.take()[..], [(_, Found::Game(_))])
    });
}
