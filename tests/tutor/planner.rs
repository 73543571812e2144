//! The planner's paths, replayed step by step: each holds where it stands, none is needless, and none is too hard.

#[path = "../killer/verifier.rs"]
mod killer_verifier;

use std::sync::LazyLock;

use sudokuru_core::grid::{Board, BoardOf, CellOf, General, Grid, GridOf, Layout, Position, Set, Standard};
use sudokuru_core::planner::{Guidance, MOST_STEPS, next_placement, shorten};
use sudokuru_core::rating::{analyze, analyze_general};
use sudokuru_core::search::unique_solution;
use sudokuru_core::strategies::{DeductionOf, Family, Strategy, Tenths};
use sudokuru_core::tutor::RatedStepOf;
use sudokuru_core::tutor::{Mistake, Notes, Solvable, simplest_step};
use sudokuru_core::{ErrorCode, Random};

use crate::samples::{ADVANCED, assert_sound, puzzle};
use crate::variants::{PUZZLES, Puzzle};
use crate::verifier::verify;

const SINGLES: [Strategy; 2] = [Strategy::HiddenSingle, Strategy::ObviousSingle];
/// The planner counts all steps up to this rating as equally easy.
const EASY: Tenths = 23;
/// Arto Inkala's puzzle of 2006, which needs trials.
const MONSTER: &str = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

/// Minimal puzzles with their solutions. About half need more than singles.
static STANDARD: LazyLock<Vec<(Grid, Grid)>> = LazyLock::new(|| {
    let mut random = Random::from_seed("planner");
    let monster = MONSTER.parse().unwrap();
    (0..240).map(|_| puzzle(&mut random)).chain([(monster, unique_solution(&monster).unwrap())]).collect()
});

/// A layout with the verifier of the strategies that only it has.
trait Tested: Solvable {
    fn verify_own(_: &BoardOf<Self>, _: &DeductionOf<Self>) {}
}

impl Tested for Standard {}

impl Tested for General {
    fn verify_own(board: &BoardOf<Self>, step: &DeductionOf<Self>) {
        if step.strategy.family() == Family::Cages {
            killer_verifier::verify(board, step);
        }
    }
}

fn deductions<L: Layout>(steps: Vec<RatedStepOf<L>>) -> Vec<DeductionOf<L>> {
    steps.into_iter().map(|step| step.deduction).collect()
}

/// Whether the step places a digit in `cell`, or in any cell.
fn reaches<L: Layout>(step: &DeductionOf<L>, cell: Option<CellOf<L>>) -> bool {
    step.placements.iter().any(|note| cell.is_none_or(|cell| cell == note.cell))
}

fn plan<L: Solvable>(
    board: &BoardOf<L>,
    cell: Option<CellOf<L>>,
    strategies: &[Strategy],
) -> Option<Vec<DeductionOf<L>>> {
    match next_placement(board.layout(), &board.to_position(), cell, strategies, Notes::Use).unwrap() {
        Guidance::Steps(steps) => {
            assert!(reaches(&steps.last().unwrap().deduction, cell));
            Some(deductions(steps))
        }
        Guidance::Partial(steps) => {
            assert!(steps.len() == MOST_STEPS && !steps.iter().any(|step| reaches(&step.deduction, cell)));
            Some(deductions(steps))
        }
        Guidance::Solved | Guidance::Stuck => None,
        Guidance::Mend(mistake) => panic!("{mistake:?}"),
    }
}

fn beyond_singles<L: Layout>(steps: &[DeductionOf<L>]) -> usize {
    steps.iter().filter(|step| !SINGLES.contains(&step.strategy)).count()
}

fn hardest<L: Layout>(steps: &[DeductionOf<L>]) -> Tenths {
    steps.iter().map(DeductionOf::tenths).max().unwrap()
}

/// Takes the steps, each of which the verifiers must accept and, unless it is a proof, its finder must give.
fn replay<L: Tested>(board: &mut BoardOf<L>, steps: &[DeductionOf<L>], solution: &GridOf<L>) {
    for step in steps {
        assert_sound(step, board, solution);
        if ADVANCED.contains(&step.strategy) {
            assert_eq!(verify(board, step), Ok(()), "{step:?} on {board:?}");
        }
        L::verify_own(board, step);
        assert!(holds(board, step), "{step:?} does not hold on {board:?}");
        step.apply_to(board);
    }
}

/// Whether one instance of the step's strategy, and no harder a one, has all its effects on `board`.
fn holds<L: Layout>(board: &BoardOf<L>, step: &DeductionOf<L>) -> bool {
    if step.strategy.family() == Family::LastResorts {
        return verify(board, step).is_ok();
    }
    step.strategy.find_all(board).iter().any(|other| {
        other.placements == step.placements
            && step.removals.iter().all(|note| other.removals.contains(note))
            && other.tenths() <= step.tenths().max(EASY)
    })
}

fn assert_none_is_needless<L: Layout>(start: &BoardOf<L>, steps: &[DeductionOf<L>]) {
    // A proof that passes through a cage is taken to need all that the cage has lost, whether it does or not.
    let has_cage = |step: &DeductionOf<L>| step.parts.iter().any(|part| part.units.iter().any(|unit| unit.is_cage()));
    let last_such = steps.iter().rposition(|step| step.strategy.family() == Family::LastResorts && has_cage(step));
    for left_out in last_such.unwrap_or(0)..steps.len() - 1 {
        let mut board = start.clone();
        steps[..left_out].iter().for_each(|step| step.apply_to(&mut board));
        let others_hold = steps[left_out + 1..].iter().all(|step| {
            let does_hold = holds(&board, step);
            step.apply_to(&mut board);
            does_hold
        });
        assert!(!others_hold, "step {left_out} of {steps:?} is needless on {start:?}");
    }
}

/// Whether steps rated below `rating` lead to a digit in `cell`, or in any cell. Patterns of uniqueness are left out,
/// since they alone can be spoilt by taking another step first.
fn has_easier_way<L: Layout>(start: &BoardOf<L>, cell: Option<CellOf<L>>, rating: Tenths) -> bool {
    let may_be_easier =
        |strategy: &&Strategy| *strategy.ratings().start() < rating && strategy.family() != Family::Uniqueness;
    let (strategies, mut board) = (Strategy::list::<L>().iter().filter(may_be_easier), start.clone());
    while let Some(step) =
        strategies.clone().find_map(|strategy| strategy.find_simplest(&board).filter(|step| step.tenths() < rating))
    {
        if reaches(&step, cell) {
            return true;
        }
        step.apply_to(&mut board);
    }
    false
}

/// Asks for a digit, checks the answer, and takes it.
fn take_digit<L: Tested>(board: &mut BoardOf<L>, cell: Option<CellOf<L>>, solution: &GridOf<L>) -> Vec<DeductionOf<L>> {
    let (start, steps) = (board.clone(), plan(board, cell, Strategy::list::<L>()).unwrap());
    replay(board, &steps, solution);
    // Which proofs the finders offer depends on the order of the steps before them.
    let rating = hardest(&steps).min(*Strategy::ForcingChain.ratings().start());
    assert!(rating <= EASY || !has_easier_way(&start, cell, rating), "{steps:?} is too hard on {start:?}");
    let (last, earlier) = steps.split_last().unwrap();
    if !reaches(last, cell) {
        // The start of a longer way shows only later what its steps are for.
        return [steps, take_digit(board, cell, solution)].concat();
    }
    assert!(last.placements.len() == 1 && !earlier.iter().any(|step| reaches(step, cell)));
    assert_none_is_needless(&start, &steps);
    steps
}

/// The number of steps beyond singles that a player takes who asks for one digit after another.
fn play<L: Tested>(mut board: BoardOf<L>, solution: &GridOf<L>) -> usize {
    let mut count = 0;
    while !board.empty_cells().is_empty() {
        count += beyond_singles(&take_digit(&mut board, None, solution));
    }
    count
}

/// The numbers of steps beyond singles on a rated path and on the short one.
fn compare_paths<L: Tested>(start: &BoardOf<L>, rated: Vec<RatedStepOf<L>>, solution: &GridOf<L>) -> (usize, usize) {
    let (short, rated) = (deductions(shorten(start, rated.clone())), deductions(rated));
    let mut board = start.clone();
    replay(&mut board, &short, solution);
    assert_eq!(board.values(), solution);
    assert!(hardest(&short) <= hardest(&rated) && beyond_singles(&short) <= beyond_singles(&rated), "{start:?}");
    (beyond_singles(&rated), beyond_singles(&short))
}

fn random_cell<L: Layout>(board: &BoardOf<L>, random: &mut Random) -> Option<CellOf<L>> {
    board.empty_cells().iter().nth(random.below(board.empty_cells().len() as u32) as usize)
}

/// Some of the tutor's puzzles of every kind and size, but for those that need proofs on the large grids.
fn other_grids() -> impl Iterator<Item = (&'static Puzzle, Vec<RatedStepOf<General>>)> {
    let picked =
        PUZZLES.iter().enumerate().filter(|(place, puzzle)| place % 3 == 0 || puzzle.board.layout().size() > 10);
    picked.filter_map(|(_, puzzle)| {
        let analysis = analyze_general(puzzle.board.layout(), puzzle.board.values()).unwrap();
        (puzzle.board.layout().size() < 9 || analysis.rating.rating < 8.0).then_some((puzzle, analysis.steps))
    })
}

#[test]
fn digit_by_digit_takes_far_fewer_steps_than_the_rated_path() {
    let (mut planned, mut rated) = (0, 0);
    for (puzzle, solution) in STANDARD.iter() {
        planned += play(Board::new(puzzle), solution);
        rated += beyond_singles(&deductions(analyze(puzzle).unwrap().steps));
    }
    assert!(planned * 3 < rated * 2, "{planned} against {rated}");
}

#[test]
fn a_chosen_cell_gets_its_own_reasons() {
    let (mut random, mut planned, mut hinted) = (Random::from_seed("cells"), 0, 0);
    for (puzzle, solution) in STANDARD.iter() {
        let mut board = Board::new(puzzle);
        let cell = random_cell(&board, &mut random);
        planned += take_digit(&mut board.clone(), cell, solution).len();
        while board.empty_cells().contains(cell.unwrap()) {
            simplest_step(&board, Strategy::ALL).unwrap().apply_to(&mut board);
            hinted += 1;
        }
    }
    assert!(planned * 2 < hinted, "{planned} against {hinted}");
}

#[test]
fn short_paths_hold_and_are_about_half_as_long() {
    let (mut rated, mut short) = (0, 0);
    for (puzzle, solution) in STANDARD.iter() {
        let counts = compare_paths(&Board::new(puzzle), analyze(puzzle).unwrap().steps, solution);
        (rated, short) = (rated + counts.0, short + counts.1);
    }
    assert!(short * 9 < rated * 5, "{short} against {rated}");
}

#[test]
fn other_grids_are_planned_alike() {
    let (mut random, mut rated, mut short) = (Random::from_seed("other cells"), 0, 0);
    for (Puzzle { board, solution }, steps) in other_grids() {
        play(board.clone(), solution);
        take_digit(&mut board.clone(), random_cell(board, &mut random), solution);
        let counts = compare_paths(board, steps, solution);
        (rated, short) = (rated + counts.0, short + counts.1);
    }
    assert!(short * 4 < rated * 3, "{short} against {rated}");
}

#[test]
fn a_single_is_the_tutors_own() {
    for (puzzle, _) in STANDARD.iter().take(20) {
        let mut board = Board::new(puzzle);
        while let Some(single) = simplest_step(&board, &SINGLES) {
            assert_eq!(plan(&board, None, Strategy::ALL).unwrap(), std::slice::from_ref(&single));
            single.apply_to(&mut board);
        }
    }
}

#[test]
fn only_the_allowed_strategies_are_used_and_stuck_means_stuck() {
    let (mut random, mut outcomes) = (Random::from_seed("allowed"), [0, 0]);
    for (puzzle, solution) in STANDARD.iter().take(150) {
        let is_kept = |strategy: &Strategy| strategy.family() != Family::Uniqueness && random.below(2) == 0;
        let strategies: Vec<_> = Strategy::ALL[..20].iter().copied().filter(is_kept).collect();
        let start = Board::new(puzzle);
        let (cell, mut end) = (random_cell(&start, &mut random), start.clone());
        while let Some(step) = simplest_step(&end, &strategies) {
            step.apply_to(&mut end);
        }
        let steps = plan(&start, cell, &strategies);
        outcomes[usize::from(steps.is_some())] += 1;
        if let Some(steps) = steps {
            assert!(steps.iter().all(|step| strategies.contains(&step.strategy)));
            replay(&mut start.clone(), &steps, solution);
            assert_none_is_needless(&start, &steps);
        } else {
            assert!(end.empty_cells().contains(cell.unwrap()), "{strategies:?} reach {cell:?} of {puzzle}");
        }
    }
    assert!(outcomes.iter().all(|&count| count > 20), "{outcomes:?}");
}

#[test]
fn a_mistake_comes_first_and_a_filled_cell_is_refused() {
    let (puzzle, solution) = STANDARD[0];
    let ask = |position: &Position, cell, notes| next_placement(&Standard, position, cell, Strategy::ALL, notes);
    let board = Board::new(&puzzle);
    let cell = board.empty_cells().iter().find(|&cell| board.candidates(cell).len() > 1).unwrap();

    let mut position = board.to_position();
    position.notes[cell.index()].remove(solution.get(cell).unwrap());
    assert!(matches!(ask(&position, None, Notes::Use), Ok(Guidance::Mend(Mistake::MissingNote { .. }))));
    assert_eq!(ask(&position, Some(cell), Notes::Ignore), ask(&Position::new(puzzle), Some(cell), Notes::Use));

    position.values.set(cell, position.notes[cell.index()].first().unwrap());
    assert!(matches!(ask(&position, None, Notes::Ignore), Ok(Guidance::Mend(Mistake::WrongValues(_)))));
    assert_eq!(ask(&position, Some(cell), Notes::Use).unwrap_err().code(), ErrorCode::InvalidInput);
    assert_eq!(ask(&Position { values: solution, ..position }, None, Notes::Use), Ok(Guidance::Solved));
}
