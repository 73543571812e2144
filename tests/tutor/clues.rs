//! The tutor on random mixes of clues, placed with no regard for how they are to be solved.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use sudokuru_core::Random;
use sudokuru_core::clues::{Clue, ClueKind, Shape};
use sudokuru_core::grid::{BoardOf, Cage, CandidateOf, Flag, General, Layout, Rules, Set};
use sudokuru_core::planner::{Guidance, next_placement};
use sudokuru_core::search::general::Solver;
use sudokuru_core::strategies::Strategy::{self, *};
use sudokuru_core::strategies::{Family, Role};
use sudokuru_core::tutor::{Advice, Notes, Outcome, next_step, try_digit};

use crate::samples::assert_sound;
use crate::variants::{Puzzle, assert_proven, play};

/// Cells for a clue of this shape, which may be malformed.
fn cells_for(shape: Shape, size: usize, random: &mut Random) -> Vec<u8> {
    let side = size as i32;
    let mut below = |bound: i32| random.below(bound as u32) as i32;
    let (start, is_turned) = (below(side), below(2) == 1);
    let mut places = match shape {
        Shape::Lane => (0..side).map(|at| (start, at)).collect(),
        Shape::Diagonal => (0..=start.min(4)).map(|at| (at, start.min(4) - at)).collect(),
        _ => vec![(start, below(side))],
    };
    for _ in 0..if shape == Shape::Neighbours {
        1
    } else if places.len() == 1 {
        1 + below(4)
    } else {
        0
    } {
        let (row, column) = places[places.len() - 1];
        places.push(if shape == Shape::Neighbours {
            (row, column + 1)
        } else {
            (row + below(3) - 1, column + below(3) - 1)
        });
    }
    places.retain(|(row, column)| (0..side).contains(row) && (0..side).contains(column));
    places
        .into_iter()
        .map(|(row, column)| if is_turned { column * side + row } else { row * side + column } as u8)
        .collect()
}

fn clues_for(
    kinds: &[ClueKind],
    all_marked: &[ClueKind],
    size: usize,
    solution: &[u8],
    random: &mut Random,
) -> Vec<Clue> {
    let mut clues = Vec::new();
    for &kind in kinds {
        let propose = |_| {
            let cells = cells_for(kind.shape(), size, random);
            let pill = Clue { kind, cells: cells.clone(), number: Some(2) };
            let is_pill = kind == ClueKind::Arrow && pill.fault(size).is_none() && pill.is_obeyed(size, solution);
            if is_pill { Some(pill) } else { Clue::fitting(kind, cells, size, solution) }
        };
        clues.extend(
            (0..300)
                .filter_map(propose)
                .take(size * if kind.shape() == Shape::Neighbours { 2 } else { 1 } / kinds.len()),
        );
    }
    let across = (0..size * size).filter(|cell| cell % size + 1 < size).map(|cell| [cell, cell + 1]);
    for pair in across.chain((size..size * size).map(|cell| [cell - size, cell])) {
        clues.extend(
            all_marked
                .iter()
                .find_map(|&kind| Clue::fitting(kind, pair.map(|cell| cell as u8).to_vec(), size, solution)),
        );
    }
    clues
}

/// The kind of clue with this number, up to two more, and now and then a flag, a negative rule or a cage.
fn puzzle(size: usize, number: usize, random: &mut Random) -> Puzzle {
    let plain = Rules::of_size(size).unwrap();
    let flag = [Flag::AntiKnight, Flag::AntiKing, Flag::Disjoint, Flag::Diagonals].get(random.below(9) as usize);
    let filled = |rules: Rules, random: &mut Random| Some((Solver::new(&rules).random_solution(random).ok()??, rules));
    let flagged = flag.and_then(|&flag| filled(plain.clone().with(flag).unwrap(), random));
    let (solution, mut rules) = flagged.unwrap_or_else(|| filled(plain, random).unwrap());
    let mut kinds = vec![ClueKind::ALL[number % ClueKind::ALL.len()]];
    kinds.extend((0..random.below(3)).map(|_| ClueKind::ALL[random.below(ClueKind::ALL.len() as u32) as usize]));
    let negative: [&[ClueKind]; 3] = [&[ClueKind::WhiteDot, ClueKind::BlackDot], &[ClueKind::V], &[ClueKind::X]];
    let all_marked = negative.get(random.below(12) as usize).copied().unwrap_or_default();
    if random.below(5) == 0 {
        rules = rules
            .with_cages(vec![Cage { sum: solution[..3].iter().sum::<u8>().into(), cells: vec![0, 1, 2] }])
            .unwrap();
    }
    rules = rules.with_clues(clues_for(&kinds, all_marked, size, &solution, random)).unwrap();
    rules = rules.with_all_marked(all_marked.to_vec()).unwrap();

    let (mut solver, mut givens) = (Solver::new(&rules), solution.clone());
    let mut cells: Vec<_> = (0..givens.len()).collect();
    random.shuffle(&mut cells);
    // Dug to the end, the larger grids would need proofs that take seconds to check.
    for &cell in &cells[if size > 6 { givens.len() * (size - 6) / 16 } else { 0 }..] {
        givens[cell] = 0;
        if solver.other_solution(&givens, &solution, &[cell]) != Ok(None) {
            givens[cell] = solution[cell];
        }
    }
    let layout = General::new(&rules);
    Puzzle {
        board: BoardOf::of_puzzle(&layout, &layout.grid(&givens).unwrap()),
        solution: layout.grid(&solution).unwrap(),
    }
}

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let mut random = Random::from_seed("clues");
    let sizes = [(4, 15), (6, 120), (9, 15), (12, 5)]
        .into_iter()
        .flat_map(|(size, count)| (0..count).map(move |number| (size, number)));
    sizes.map(|(size, number)| puzzle(size, number, &mut random)).collect()
});

fn of_size(size: usize) -> impl Iterator<Item = &'static Puzzle> + Clone {
    PUZZLES.iter().filter(move |puzzle| puzzle.board.layout().size() == size)
}

#[test]
fn every_puzzle_finishes_and_every_instance_follows_from_its_evidence() {
    let mut met = BTreeSet::new();
    for puzzle in PUZZLES.iter() {
        let size = puzzle.board.layout().size();
        for (count, (Puzzle { board, solution }, _)) in play(puzzle, Strategy::EVERY).iter().enumerate() {
            let is_sampled = count % (size * size / 5) == 0;
            let is_tried = |&&strategy: &&Strategy| match strategy {
                AlternatingSides | SideCount => true,
                _ => is_sampled && strategy < ForcingChain && (size < 9 || strategy <= SpoiledClue),
            };
            for strategy in Strategy::EVERY.iter().filter(is_tried) {
                for (index, step) in strategy.find_all(board).iter().enumerate() {
                    if index < 3 && size == 6 {
                        assert_proven(step, board, solution)
                    } else {
                        assert_sound(step, board, solution)
                    }
                    met.insert((step.strategy, step.variant));
                }
            }
        }
    }
    for &strategy in Strategy::EVERY.iter().filter(|strategy| strategy.family() == Family::Clues) {
        let forms = met.iter().filter(|met| met.0 == strategy).count();
        assert_eq!(forms, if strategy == ClueLastCell { 2 } else { strategy.forms().len() }, "{strategy:?}");
    }
}

#[test]
fn uniqueness_is_sound_under_every_kind_of_clue_wherever_the_player_has_got_to() {
    let (mut random, mut met) = (Random::from_seed("rectangles"), BTreeSet::new());
    let uniqueness: Vec<_> = Strategy::ALL.iter().filter(|strategy| strategy.family() == Family::Uniqueness).collect();
    for Puzzle { board, solution } in
        PUZZLES.iter().filter(|puzzle| puzzle.board.layout().size() <= 9).cycle().take(800)
    {
        let mut board = board.clone();
        let mut cells: Vec<_> = board.empty_cells().iter().collect();
        random.shuffle(&mut cells);
        for cell in cells {
            board.place(CandidateOf::new(cell, solution.digit_in(cell).unwrap()));
            for step in uniqueness.iter().flat_map(|strategy| strategy.find_all(&board)) {
                assert_sound(&step, &board, solution);
                met.insert(step.strategy);
            }
        }
    }
    assert!(met.is_superset(&[UniqueRectangle, HiddenRectangle, AvoidableRectangle].into()), "{met:?}");
}

#[test]
fn chains_and_the_last_resorts_finish_puzzles_by_every_kind_of_clue() {
    let mut met = BTreeSet::new();
    for (puzzle, strategies) in of_size(6).take(4 * ClueKind::ALL.len()).zip(
        [&[HiddenSingle, ObviousSingle, Aic, ForcingChain, ForcingNet, Trial][..], &[ObviousSingle, Trial]]
            .iter()
            .cycle(),
    ) {
        for (_, step) in play(puzzle, strategies) {
            for part in step
                .parts
                .iter()
                .take_while(|part| part.role != Role::Area)
                .filter(|part| part.numbers().next().is_some())
            {
                let clue = part.units.first().and_then(|group| puzzle.board.layout().clue(group));
                met.insert((step.strategy, clue.map_or("none", |clue| clue.kind.id())));
            }
        }
    }
    for kind in ClueKind::ALL.iter().filter(|kind| !kind.only_differs()) {
        assert!(met.contains(&(ForcingNet, kind.id())) || met.contains(&(Trial, kind.id())), "{kind:?}");
    }
    assert!(["whiteDot", "thermo", "arrow", "none"].iter().all(|&kind| met.contains(&(Aic, kind))), "{met:?}");
}

#[test]
fn the_planner_gives_steps_that_hold_in_turn() {
    for Puzzle { board, solution } in of_size(6).step_by(2).chain(of_size(9).step_by(3)) {
        let mut board = board.clone();
        for _ in 0..3 {
            let guidance =
                next_placement(board.layout(), &board.to_position(), None, Strategy::EVERY, Notes::Use).unwrap();
            let (Guidance::Steps(steps) | Guidance::Partial(steps)) = guidance else { panic!("{guidance:?}") };
            for step in steps {
                assert_proven(&step.deduction, &board, solution);
                step.deduction.apply_to(&mut board);
            }
        }
    }
}

#[test]
fn a_wrong_digit_is_blamed_on_the_clue_that_it_breaks() {
    let (mut blamed, mut stopped) = (0, 0);
    for Puzzle { board, solution } in of_size(6) {
        let layout = board.layout();
        for note in board.candidates_among(board.empty_cells(), layout.all_digits()).into_iter().step_by(11) {
            let tried = try_digit(board, note).unwrap();
            if solution.digit_in(note.cell) == Some(note.digit) {
                assert_ne!(tried.outcome, Outcome::Contradiction);
                continue;
            }
            assert_ne!(tried.outcome, Outcome::Solved);
            stopped += usize::from(tried.contradiction.is_some_and(|end| end.digits.is_empty()));
            let mut after = board.clone();
            after.place(note);
            let Ok(Advice::Mend(mistake)) = next_step(layout, &after.to_position(), &[], Notes::Use) else { panic!() };
            if let [_, clue] = mistake.parts_on(&after)[..] {
                assert!(clue.role == Role::Contradiction && clue.cells.contains(note.cell));
                blamed += 1;
            }
        }
    }
    assert!(blamed > 50 && stopped > 50, "{blamed} {stopped}");
}
