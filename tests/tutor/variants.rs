//! The tutor on other grids: puzzles of every kind and mix, made with no regard for how they are to be solved.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use sudokuru_core::Random;
use sudokuru_core::grid::{
    Board, BoardOf, Cage, CandidateOf, CellOf, DigitOf, Flag, General, GridOf, Layout, PositionOf, Rules, Set,
};
use sudokuru_core::rating::{analyze_general, rate_general};
use sudokuru_core::search::general::Solver;
use sudokuru_core::strategies::Strategy::{self, *};
use sudokuru_core::strategies::{DeductionOf, Family, Role};
use sudokuru_core::tutor::{Advice, ChangeOf, Notes, Outcome, next_step, simplest_step, try_digit};

use crate::samples::{ADVANCED, assert_sound, boards};
use crate::verifier::verify;

#[derive(Clone)]
pub struct Puzzle {
    pub board: BoardOf<General>,
    pub solution: GridOf<General>,
}

/// Two cells with one digit can trade regions and leave the solution alone. The pieces need not be connected.
fn jigsaw(boxed: &Rules, solution: &[u8], random: &mut Random) -> Rules {
    let (size, mut regions) = (boxed.size(), boxed.regions().to_vec());
    for _ in 0..size {
        let one = random.below(solution.len() as u32) as usize;
        let twins = (0..solution.len()).filter(|&other| other != one && solution[other] == solution[one]);
        let distance = |&other: &usize| (one / size).abs_diff(other / size) + (one % size).abs_diff(other % size);
        regions.swap(one, twins.min_by_key(distance).unwrap());
    }
    Rules::of_regions(size, regions).unwrap()
}

/// Winding cages of up to four cells, over most of the grid.
fn cages(size: usize, solution: &[u8], random: &mut Random) -> Vec<Cage> {
    let (mut cages, mut is_taken) = (Vec::new(), vec![false; solution.len()]);
    for mut cell in 0..solution.len() {
        let mut cells: Vec<usize> = Vec::new();
        while cells.len() < 4
            && is_taken.get(cell) == Some(&false)
            && cells.iter().all(|&own| solution[own] != solution[cell])
        {
            is_taken[cell] = true;
            cells.push(cell);
            cell += if random.below(2) == 0 { 1 } else { size };
        }
        if cells.len() > 1 && random.below(4) > 0 {
            let sum = cells.iter().map(|&cell| u32::from(solution[cell])).sum();
            cages.push(Cage { sum, cells: cells.into_iter().map(|cell| cell as u8).collect() });
        }
    }
    cages
}

/// `kinds` has `j` for a jigsaw, `d` for diagonals, `w` for windows and `k` for cages.
fn puzzle(size: usize, kinds: &str, random: &mut Random) -> Puzzle {
    let with_extra_units = |mut rules: Rules| {
        rules = if kinds.contains('d') { rules.with(Flag::Diagonals).unwrap() } else { rules };
        if kinds.contains('w') { rules.with(Flag::Windows).unwrap() } else { rules }
    };
    let mut rules = with_extra_units(Rules::of_size(size).unwrap());
    let solution = Solver::new(&rules).random_solution(random).unwrap().unwrap();
    if kinds.contains('j') {
        rules = with_extra_units(jigsaw(&rules, &solution, random));
    }
    if kinds.contains('k') {
        rules = rules.with_cages(cages(size, &solution, random)).unwrap();
    }
    let (mut solver, mut givens) = (Solver::new(&rules), solution.clone());
    // Dug to the end, large grids and killers would need proofs that take seconds.
    let kept = if size > 9 {
        givens.len() * 2 / 5
    } else if size > 6 && kinds.contains('k') {
        size * 2
    } else {
        0
    };
    let mut cells: Vec<_> = (0..givens.len()).collect();
    random.shuffle(&mut cells);
    for &cell in &cells[kept..] {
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

pub static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let mut random = Random::from_seed("variants");
    let mut puzzles = Vec::new();
    for (size, count) in [(4, 4), (6, 12), (8, 3), (9, 3), (10, 1)] {
        let kinds = ["", "j", "d", "k", "jd", "jk", "dk", "jdk", "w", "jw", "dw", "wk", "jdwk"];
        for kinds in kinds.into_iter().filter(|kinds| size == 9 || !kinds.contains('w')) {
            puzzles.extend((0..count).map(|_| puzzle(size, kinds, &mut random)));
        }
    }
    let large = [(12, "d"), (12, "jk"), (14, ""), (15, "j"), (16, ""), (16, "k")];
    puzzles.extend(large.map(|(size, kinds)| puzzle(size, kinds, &mut random)));
    puzzles
});

fn has_cages(board: &BoardOf<General>) -> bool {
    !board.layout().rules().cages().is_empty()
}

/// Follows `strategies` to the solution, and gives each step beyond singles with the position before it.
pub fn play(Puzzle { board, solution }: &Puzzle, strategies: &[Strategy]) -> Vec<(Puzzle, DeductionOf<General>)> {
    let (mut board, mut steps) = (board.clone(), Vec::new());
    while let Some(step) = simplest_step(&board, strategies) {
        assert_proven(&step, &board, solution);
        if step.strategy.family() != Family::Singles {
            steps.push((Puzzle { board: board.clone(), solution: *solution }, step.clone()));
        }
        step.apply_to(&mut board);
    }
    assert_eq!(board.values(), solution, "{:?} was not finished", board.layout());
    steps
}

pub fn assert_proven(step: &DeductionOf<General>, board: &BoardOf<General>, solution: &GridOf<General>) {
    assert_sound(step, board, solution);
    if ADVANCED.contains(&step.strategy) || step.strategy.family() == Family::Clues {
        assert_eq!(verify(board, step), Ok(()), "{step:?} on {board:?}");
    }
}

/// Some of the positions on the tutor's paths that no single solves.
pub static POSITIONS: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let steps = PUZZLES.iter().flat_map(|puzzle| play(puzzle, Strategy::EVERY));
    steps.map(|(position, _)| position).step_by(5).collect()
});

#[test]
fn every_puzzle_finishes_and_every_instance_is_sound() {
    let mut met = BTreeSet::new();
    for (index, Puzzle { board, solution }) in POSITIONS.iter().enumerate() {
        let hardest = if index % 20 == 0 && board.layout().size() <= 9 { Trial } else { XyChain };
        for step in Strategy::EVERY
            .iter()
            .filter(|&&strategy| strategy <= hardest || strategy == SueDeCoq)
            .flat_map(|strategy| strategy.find_all(board))
        {
            assert_proven(&step, board, solution);
            met.insert(step.strategy);
        }
    }
    let missed: Vec<_> = Strategy::EVERY
        .iter()
        .filter(|strategy| !met.contains(strategy) && strategy.family() != Family::Clues)
        .collect();
    assert!(missed.iter().all(|&&strategy| matches!(strategy, HiddenSingle | BugPlusOne)), "{missed:?}");
}

#[test]
fn uniqueness_is_sound_wherever_the_player_has_got_to() {
    // Rectangles are commonest on small grids that are partly filled, where the other rules bite hardest too.
    let mut random = Random::from_seed("rectangles");
    let mut met = BTreeSet::new();
    for Puzzle { board, solution } in
        PUZZLES.iter().filter(|puzzle| puzzle.board.layout().size() <= 9).cycle().take(1500)
    {
        let mut board = board.clone();
        let mut cells: Vec<_> = board.empty_cells().iter().collect();
        random.shuffle(&mut cells);
        for cell in cells {
            board.place(CandidateOf::new(cell, solution.digit_in(cell).unwrap()));
            let strategies = Strategy::ALL.iter().filter(|strategy| strategy.family() == Family::Uniqueness);
            for step in strategies.flat_map(|strategy| strategy.find_all(&board)) {
                assert_sound(&step, &board, solution);
                met.insert((step.strategy, has_cages(&board)));
            }
        }
    }
    for strategy in [UniqueRectangle, HiddenRectangle, AvoidableRectangle] {
        assert!(met.contains(&(strategy, false)) && met.contains(&(strategy, true)), "{met:?}");
    }
    assert!(!met.contains(&(BugPlusOne, true)));
}

#[test]
fn chains_and_the_last_resorts_finish_killers_by_their_sums_alone() {
    let killers = || PUZZLES.iter().filter(|puzzle| has_cages(&puzzle.board) && puzzle.board.layout().size() == 6);
    let mut met = BTreeSet::new();
    for strategies in
        [&[HiddenSingle, ObviousSingle, Aic, ForcingChain, ForcingNet, Trial][..], &[ObviousSingle, Trial]]
    {
        for (_, step) in killers().step_by(7).flat_map(|puzzle| play(puzzle, strategies)) {
            let in_cage = |index: u16| step.parts[usize::from(index)].units.iter().any(|group| group.is_cage());
            for link in step.links.iter().filter(|link| in_cage(link.to)) {
                let [from, to] = [link.from, link.to].map(|index| step.parts[usize::from(index)]);
                met.insert((step.strategy, to.role == Role::Contradiction, from.digits != to.digits));
            }
        }
    }
    for kind in [(Aic, false, true), (ForcingNet, true, true), (Trial, false, true), (Trial, true, true)] {
        assert!(met.contains(&kind), "{met:?}");
    }
}

#[test]
fn the_general_layout_finds_what_the_standard_one_does() {
    let layout = General::new(&Rules::standard());
    let widen = |board: &Board| {
        let mut wide = PositionOf::of_puzzle(layout.grid(board.to_position().givens.values()).unwrap());
        wide.values = layout.grid(board.values().values()).unwrap();
        for cell in board.empty_cells() {
            wide.notes[layout.cell(cell.index()).slot()] =
                board.candidates(cell).iter().map(|digit| DigitOf::from_index(digit.index())).collect();
        }
        BoardOf::of_position(&layout, &wide)
    };
    let mut met = BTreeSet::new();
    for (board, _) in boards("layouts", 25) {
        let wide = widen(&board);
        for &strategy in Strategy::ALL {
            let step = strategy.find_simplest(&board);
            // The general layout's parts have room for numbers, which must be unused.
            let (wide_step, unused) = (format!("{:?}", strategy.find_simplest(&wide)), format!("{:?}", [i16::MIN; 6]));
            assert_eq!(wide_step.replace("region", "box").replace(&unused, "[]"), format!("{step:?}"));
            met.extend(step.map(|step| step.strategy));
        }
    }
    assert!(met.len() + 3 >= Strategy::ALL.len(), "{met:?}");
}

#[test]
fn a_rating_is_that_of_a_path_which_solves_the_puzzle() {
    for Puzzle { board, solution } in PUZZLES.iter().step_by(3) {
        let analysis = analyze_general(board.layout(), board.values()).unwrap();
        assert_eq!(rate_general(board.layout(), board.values()), Ok(analysis.rating));
        let mut board = board.clone();
        for step in &analysis.steps {
            assert_sound(&step.deduction, &board, solution);
            step.deduction.apply_to(&mut board);
        }
        assert_eq!((board.values(), &analysis.solution), (solution, solution));
        assert_eq!(analysis.steps.iter().map(|step| step.rating).reduce(f64::max), Some(analysis.rating.rating));
    }
}

#[test]
fn a_wrong_entry_is_taken_back_and_never_solves_the_grid() {
    let mut cages_blamed = 0;
    for Puzzle { board, solution } in PUZZLES.iter().step_by(2) {
        let layout = board.layout();
        let notes = board.candidates_among(board.empty_cells(), layout.all_digits());
        let (right, wrong): (Vec<_>, Vec<_>) =
            notes.into_iter().partition(|note| solution.digit_in(note.cell) == Some(note.digit));
        assert_ne!(try_digit(board, right[0]).unwrap().outcome, Outcome::Contradiction);
        assert_ne!(try_digit(board, wrong[0]).unwrap().outcome, Outcome::Solved);

        let position = ChangeOf { placements: vec![wrong[0]], ..ChangeOf::default() }
            .apply_to(layout, &board.to_position())
            .unwrap();
        let Ok(Advice::Mend(mistake)) = next_step(layout, &position, &[], Notes::Use) else { panic!("{position:?}") };
        assert_eq!(ChangeOf::from(&mistake).apply_to(layout, &position), Ok(board.to_position()));
        cages_blamed += mistake.parts_on(&BoardOf::of_position(layout, &position)).len() - 1;
    }
    assert!(cages_blamed > 0);
}

#[test]
fn a_cage_conflicts_when_it_repeats_a_digit_or_its_sum_is_wrong_or_exceeded() {
    let cage = Cage { sum: 7, cells: vec![1, 5, 6] };
    let layout = General::new(&Rules::of_size(4).unwrap().with_cages(vec![cage]).unwrap());
    let faults = |digits: [u8; 3]| {
        let mut grid = GridOf::EMPTY;
        for (cell, digit) in [CellOf::at(0, 1), CellOf::at(1, 1), CellOf::at(1, 2)].into_iter().zip(digits) {
            grid.write(cell, DigitOf::new(digit));
        }
        let words = grid.broken_rules(&layout).into_iter().map(|broken| match broken.digit {
            Some(digit) => format!("{digit} in {}", broken.group.unwrap()),
            None => format!("{} for {}", broken.total.unwrap(), broken.sum.unwrap()),
        });
        words.collect::<Vec<_>>().join(", ")
    };
    assert_eq!(faults([1, 2, 4]), "");
    assert_eq!(faults([0, 2, 4]), "");
    assert_eq!(faults([2, 3, 2]), "2 in cage 1");
    assert_eq!(faults([1, 2, 3]), "6 for 7");
    assert_eq!(faults([3, 0, 4]), "7 for 7");
    assert_eq!(faults([4, 0, 4]), "4 in cage 1, 8 for 7");
}
