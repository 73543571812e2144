use super::choice::already_solved;
use super::difficulty::difficulty;
use super::path::Path;
use super::{HintStrategy, drills};
use crate::grid::{CellSet, Grid};
use crate::search::unique_solution;
use crate::{Error, ErrorCode};

/// What `sudokuru` reports about a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleData {
    /// The only solution.
    pub solution: Grid,
    /// A whole number, below zero for puzzles that singles solve.
    pub difficulty: f64,
    /// The number of filled cells.
    pub givens_count: u8,
    /// By number: whether the strategy is on the path, or is a prerequisite of one that is.
    pub strategies: [bool; HintStrategy::COUNT],
    /// For the strategies numbered 2 to 11: how many cells are filled at the last moment that makes a drill for it.
    pub drills: [Option<u8>; drills::COUNT],
}

/// The solution of a puzzle that has an empty cell and exactly one solution.
pub fn validate(puzzle: &Grid) -> Result<Grid, Error> {
    if puzzle.filled() == CellSet::ALL {
        return Err(already_solved());
    }
    unique_solution(puzzle)
}

/// Validates and rates a puzzle. Fails with [`ErrorCode::NoStrategyApplies`] if `strategies` can't finish it.
pub fn puzzle_data(puzzle: &Grid, strategies: &[HintStrategy]) -> Result<PuzzleData, Error> {
    let solution = validate(puzzle)?;
    let mut path = Path::new(puzzle, strategies);
    let givens_count = 81 - path.sheet.empty.len() as u8;
    let mut moments = Vec::with_capacity(128);
    while !path.sheet.empty.is_empty() {
        if path.is_tidy() {
            moments.push(path.sheet.clone());
        }
        path.advance()?;
    }
    let mut strategies = path.used;
    for used in HintStrategy::all().filter(|strategy| path.used[strategy.number()]) {
        used.prerequisites().for_each(|earlier| strategies[earlier.number()] = true);
    }
    let drills = drills::last_moments(&moments);
    Ok(PuzzleData { solution, difficulty: difficulty(puzzle, &solution), givens_count, strategies, drills })
}

/// The board once the default path has brought it to `filled` filled cells. It may have several solutions.
pub fn drill_puzzle(puzzle: &Grid, filled: usize) -> Result<Grid, Error> {
    match unique_solution(puzzle) {
        Err(error) if error.code() != ErrorCode::MultipleSolutions => return Err(error),
        _ => {}
    }
    let mut path = Path::new(puzzle, &HintStrategy::DEFAULT_LIST);
    while 81 - path.sheet.empty.len() < filled.min(81) {
        path.advance()?;
    }
    Ok(path.sheet.values)
}
