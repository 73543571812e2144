//! Properties of every pattern finder. Chains and last resorts have a verifier of their own.

use std::collections::{BTreeMap, BTreeSet};

use sudokuru_core::Random;
use sudokuru_core::grid::{Board, Candidate, Cell, CellSet, Digit, DigitSet, Grid, Position, UnitKind};
use sudokuru_core::strategies::Strategy::{self, *};
use sudokuru_core::strategies::{Deduction, Role};

use crate::samples::{ADVANCED, Disguise, assert_sound, boards};

fn patterns() -> impl Iterator<Item = Strategy> {
    Strategy::ALL.iter().copied().filter(|strategy| !ADVANCED.contains(strategy))
}

fn effects(steps: &[Deduction], map: impl Fn(Candidate) -> Candidate) -> BTreeSet<BTreeSet<Candidate>> {
    steps.iter().map(|step| step.placements.iter().chain(&step.removals).map(|&note| map(note)).collect()).collect()
}

#[test]
fn every_instance_is_sound_and_found_again_in_disguise() {
    let mut random = Random::from_seed("disguises");
    let mut variants: BTreeMap<Strategy, BTreeSet<u8>> = BTreeMap::new();
    for (board, solution) in boards("finders", 1500) {
        let disguise = Disguise::new(&mut random);
        let disguised = disguise.board(&board);
        for strategy in patterns() {
            let steps = strategy.find_all(&board);
            for step in &steps {
                assert_eq!(step.strategy, strategy);
                assert_sound(step, &board, &solution);
                variants.entry(strategy).or_default().insert(step.variant);
            }
            assert_eq!(strategy.find_simplest(&board).as_ref(), steps.first());
            let expected = effects(&steps, |note| disguise.note(note));
            assert_eq!(expected.len(), steps.len(), "{strategy:?} repeats an effect");
            assert_eq!(effects(&strategy.find_all(&disguised), |note| note), expected, "{strategy:?} on {board:?}");
        }
    }
    // The sample is only worth something if it meets every form.
    assert!(variants.keys().copied().eq(patterns()), "{variants:?}");
    assert!(variants[&UniqueRectangle].iter().copied().eq(1..=6), "{variants:?}");
    assert!(variants[&AvoidableRectangle].iter().copied().eq(1..=2), "{variants:?}");
    assert!(variants[&FinnedXWing].iter().copied().eq(0..=1), "{variants:?}");
}

#[test]
fn the_evidence_of_a_single_accounts_for_every_alternative() {
    let part = |step: &Deduction, role| step.parts.iter().find(|part| part.role == role).copied();
    for (board, _) in boards("singles", 300) {
        for step in HiddenSingle.find_all(&board) {
            let Candidate { cell, digit } = step.placements[0];
            let mut open = step.parts[0].units.single().unwrap().cells() & board.empty_cells();
            if let Some(blockers) = part(&step, Role::Blocker) {
                assert!(blockers.cells.iter().all(|blocker| board.values().get(blocker) == Some(digit)));
                for unit in blockers.units {
                    assert!(unit.cells().intersects(blockers.cells));
                    open -= unit.cells();
                }
            }
            assert_eq!(open, part(&step, Role::RuledOut).map_or(CellSet::EMPTY, |part| part.cells).with(cell));
        }
        for step in ObviousSingle.find_all(&board) {
            let Candidate { cell, digit } = step.placements[0];
            let blockers = part(&step, Role::Blocker).map_or(CellSet::EMPTY, |part| part.cells);
            let seen: DigitSet = blockers.iter().map(|blocker| board.values().get(blocker).unwrap()).collect();
            assert!(blockers.is_subset_of(cell.peers()) && seen.len() == blockers.len());
            assert_eq!(!seen, part(&step, Role::RuledOut).map_or(DigitSet::EMPTY, |part| part.digits).with(digit));
        }
    }
}

#[test]
fn last_cells_come_first_and_boxes_before_lines() {
    let rank = |step: &Deduction| (step.variant != 1, step.parts[0].units.first().unwrap().kind() != UnitKind::Box);
    let mut ranks = BTreeSet::new();
    for (mut board, _) in boards("order", 50) {
        while let steps @ [first, ..] = HiddenSingle.find_all(&board).as_slice() {
            assert!(steps.is_sorted_by_key(rank));
            ranks.extend(steps.iter().map(rank));
            first.apply_to(&mut board);
        }
    }
    assert_eq!(ranks.len(), 4);
}

#[test]
fn a_rectangle_with_a_given_in_it_is_not_avoidable() {
    let mut checked = 0;
    for (board, _) in boards("avoidable", 1000) {
        for step in AvoidableRectangle.find_all(&board) {
            for corner in step.parts[0].cells - board.empty_cells() {
                let mut position = board.to_position();
                position.givens.set(corner, position.values.get(corner).unwrap());
                let found = AvoidableRectangle.find_all(&Board::of_position(&sudokuru_core::grid::Standard, &position));
                assert!(found.iter().all(|other| !other.parts[0].cells.contains(corner)));
                checked += 1;
            }
        }
    }
    assert!(checked > 0);
}

#[test]
fn a_broken_board_gets_steps_that_at_least_apply() {
    let mut random = Random::from_seed("broken");
    for _ in 0..3000 {
        let mut position = Position::new(Grid::EMPTY);
        let (density, digits) = (random.below(8), 1 + random.below(9));
        for cell in Cell::all() {
            position.notes[cell.index()] = DigitSet::from_bits((random.below(512) & random.below(512)) as u16);
            if random.below(10) < density {
                position.values.set(cell, Digit::from_index(random.below(digits) as usize));
            }
        }
        let board = Board::of_position(&sudokuru_core::grid::Standard, &position);
        for step in patterns().filter_map(|strategy| strategy.find_simplest(&board)) {
            let mut next = board.clone();
            step.apply_to(&mut next);
            assert_ne!(next, board, "{step:?} does nothing");
        }
    }
}
