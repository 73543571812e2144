//! Seeded puzzles, positions and disguises.

use sudokuru_core::Random;
use sudokuru_core::deal::random_solution;
use sudokuru_core::grid::{
    Board, BoardOf, Candidate, CandidateOf, Cell, Digit, DigitSet, Grid, GridOf, Layout, Position,
};
use sudokuru_core::strategies::Strategy::*;
use sudokuru_core::strategies::{DeductionOf, Strategy};
use sudokuru_core::tutor::simplest_step;

use crate::support::dig;

/// The strategies whose evidence the verifier replays. All the others are tested as patterns.
pub const ADVANCED: [Strategy; 14] = [
    RemotePair,
    SimpleColoring,
    XChain,
    XyChain,
    Medusa,
    Aic,
    GroupedAic,
    AlsXz,
    AlsXyWing,
    AlsChain,
    DeathBlossom,
    ForcingChain,
    ForcingNet,
    Trial,
];

/// A minimal puzzle and its solution.
pub fn puzzle(random: &mut Random) -> (Grid, Grid) {
    let solution = random_solution(random);
    (dig(&solution, 0, random), solution)
}

/// Boards with their solutions: of each puzzle the start, the start with some false notes gone and some right
/// entries made, and the first few positions that no single solves.
pub fn boards(seed: &str, puzzles: usize) -> Vec<(Board, Grid)> {
    let mut random = Random::from_seed(seed);
    let mut boards = Vec::new();
    for _ in 0..puzzles {
        let (puzzle, solution) = puzzle(&mut random);
        let mut board = Board::new(&puzzle);
        let mut thinned = board.clone();
        for note in board.candidates_among(board.empty_cells(), DigitSet::ALL) {
            if solution.get(note.cell) != Some(note.digit) && random.below(3) == 0 {
                thinned.remove(note);
            }
        }
        for cell in board.empty_cells().iter().filter(|_| random.below(5) == 0) {
            thinned.place(Candidate::new(cell, solution.get(cell).unwrap()));
        }
        boards.extend([(board.clone(), solution), (thinned, solution)]);
        let most = boards.len() + 6;
        while let Some(step) = simplest_step(&board, Strategy::ALL).filter(|_| boards.len() < most) {
            if step.strategy > Strategy::ObviousSingle {
                boards.push((board.clone(), solution));
            }
            step.apply_to(&mut board);
        }
    }
    boards
}

/// The step does something, only to open notes, and agrees with the solution.
pub fn assert_sound<L: Layout>(step: &DeductionOf<L>, board: &BoardOf<L>, solution: &GridOf<L>) {
    let is_open = |note: &CandidateOf<L>| board.candidates(note.cell).contains(note.digit);
    let is_right = |note: &CandidateOf<L>| solution.digit_in(note.cell) == Some(note.digit);
    assert!(step.placements.len() + step.removals.len() > 0, "{step:?} does nothing");
    assert!(step.placements.iter().all(|note| is_open(note) && is_right(note)), "{step:?} on {board:?}");
    assert!(step.removals.iter().all(|note| is_open(note) && !is_right(note)), "{step:?} on {board:?}");
    assert!(step.removals.is_sorted_by(|a, b| a < b), "{step:?} is out of order");
}

/// Lines and bands reordered, digits renamed, and perhaps a transposition.
pub struct Disguise {
    rows: Vec<usize>,
    columns: Vec<usize>,
    digits: Vec<usize>,
    transposed: bool,
}

impl Disguise {
    pub fn new(random: &mut Random) -> Self {
        let transposed = random.below(2) == 1;
        let mut order = |count: usize| {
            let mut items: Vec<usize> = (0..count).collect();
            random.shuffle(&mut items);
            items
        };
        let mut lines =
            || order(3).into_iter().flat_map(|band| order(3).into_iter().map(move |n| band * 3 + n)).collect();
        Self { rows: lines(), columns: lines(), digits: order(9), transposed }
    }

    pub fn note(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        let (row, column) = (self.rows[cell.row().number()], self.columns[cell.column().number()]);
        let cell = if self.transposed { Cell::at(column, row) } else { Cell::at(row, column) };
        Candidate::new(cell, Digit::from_index(self.digits[digit.index()]))
    }

    pub fn grid(&self, grid: &Grid) -> Grid {
        let mut disguised = Grid::EMPTY;
        for cell in grid.filled() {
            let Candidate { cell, digit } = self.note(Candidate::new(cell, grid.get(cell).unwrap()));
            disguised.set(cell, digit);
        }
        disguised
    }

    pub fn board(&self, board: &Board) -> Board {
        let mut position = Position::new(self.grid(&board.to_position().givens));
        position.values = self.grid(board.values());
        for note in board.candidates_among(board.empty_cells(), DigitSet::ALL) {
            let Candidate { cell, digit } = self.note(note);
            position.notes[cell.index()].insert(digit);
        }
        Board::of_position(&sudokuru_core::grid::Standard, &position)
    }
}
