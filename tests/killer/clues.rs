//! The rule of 45 with the clues that add cells up.

use std::collections::BTreeSet;

use sudokuru_core::Random;
use sudokuru_core::clues::{Clue, ClueKind};
use sudokuru_core::grid::{BoardOf, Cage, General, Layout, Rules, Set};
use sudokuru_core::search::general::Solver;
use sudokuru_core::strategies::{Family, Role};

use super::{strategies, verify};

/// Clues of every kind that has a sum, wherever they happen to fit `solution`. Many of them overlap.
fn clues_of(solution: &[u8], size: usize, random: &mut Random) -> Vec<Clue> {
    let (mut clues, side) = (Vec::new(), size as u8);
    for _ in 0..40 * size {
        let (first, length) = (random.below(solution.len() as u32) as u8, 2 + random.below(4) as u8);
        let (row, column) = (first / side, first % side);
        let along: Vec<_> = (first..first + length.min(side - column)).collect();
        let down: Vec<_> = (row..side.min(row + length)).map(|row| row * side + column).collect();
        let line = if random.below(2) == 0 { along } else { down };
        let (kind, cells, number) = match random.below(100) {
            0 => (ClueKind::Sandwich, (row * side..(row + 1) * side).collect(), None),
            1 => (ClueKind::LittleKiller, (0..side - column).map(|step| step * (side + 1) + column).collect(), None),
            2..20 => ([ClueKind::X, ClueKind::V][usize::from(length % 2)], line.into_iter().take(2).collect(), None),
            20..50 => (ClueKind::Arrow, line, Some(2)),
            _ => (ClueKind::Arrow, line, None),
        };
        let stated = Clue { kind, cells, number };
        let clue =
            if kind == ClueKind::Arrow { Some(stated) } else { Clue::fitting(kind, stated.cells, size, solution) };
        clues.extend(clue.filter(|clue| clue.fault(size).is_none() && clue.is_obeyed(size, solution)));
    }
    clues
}

#[test]
fn the_rule_of_45_counts_every_kind_of_clue_that_has_a_sum() {
    let (mut random, mut counted) = (Random::from_seed("sums of clues"), BTreeSet::new());
    for size in [6, 9].repeat(20) {
        let plain = Rules::of_size(size).unwrap();
        let solution = Solver::new(&plain).random_solution(&mut random).unwrap().unwrap();
        let cage = Cage { sum: (solution[1] + solution[2]).into(), cells: vec![1, 2] };
        let rules = plain.with_cages(vec![cage]).unwrap().with_clues(clues_of(&solution, size, &mut random)).unwrap();
        let layout = General::new(&rules);
        let givens: Vec<_> = solution.iter().map(|&digit| if random.below(5) < 2 { digit } else { 0 }).collect();
        let board = BoardOf::of_puzzle(&layout, &layout.grid(&givens).unwrap());
        for strategy in strategies(|family| family == Family::Cages) {
            let all = strategy.find_all(&board);
            for step in &all {
                let is_right = |note: &super::Note| solution[layout.index_of(note.cell)] == note.digit.value();
                assert!(
                    step.placements.iter().all(is_right) && !step.removals.iter().any(is_right),
                    "{rules:?} {step:?}"
                );
            }
            for step in all.iter().step_by(1 + all.len() / 8) {
                verify(&board, step);
                for part in step.parts.iter().filter(|part| part.role == Role::Clue) {
                    let clue = &rules.clues()[part.units.single().unwrap().number()];
                    counted.insert(if clue.kind == ClueKind::Arrow && clue.number == Some(2) {
                        "pill"
                    } else {
                        clue.kind.id()
                    });
                }
            }
        }
    }
    assert_eq!(counted, ["arrow", "littleKiller", "pill", "sandwich", "v", "x"].into());
}
