//! Following the tutor finishes every puzzle, from any mess.

use sudokuru_core::grid::{Board, Candidate, Cell, CellSet, Digit, DigitSet, Grid, Position, Standard};
use sudokuru_core::strategies::Strategy;
use sudokuru_core::tutor::{Advice, Change, Mistake, Notes, all_steps, next_step, next_step_and_skipped, solve_path};
use sudokuru_core::{ErrorCode, Random};

use crate::samples::{Disguise, assert_sound, puzzle};

/// Follows the hints to the solution, and gives the mistakes that were mended on the way.
fn follow(mut position: Position, notes: Notes, solution: &Grid) -> Vec<Mistake> {
    let (givens, mut mistakes) = (position.givens, Vec::new());
    for turn in 0..700 {
        let change = match next_step(&Standard, &position, Strategy::ALL, notes).unwrap() {
            Advice::Deduce(step) => Change::from(&step),
            Advice::Mend(mistake) => {
                assert_eq!(turn, mistakes.len(), "mistakes come first, and no step makes one");
                mistakes.push(mistake.clone());
                Change::from(&mistake)
            }
            end => {
                assert_eq!((end, position.values, position.givens), (Advice::Solved, *solution, givens));
                return mistakes;
            }
        };
        position = change.apply_to(&Standard, &position).unwrap();
    }
    panic!("no progress on {position:?}");
}

/// Some entries, right and wrong, and random notes on every cell.
fn mess(random: &mut Random) -> (Position, Grid) {
    let (givens, solution) = puzzle(random);
    let mut position = Position::new(givens);
    for cell in Cell::all() {
        position.notes[cell.index()] = DigitSet::from_bits(random.below(512) as u16);
        match random.below(40) {
            _ if givens.get(cell).is_some() => {}
            0 => position.values.set(cell, Digit::from_index(random.below(9) as usize)),
            1 => position.values.set(cell, solution.get(cell).unwrap()),
            _ => {}
        }
    }
    (position, solution)
}

#[test]
fn every_path_is_sound_and_ends_in_the_solution() {
    let mut random = Random::from_seed("paths");
    for _ in 0..1000 {
        let (plain, solution) = puzzle(&mut random);
        let disguise = Disguise::new(&mut random);
        for (puzzle, solution) in [(plain, solution), (disguise.grid(&plain), disguise.grid(&solution))] {
            let (path, mut board) = (solve_path(&puzzle).unwrap(), Board::new(&puzzle));
            for step in &path.steps {
                assert_sound(step, &board, &solution);
                step.apply_to(&mut board);
            }
            assert_eq!((*board.values(), path.solution), (solution, solution));
        }
    }
}

#[test]
fn any_mess_is_mended_and_finished() {
    let mut random = Random::from_seed("messes");
    for _ in 0..150 {
        let (position, solution) = mess(&mut random);
        let wrong: CellSet =
            position.values.filled().iter().filter(|&cell| position.values.get(cell) != solution.get(cell)).collect();
        let mistakes = follow(position.clone(), Notes::Use, &solution);
        assert_eq!(Change::from(&mistakes[0]).erasures, wrong);
        assert!(mistakes[1..].iter().all(|mistake| matches!(mistake, Mistake::MissingNote { .. })));
        assert_eq!(follow(position, Notes::Ignore, &solution).len(), usize::from(!wrong.is_empty()));
    }
}

#[test]
fn a_missing_note_is_answered_with_every_candidate() {
    let (givens, solution) = puzzle(&mut Random::from_seed("missing"));
    let candidates = givens.candidates();
    let cell = Cell::all().find(|cell| candidates[cell.index()].len() > 2).unwrap();
    let kept = candidates[cell.index()].without(solution.get(cell).unwrap()).first().unwrap();
    let mut position = Position::new(givens);
    position.notes[cell.index()] = DigitSet::only(kept);
    let missing = candidates[cell.index()].without(kept);
    assert_eq!(
        next_step(&Standard, &position, &[], Notes::Use),
        Ok(Advice::Mend(Mistake::MissingNote { cell, missing }))
    );
    assert_eq!(next_step(&Standard, &position, &[], Notes::Ignore), Ok(Advice::Stuck));
    assert_eq!(all_steps(&Standard, &position, Strategy::XWing).unwrap_err().code(), ErrorCode::NoSolution);
}

#[test]
fn steps_that_ignored_notes_seem_to_show_are_owned_up_to() {
    let mut random = Random::from_seed("skipped");
    let mut met = 0;
    for _ in 0..20 {
        let path = solve_path(&puzzle(&mut random).0).unwrap();
        let Some(first) = path.steps.iter().position(|step| step.placements.is_empty()) else { continue };
        let mut givens = path.solution;
        path.steps[first..].iter().flat_map(|step| &step.placements).for_each(|note| givens.clear(note.cell));
        let hint =
            |position: &Position| next_step_and_skipped(&Standard, position, Strategy::ALL, Notes::Ignore).unwrap();
        let (Advice::Deduce(step), skipped) = hint(&Position::new(givens)) else { panic!("{givens} has no step") };
        assert_eq!(skipped, []);
        assert_eq!(hint(&Change::from(&step).apply_to(&Standard, &Position::new(givens)).unwrap()).1, [step]);
        met += 1;
    }
    assert!(met > 0);
}

#[test]
fn notes_that_are_all_stale_count_as_none() {
    let (givens, _) = puzzle(&mut Random::from_seed("stale"));
    let stale = Position { notes: givens.candidates().map(|notes| !notes), ..Position::new(givens) };
    assert_eq!(Board::of_position(&sudokuru_core::grid::Standard, &stale), Board::new(&givens));
}

#[test]
fn taking_an_entry_back_restores_the_notes() {
    let (givens, _) = puzzle(&mut Random::from_seed("undo"));
    let board = Board::new(&givens);
    for note in board.candidates_among(board.empty_cells(), DigitSet::ALL) {
        let entered =
            Change { placements: vec![note], ..Change::default() }.apply_to(&Standard, &Position::new(givens)).unwrap();
        let undo = Change { erasures: CellSet::only(note.cell), ..Change::default() };
        assert_eq!(undo.apply_to(&Standard, &entered), Ok(board.to_position()));
    }
}

#[test]
fn a_change_that_does_not_fit_is_refused() {
    let (givens, _) = puzzle(&mut Random::from_seed("misfits"));
    let board = Board::new(&givens);
    let (given, empty) = (givens.filled().first().unwrap(), board.empty_cells().first().unwrap());
    let on_given = vec![Candidate::new(given, givens.get(given).unwrap())];
    let seen = (!board.candidates(empty)).first().unwrap();
    let misfits = [
        Change { erasures: CellSet::only(given), ..Change::default() },
        Change { erasures: CellSet::only(empty), ..Change::default() },
        Change { additions: on_given.clone(), ..Change::default() },
        Change { removals: on_given.clone(), ..Change::default() },
        Change { placements: on_given, ..Change::default() },
        Change { placements: vec![Candidate::new(empty, seen)], ..Change::default() },
        Change { removals: board.candidates_among(CellSet::only(empty), DigitSet::ALL), ..Change::default() },
    ];
    for change in misfits {
        assert_eq!(
            change.apply_to(&Standard, &Position::new(givens)).unwrap_err().code(),
            ErrorCode::InvalidInput,
            "{change:?}"
        );
    }
    let lacking = Position { values: Grid::EMPTY, ..Position::new(givens) };
    assert_eq!(next_step(&Standard, &lacking, Strategy::ALL, Notes::Use).unwrap_err().code(), ErrorCode::InvalidInput);
}
