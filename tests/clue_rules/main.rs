//! Rules with clues, their laws, their solver and the uniqueness strategies, against a brute-force oracle.

mod malformed;
mod oracle;

use oracle::{KINDS, below, count, holds, obeys, random_clue, random_mix};
use sudokuru_core::Random;
use sudokuru_core::clues::{Clue, ClueKind, Law};
use sudokuru_core::grid::{BoardOf, DigitSetOf, Flag, General, Layout, PositionOf, Rules};
use sudokuru_core::search::general::Solver;
use sudokuru_core::strategies::Strategy;

/// The grid without the digits up to `highest`, which leaves the most room for other solutions, and a few more cells.
fn emptied(random: &mut Random, solution: &[u8], highest: u8) -> Vec<u8> {
    let shift = random.below(16) as u8;
    let size = solution.len().isqrt() as u8;
    solution
        .iter()
        .map(|&digit| if (digit + shift) % size < highest || random.below(size.into()) == 0 { 0 } else { digit })
        .collect()
}

#[test]
fn counts_agree_with_the_oracle() {
    let (mut random, mut by_count) = (Random::from_seed("mixes"), [0; 3]);
    for round in 0..600 {
        let (size, digits) =
            [(4, 4), (6, 3), (6, 3), (8, 2), (9, 2), (4, 4), (6, 3), (8, 2), (9, 2), (16, 1)][round % 10];
        let (rules, solution) = random_mix(&mut random, size, 1 + round % 7);
        let mut puzzle = emptied(&mut random, &solution, digits);
        if let Some(cell) = puzzle.iter().position(|&digit| digit == 0).filter(|_| round % 3 == 0) {
            puzzle[cell] = 1 + below(&mut random, size) as u8;
        }
        let found = Solver::new(&rules).solve(&puzzle, u32::MAX).unwrap();
        assert_eq!(found.count, count(&rules, &mut puzzle), "{rules:?} {puzzle:?}");
        assert!(found.first.iter().chain(&found.second).all(|solution| obeys(&rules, solution)));
        assert_eq!(Rules::unpack(&rules.pack()).unwrap(), rules);
        by_count[found.count.min(2) as usize] += 1;
    }
    assert!(by_count.iter().all(|&puzzles| puzzles > 80), "{by_count:?}");
}

#[test]
fn derived_and_combined_equations_lose_no_solution() {
    let (mut random, mut long_searches) = (Random::from_seed("combined"), 0);
    for round in 0..24 {
        let plain = Rules::of_size(6).unwrap();
        let solution = Solver::new(&plain).random_solution(&mut random).unwrap().unwrap();
        let kinds = [ClueKind::LittleKiller, ClueKind::LittleKiller, ClueKind::Arrow, ClueKind::V];
        let mut clues: Vec<_> =
            (0..5).filter_map(|at| random_clue(&mut random, kinds[(at + round) % 4], 6, &solution)).collect();
        // An arrow along most of the grid, whose circle is any two cells that spell its total.
        let mut cells: Vec<u8> = (0..12 + round as u8 / 2).collect();
        let arrow = |_| {
            random.shuffle(&mut cells);
            Some(Clue { kind: ClueKind::Arrow, cells: cells.clone(), number: Some(2) })
                .filter(|clue| clue.is_obeyed(6, &solution))
        };
        clues.extend((0..100).find_map(arrow).filter(|_| round % 2 == 0));
        let mut solver = Solver::new(&plain.with_clues(clues).unwrap());
        let Ok(all) = solver.solve(&[0; 36], 20_000).map(|found| found.count) else { continue };
        // The solutions split by two cells into searches that are mostly too short to derive anything.
        if all < 20_000 {
            long_searches += usize::from(all > 600);
            let with = |pair: u8| {
                (0..36)
                    .map(|cell| u8::from(cell == 7) * (1 + pair / 6) + u8::from(cell == 28) * (1 + pair % 6))
                    .collect::<Vec<_>>()
            };
            assert_eq!((0..36).map(|pair| solver.solve(&with(pair), u32::MAX).unwrap().count).sum::<u32>(), all);
        }
    }
    assert!(long_searches >= 5, "{long_searches}");
}

#[test]
fn a_rule_is_broken_just_when_the_oracle_says_so() {
    let (mut random, mut by_verdict) = (Random::from_seed("conflicts"), [0; 2]);
    for round in 0..400 {
        let size = [4, 6, 9][round % 3];
        let (rules, solution) = random_mix(&mut random, size, round % 4);
        let layout = General::new(&rules);
        let is_sound = |values: &[u8]| layout.grid(values).unwrap().broken_rules(&layout).is_empty();
        assert!(is_sound(&emptied(&mut random, &solution, 2)));
        let [a, b] = [0; 2].map(|_| 1 + below(&mut random, size) as u8);
        let mut changed: Vec<_> = solution
            .iter()
            .map(|&digit| {
                if digit == a {
                    b
                } else if digit == b {
                    a
                } else {
                    digit
                }
            })
            .collect();
        if round % 5 == 0 {
            changed.rotate_left(size * rules.box_shape().unwrap().0);
        }
        let verdict = obeys(&rules, &changed);
        assert_eq!([is_sound(&changed), rules.is_obeyed_by(&changed)], [verdict; 2], "{rules:?} {changed:?}");
        by_verdict[usize::from(verdict)] += 1;
    }
    assert!(by_verdict.iter().all(|&grids| grids > 80), "{by_verdict:?}");
}

/// Calls `visit` with each way to pick one of each cell's notes.
fn each_way(notes: &[u16], way: &mut Vec<i32>, visit: &mut dyn FnMut(&[i32])) {
    let Some(&own) = notes.get(way.len()) else { return visit(way) };
    for digit in (1..=16).filter(|digit| own >> (digit - 1) & 1 == 1) {
        way.push(digit);
        each_way(notes, way, visit);
        way.pop();
    }
}

#[test]
fn a_law_keeps_every_note_that_can_be_used() {
    let mut random = Random::from_seed("laws");
    let solution = Solver::new(&Rules::of_size(6).unwrap()).random_solution(&mut random).unwrap().unwrap();
    for &kind in KINDS.iter().cycle().take(600) {
        let Some(clue) = random_clue(&mut random, kind, 6, &solution) else { continue };
        clue.each_law(6, &mut |cells, law| {
            let notes: Vec<_> = cells.iter().map(|_| 1 + random.below(63) as u16).collect();
            let mut used = vec![0; cells.len()];
            each_way(&notes, &mut Vec::new(), &mut |way| {
                let is_line = !matches!(law, Law::Sandwich { .. }) || (1..=6).all(|digit| way.contains(&digit));
                if is_line && holds(&clue, 6, way) {
                    used.iter_mut().zip(way).for_each(|(used, digit)| *used |= 1 << (digit - 1));
                    let total = |sum: sudokuru_core::clues::Equation| {
                        way.iter().enumerate().map(|(at, digit)| digit * sum.weight(at)).sum::<i32>() - sum.total
                    };
                    assert_eq!(law.equation().map_or(0, total), 0);
                }
            });
            let mut kept = notes.clone();
            let kept = if law.narrow(&mut kept) { kept } else { vec![0; cells.len()] };
            assert!(used.iter().zip(&kept).all(|(used, kept)| used & !kept == 0), "{clue:?} {notes:?}");
            assert!(used == kept || matches!(law, Law::Sum(_) | Law::Sandwich { .. }), "{clue:?} {notes:?}");
        });
    }
}

#[test]
fn no_uniqueness_step_is_wrong_under_any_rules() {
    let strategies =
        [Strategy::UniqueRectangle, Strategy::HiddenRectangle, Strategy::AvoidableRectangle, Strategy::BugPlusOne];
    let (mut random, mut steps) = (Random::from_seed("uniqueness"), 0);
    for round in 0..400 {
        let size = [4, 6, 6][round % 3];
        let (rules, solution) = random_mix(&mut random, size, round % 6);
        let (layout, mut solver, mut givens) = (General::new(&rules), Solver::new(&rules), solution.clone());
        for cell in (0..3 * size * size).map(|_| below(&mut random, size * size)) {
            let digit = std::mem::take(&mut givens[cell]);
            givens[cell] = if solver.solve(&givens, 2).unwrap().count == 1 { 0 } else { digit };
        }
        // Two digits are undecided everywhere, so that each rectangle of them looks deadly but for one more note.
        for pair in (1..1u16 << size).filter(|digits| digits.count_ones() == 2) {
            let mut position = PositionOf::of_puzzle(layout.grid(&givens).unwrap());
            let solved = layout.grid(&solution).unwrap();
            for cell in layout.all_cells() {
                let digit = solved.digit_in(cell).unwrap();
                if pair >> digit.index() & 1 == 0 && random.below(3) > 0 || random.below(4) == 0 {
                    position.values.write(cell, Some(digit));
                }
                let extra = if random.below(4) == 0 { 1 << below(&mut random, size) } else { 0 };
                position.notes[cell.slot()] = DigitSetOf::from_bits(pair | extra).with(digit);
            }
            let board = BoardOf::of_position(&layout, &position);
            for step in strategies.iter().flat_map(|strategy| strategy.find_all(&board)) {
                assert!(
                    step.removals.iter().all(|note| solved.digit_in(note.cell) != Some(note.digit)),
                    "{rules:?} {step:?}"
                );
                assert!(
                    step.placements.iter().all(|note| solved.digit_in(note.cell) == Some(note.digit)),
                    "{rules:?} {step:?}"
                );
                steps += usize::from(!layout.has_only_units());
            }
        }
    }
    assert!(steps > 20, "{steps}");
}

#[test]
fn grids_without_marks_are_filled_with_little_work() {
    let mut random = Random::from_seed("filling");
    let flagged = [Flag::AntiKnight, Flag::AntiKing, Flag::Disjoint].map(|flag| (Rules::standard().with(flag), 2_000));
    for (rules, max_work) in
        flagged.into_iter().chain([(Rules::standard().with_all_marked(vec![ClueKind::WhiteDot]), 200_000)])
    {
        let rules = rules.unwrap();
        let mut solver = Solver::new(&rules);
        solver.set_max_work(max_work);
        assert!((0..5).all(|_| obeys(&rules, &solver.random_solution(&mut random).unwrap().unwrap())));
    }
}
