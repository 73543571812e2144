use crate::Error;
use crate::grid::{Board, BoardOf, Grid, Layout, Set};
use crate::search::unique_solution;
use crate::strategies::{Deduction, DeductionOf, Strategy};

/// The simplest instance of the first of `strategies` that has one. The board must be free of mistakes, and its
/// puzzle must have one solution. With [`Strategy::ALL`], only a full board has no step.
pub fn simplest_step<L: Layout>(board: &BoardOf<L>, strategies: &[Strategy]) -> Option<DeductionOf<L>> {
    if board.empty_cells().is_empty() {
        return None;
    }
    strategies.iter().find_map(|strategy| strategy.find_simplest(board))
}

/// A puzzle solved by reasoning.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolvePath {
    /// Where the steps lead.
    pub solution: Grid,
    /// The simplest step of each position in turn.
    pub steps: Vec<Deduction>,
}

/// The steps of a player who always takes the next hint. Fails unless the puzzle has exactly one solution.
///
/// ```
/// let puzzle = "310084002200150006570003010423708095760030000009562030050006070007000900000001500";
/// let path = sudokuru_core::tutor::solve_path(&puzzle.parse()?)?;
/// assert_eq!(path.steps[0].placements[0].to_string(), "5 in r5c3");
/// assert!(path.solution.to_string().starts_with("316984752"));
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub fn solve_path(puzzle: &Grid) -> Result<SolvePath, Error> {
    let solution = unique_solution(puzzle)?;
    let mut board = Board::new(puzzle);
    let mut steps = Vec::new();
    while let Some(step) = simplest_step(&board, Strategy::ALL) {
        step.apply_to(&mut board);
        steps.push(step);
    }
    Ok(SolvePath { solution, steps })
}
