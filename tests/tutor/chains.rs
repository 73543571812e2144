//! Chains, almost locked sets and the last resorts, judged by a verifier that shares no code with their finders.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use sudokuru_core::Random;
use sudokuru_core::deal::random_solution;
use sudokuru_core::grid::{Board, Candidate, Cell, CellSet, Digit, DigitSet, Grid, Position};
use sudokuru_core::search::unique_solution;
use sudokuru_core::strategies::Strategy::*;
use sudokuru_core::strategies::{Deduction, Role, Strategy};
use sudokuru_core::tutor::simplest_step;

use crate::samples::{ADVANCED, assert_sound, boards, puzzle};
use crate::verifier::verify;

/// Beyond any net: Arto Inkala's puzzles of 2006 and 2012, and Philip Newman's "Loki", which is beyond nested nets.
const MONSTERS: [&str; 3] = [
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..",
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..",
];

/// A position at which the tutor took an advanced step.
struct Sample {
    board: Board,
    solution: Grid,
    step: Deduction,
}

fn play(puzzle: &Grid, strategies: &[Strategy]) -> Vec<Sample> {
    let solution = unique_solution(puzzle).unwrap();
    let mut board = Board::new(puzzle);
    let mut samples = Vec::new();
    while let Some(step) = simplest_step(&board, strategies) {
        let before = board.clone();
        step.apply_to(&mut board);
        if ADVANCED.contains(&step.strategy) {
            samples.push(Sample { board: before, solution, step });
        }
    }
    assert_eq!(board.values(), &solution, "{puzzle} was not finished");
    samples
}

/// The tutor's own path through many puzzles.
static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let mut random = Random::from_seed("chains");
    let puzzles = (0..2000).map(|_| puzzle(&mut random).0).chain(MONSTERS.map(|text| text.parse().unwrap()));
    puzzles.flat_map(|puzzle| play(&puzzle, Strategy::ALL)).collect()
});

/// Paths with singles but no patterns, which would take most remote pairs and colourings first.
static PLAIN_SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let mut random = Random::from_seed("plain");
    let strategies = [&[HiddenSingle, ObviousSingle], &ADVANCED[..]].concat();
    (0..500).flat_map(|_| play(&puzzle(&mut random).0, &strategies)).collect()
});

/// All those steps, and everything that each strategy finds at some of the tutor's positions.
static INSTANCES: LazyLock<Vec<(&Sample, Deduction)>> = LazyLock::new(|| {
    let instances = |sample: &'static Sample| {
        ADVANCED.into_iter().flat_map(|strategy| strategy.find_all(&sample.board)).map(move |step| (sample, step))
    };
    let steps = PLAIN_SAMPLES.iter().chain(&*SAMPLES).map(|sample| (sample, sample.step.clone()));
    steps.chain(SAMPLES.iter().step_by(40).flat_map(instances)).collect()
});

fn assert_proven(Sample { board, solution, .. }: &Sample, step: &Deduction) {
    assert_eq!(verify(board, step), Ok(()), "{step:?} on {:?}", board.to_position());
    assert_sound(step, board, solution);
}

fn count(step: &Deduction, role: Role) -> usize {
    step.parts.iter().filter(|part| part.role == role).count()
}

#[test]
fn every_instance_replays_and_every_form_occurs() {
    INSTANCES.iter().for_each(|(sample, step)| assert_proven(sample, step));
    let forms: BTreeSet<_> = INSTANCES.iter().map(|(_, step)| (step.strategy, step.variant)).collect();
    let rare = [(SimpleColoring, 1), (XyChain, 1), (Aic, 1), (Aic, 2), (GroupedAic, 1), (AlsXz, 1), (ForcingChain, 2)];
    assert!(Medusa.forms().iter().all(|form| forms.contains(&(Medusa, form.variant))));
    rare.iter().for_each(|form| assert!(forms.contains(form), "no {form:?}"));
    ADVANCED.iter().for_each(|&strategy| assert!(forms.iter().any(|form| form.0 == strategy), "no {strategy:?}"));
    assert!(INSTANCES.iter().any(|(_, step)| count(step, Role::Contradiction) > 2), "no nested trial");
    assert!(INSTANCES.iter().any(|(_, step)| count(step, Role::Set) >= 7), "no chain of seven sets");
}

#[test]
fn instances_replay_where_notes_are_erased_and_singles_remain() {
    let mut met = BTreeSet::new();
    for (board, solution) in boards("erased", 20) {
        for step in ADVANCED.iter().flat_map(|strategy| strategy.find_all(&board)) {
            assert_eq!(verify(&board, &step), Ok(()), "{step:?} on {:?}", board.to_position());
            assert_sound(&step, &board, &solution);
            met.insert(step.strategy);
        }
    }
    assert!(met.into_iter().eq(ADVANCED));
}

/// The first few instances of each form.
fn specimens() -> impl Iterator<Item = &'static (&'static Sample, Deduction)> {
    let mut seen = BTreeMap::new();
    INSTANCES.iter().filter(move |(_, step)| {
        let count = seen.entry((step.strategy, step.variant, count(step, Role::AssumedOn).min(5))).or_insert(0);
        *count += 1;
        *count <= 3
    })
}

#[test]
fn the_verifier_rejects_a_wrong_effect() {
    for (Sample { board, solution, .. }, step) in specimens() {
        for cell in board.empty_cells() {
            let right = Candidate::new(cell, solution.get(cell).unwrap());
            assert!(verify(board, &Deduction { removals: vec![right], ..step.clone() }).is_err());
            for digit in board.candidates(cell).without(right.digit) {
                let placements = vec![Candidate::new(cell, digit)];
                assert!(verify(board, &Deduction { placements, ..step.clone() }).is_err());
            }
        }
    }
}

#[test]
fn the_verifier_rejects_a_changed_part_or_link() {
    for (Sample { board, .. }, step) in specimens() {
        let assert_rejected = |tamper: &dyn Fn(&mut Deduction)| {
            let mut forged = step.clone();
            tamper(&mut forged);
            assert!(verify(board, &forged).is_err(), "{forged:?} passes for {step:?}");
        };
        for (index, part) in step.parts.iter().enumerate() {
            let shifted = part.digits.iter().map(|digit| Digit::from_index((digit.index() + 1) % 9));
            let (digits, stranger) =
                (shifted.collect::<DigitSet>(), (board.empty_cells() - part.cells).first().unwrap());
            assert_rejected(&|forged| forged.parts[index].digits = digits);
            assert_rejected(&|forged| forged.parts[index].cells = CellSet::EMPTY);
            if step.strategy >= ForcingChain {
                assert_rejected(&|forged| forged.parts[index].cells.insert(stranger));
            }
        }
        for index in 0..step.links.len() {
            assert_rejected(&|forged| forged.links[index].strong ^= true);
            assert_rejected(&|forged| _ = forged.links.remove(index));
        }
    }
}

#[test]
fn the_verifier_rejects_evidence_that_the_notes_do_not_bear_out() {
    let blank = Board::of_position(&sudokuru_core::grid::Standard, &Position::new(Grid::EMPTY));
    specimens().for_each(|(_, step)| assert!(verify(&blank, step).is_err(), "{step:?}"));
}

#[test]
fn a_proof_has_no_line_to_spare() {
    for (Sample { board, .. }, step) in specimens().filter(|(_, step)| step.strategy >= ForcingChain) {
        for index in 0..step.parts.len() as u16 {
            let mut shorter = step.clone();
            shorter.parts.remove(index.into());
            shorter.links.retain(|link| link.from != index && link.to != index);
            for end in shorter.links.iter_mut().flat_map(|link| [&mut link.from, &mut link.to]) {
                *end -= u16::from(*end > index);
            }
            assert!(verify(board, &shorter).is_err(), "line {index} of {step:?} is not needed");
        }
    }
}

/// For each note, the fewest strong links of any chain that removes it, by a plain breadth-first search.
fn shortest_chains(board: &Board) -> BTreeMap<Candidate, usize> {
    let notes = board.candidates_among(CellSet::ALL, DigitSet::ALL);
    let clash = |a: Candidate, b: Candidate| {
        if a.cell == b.cell { a.digit != b.digit } else { a.digit == b.digit && a.cell.sees(b.cell) }
    };
    let partners = |note: Candidate| {
        let in_units = note.cell.units().map(|unit| board.places_in(unit, note.digit).without(note.cell).single());
        let in_cell = board.candidates(note.cell).without(note.digit).single();
        (in_units.into_iter().flatten().map(move |cell| Candidate::new(cell, note.digit)))
            .chain(in_cell.map(|digit| Candidate::new(note.cell, digit)))
    };
    let shortest = |&target: &Candidate| {
        let mut on = BTreeSet::from([target]);
        for links in 1.. {
            let off = notes.iter().filter(|&&note| on.iter().any(|&other| clash(note, other)));
            let next: BTreeSet<_> = off.flat_map(|&note| partners(note)).chain([target]).collect();
            if next.iter().any(|&note| clash(note, target)) {
                return Some((target, links));
            }
            if next == std::mem::replace(&mut on, next.clone()) {
                break;
            }
        }
        None
    };
    notes.iter().filter_map(shortest).collect()
}

#[test]
fn the_simplest_chain_is_the_shortest_there_is() {
    for Sample { board, .. } in SAMPLES.iter().step_by(12) {
        let found = Aic.find_simplest(board).map(|step| step.parts.len() / 2);
        assert_eq!(found, shortest_chains(board).into_values().min(), "{:?}", board.to_position());
    }
}

#[test]
fn a_ceiling_leaves_out_only_the_steps_above_it() {
    let mut counts = [0, 0];
    for Sample { board, .. } in SAMPLES.iter().step_by(60) {
        let (kept, dropped): (Vec<_>, Vec<_>) = Aic.find_all(board).into_iter().partition(|step| step.tenths() <= 72);
        counts = [counts[0] + kept.len(), counts[1] + dropped.len()];
        assert_eq!(Aic.find_all_up_to(board, 72), kept);
    }
    assert!(!counts.contains(&0));
}

#[test]
fn trial_alone_finishes_a_puzzle() {
    let samples = play(&puzzle(&mut Random::from_seed("trial")).0, &[Trial]);
    samples.iter().for_each(|sample| assert_proven(sample, &sample.step));
}

#[test]
fn nets_go_by_cases_where_no_note_fails() {
    // Such nets are rare. They turn up as a monster's false notes are taken away, just as it begins to yield.
    let puzzle = MONSTERS[1].parse().unwrap();
    let solution = unique_solution(&puzzle).unwrap();
    let mut random = Random::from_seed("cases");
    let first_net = |_| {
        let mut board = Board::new(&puzzle);
        let mut notes = board.candidates_among(CellSet::ALL, DigitSet::ALL);
        notes.retain(|note| solution.get(note.cell) != Some(note.digit));
        random.shuffle(&mut notes);
        let step = notes.into_iter().find_map(|note| {
            board.remove(note);
            ForcingNet.find_simplest(&board)
        })?;
        Some(Sample { board, solution, step })
    };
    let sample = (0..2000).filter_map(first_net).find(|sample| sample.step.variant > 0).unwrap();
    assert_proven(&sample, &sample.step);
}

#[test]
fn nothing_is_found_on_a_full_or_a_blank_grid() {
    let full = random_solution(&mut Random::from_seed("full"));
    let mut one_row = Grid::EMPTY;
    Digit::all().for_each(|digit| one_row.set(Cell::at(0, digit.index()), digit));
    for board in [full, Grid::EMPTY, one_row].iter().map(Board::new) {
        ADVANCED.iter().for_each(|strategy| assert_eq!(strategy.find_all(&board), []));
    }
}
