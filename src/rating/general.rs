//! Ratings for any grid. The steps and levels are those of 9×9, but there is no canonical form, and no effort, since
//! there are no players' times to fit.

use serde::Serialize;

use super::level::{Level, Scale};
use super::path::{Path, hardest_of, solution_to_rate};
use super::ways::Ways;
use crate::grid::{BoardOf, CandidateOf, General, GridOf, Layout, Set};
use crate::strategies::Strategy;
use crate::tutor::{RatedStepOf, check_work, with_singles};
use crate::{Error, ErrorCode};

/// How hard a puzzle on any grid is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GeneralRating {
    /// As [`Rating::rating`](super::Rating::rating), or higher in a killer with long ways from digit to digit.
    pub rating: f64,
    /// The rating in a word.
    pub level: Level,
    /// The strategy of the highest-rated step; among equals, the least simple.
    pub hardest: Strategy,
    /// Whether the path was cut short, so that the rating is that of its steps so far. The level is then the highest.
    #[serde(rename = "isLowerBound", skip_serializing_if = "std::ops::Not::not")]
    pub is_lower_bound: bool,
}

/// The rating of a puzzle on any grid, and the path that it comes from.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GeneralAnalysis {
    /// As [`rate_general`] gives it.
    pub rating: GeneralRating,
    /// Where the steps lead.
    pub solution: GridOf<General>,
    /// Every step, singles included.
    pub steps: Vec<RatedStepOf<General>>,
}

/// A beginner can see a single in a region for at least this share of the empty cells, all the way.
const BEGINNERS_SHARE: usize = 5;

/// Rates a puzzle. Fails unless it has an empty cell and exactly one solution, which the layout's work must suffice
/// to prove. If the work runs out after that, the rating is a lower bound.
///
/// ```
/// use sudokuru_core::grid::{General, Layout, Rules};
/// use sudokuru_core::rating::{Level, rate_general};
///
/// let layout = General::new(&Rules::of_size(4)?);
/// let puzzle = layout.grid(&[
///     1, 0, 3, 0,
///     0, 4, 0, 2,
///     2, 0, 4, 0,
///     0, 3, 0, 1,
/// ])?;
/// assert_eq!(rate_general(&layout, &puzzle)?.level, Level::Beginner);
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub fn rate_general(layout: &General, puzzle: &GridOf<General>) -> Result<GeneralRating, Error> {
    solution_to_rate(layout, puzzle)?;
    let start = BoardOf::of_puzzle(layout, puzzle);
    let mut path = Path::new(start.clone(), 0);
    let steps = path.finish();
    let (tenths, hardest) = hardest_of(&steps);
    let ways = Ways::new(&start, &steps);
    let whole = path.is_finished().then(|| GeneralRating::of_path(&start, steps, ways));
    if let Some(rating) = whole.filter(|_| !layout.is_spent()) {
        return Ok(rating);
    }
    let rating = f64::from(tenths.max(*hardest.ratings().start())) / 10.0;
    Ok(GeneralRating { rating, level: Level::Extreme, hardest, is_lower_bound: true })
}

/// Rates a puzzle and gives the steps that solve it. Fails as [`rate_general`] does, and if the path is cut short.
pub fn analyze_general(layout: &General, puzzle: &GridOf<General>) -> Result<GeneralAnalysis, Error> {
    let solution = solution_to_rate(layout, puzzle)?;
    let start = BoardOf::of_puzzle(layout, puzzle);
    let steps = with_singles(start.clone(), path_from(&start)?);
    let rating = GeneralRating::of(&start, &steps, Ways::new(&start, &steps));
    check_work(layout).map(|()| GeneralAnalysis { rating, solution, steps })
}

/// The steps beyond singles that solve `start`, unless the work runs out or a trial gives up.
fn path_from(start: &BoardOf<General>) -> Result<Vec<RatedStepOf<General>>, Error> {
    let mut path = Path::new(start.clone(), 0);
    let steps = path.finish();
    if !path.is_finished() {
        check_work(start.layout())?;
        let message = "The puzzle needs a longer proof than a trial may search for, so it has no whole path.";
        return Err(Error::new(ErrorCode::TargetNotReached, message));
    }
    Ok(steps)
}

impl GeneralRating {
    /// `steps` are all those that a [`Path`] took from `start` and a peak of 0. What is left of the `ways` is taken.
    pub(crate) fn of_path(start: &BoardOf<General>, steps: Vec<RatedStepOf<General>>, ways: Ways) -> Self {
        // A killer's first sums are rated below the hardest singles.
        let singles_matter = hardest_of(&steps).0 <= *Strategy::ObviousSingle.ratings().end();
        Self::of(start, &if singles_matter { with_singles(start.clone(), steps) } else { steps }, ways)
    }

    /// `steps` must include the path's hardest.
    fn of(start: &BoardOf<General>, steps: &[RatedStepOf<General>], ways: Ways) -> Self {
        let (tenths, hardest) = hardest_of(steps);
        let tenths = ways.lift(tenths);
        let scale = Scale::of(start.layout());
        let is_plentiful = Level::Beginner.ratings(scale).contains(&tenths) && has_plenty_of_singles(start.clone());
        Self {
            rating: f64::from(tenths) / 10.0,
            level: Level::of(tenths, is_plentiful, scale),
            hardest,
            is_lower_bound: false,
        }
    }
}

/// Fills the singles in regions and windows, and the last cells of lines, in waves. Tells whether each wave was wide.
fn has_plenty_of_singles(mut board: BoardOf<General>) -> bool {
    let layout = board.layout().clone();
    while !board.empty_cells().is_empty() {
        let mut wave = Vec::new();
        for unit in layout.units().filter(|&unit| unit.is_block() || board.empty_in(unit).len() == 1) {
            wave.extend(
                layout
                    .digits()
                    .filter_map(|digit| Some(CandidateOf::new(board.places_in(unit, digit).single()?, digit))),
            );
        }
        let empty = board.empty_cells().len();
        wave.into_iter().for_each(|single| board.place(single));
        if (empty - board.empty_cells().len()) * BEGINNERS_SHARE < empty {
            return false;
        }
    }
    true
}
