//! Looks for a position in which a strategy is the simplest that applies.
//!
//! It follows the tutor through a random puzzle. Where that needs something harder, it fills a random cell, as a
//! player who knew more might have, and goes on.

use super::draft::{Draft, pick};
use super::out_of_work;
use crate::generate::Symmetry;
use crate::grid::{Board, Candidate, Grid, Position};
use crate::rating::{Disguise, fill_singles};
use crate::strategies::Strategy::*;
use crate::strategies::{Deduction, Strategy};
use crate::tutor::simplest_step;
use crate::{Error, ErrorCode, Random};

/// The work within which every kind of drill turns up, with a wide margin.
pub const DEFAULT_DRILL_WORK: u32 = 200_000;

/// These are so seldom the simplest step that their drills are disguises of the puzzles in [`RARE_PUZZLES`].
#[doc(hidden)]
pub const RARE_DRILLS: [Strategy; 2] = [RemotePair, DeathBlossom];
/// One puzzle a line, for each rare strategy in turn and round again. `examples/make_drill_table.rs` writes it.
const RARE_PUZZLES: &str = include_str!("rare_drills.txt");

/// How many ways to go on from each puzzle's hard spot, which is cheaper than digging another.
const BRANCHES: usize = 12;
/// A single is no exercise on a board that is nearly full.
const FEWEST_EMPTY_FOR_SINGLES: usize = 35;

/// A position to practise a strategy on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drill {
    /// A puzzle with one solution, partly and rightly solved, with every note written.
    pub position: Position,
    /// The answer, which is also the tutor's next step.
    pub step: Deduction,
}

/// Makes a position in which `strategy` applies and nothing simpler does, trying at most `max_work` positions.
///
/// Singles, sets, intersections, X-Wings, swordfish, skyscrapers, kites, wings and unique rectangles have exactly one
/// instance there. Fails with [`ErrorCode::TargetNotReached`] for the last resorts, or when the work is used up.
///
/// ```
/// use sudokuru_core::generate::{DEFAULT_DRILL_WORK, make_drill};
/// use sudokuru_core::{Random, grid::Board, strategies::Strategy};
///
/// let drill = make_drill(Strategy::XWing, DEFAULT_DRILL_WORK, &mut Random::from_seed("practice"))?;
/// assert_eq!(Strategy::XWing.find_all(&Board::from_position(&drill.position)), [drill.step]);
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub fn make_drill(strategy: Strategy, max_work: u32, random: &mut Random) -> Result<Drill, Error> {
    if matches!(strategy, ForcingChain | ForcingNet | Trial) {
        return Err(Error::new(ErrorCode::TargetNotReached, "The last resorts have no pattern to drill."));
    }
    let drill = match RARE_DRILLS.iter().position(|&rare| rare == strategy) {
        Some(column) => {
            (0..max_work).find_map(|_| play_up_to(strategy, &mut Board::new(&rare_puzzle(column, random)?)))
        }
        None => search(strategy, max_work, random),
    };
    drill.ok_or_else(|| out_of_work("drill", max_work))
}

/// A new line for the table of rare drills, however long that takes.
#[doc(hidden)]
pub fn find_rare_puzzle(strategy: Strategy, random: &mut Random) -> Grid {
    loop {
        let Some(drill) = search(strategy, u32::MAX, random) else { continue };
        if play_up_to(strategy, &mut Board::new(&drill.position.values)).is_some() {
            return drill.position.values;
        }
    }
}

fn rare_puzzle(column: usize, random: &mut Random) -> Option<Grid> {
    let mut lines = RARE_PUZZLES.split_ascii_whitespace().skip(column).step_by(RARE_DRILLS.len());
    let line = lines.nth(random.below(lines.clone().count() as u32) as usize)?;
    let puzzle = Grid::from_values(line.as_bytes().first_chunk()?.map(|mark| mark & 15))?;
    Some(Disguise::random(random).grid(&puzzle))
}

fn search(strategy: Strategy, mut work: u32, random: &mut Random) -> Option<Drill> {
    loop {
        work = work.checked_sub(1)?;
        let digger = Draft::new(Symmetry::None, 0, Some(strategy), random).digger;
        let mut hard_spot = Board::new(&digger.puzzle());
        if let Some(drill) = play_up_to(strategy, &mut hard_spot) {
            return Some(drill);
        }
        for _ in 0..BRANCHES {
            let mut board = hard_spot.clone();
            while let Some(cell) = pick(board.empty_cells(), random) {
                work = work.checked_sub(1)?;
                board.place(Candidate::new(cell, digger.solution().get(cell)?));
                if let Some(drill) = play_up_to(strategy, &mut board) {
                    return Some(drill);
                }
            }
        }
    }
}

/// Takes the tutor's steps until one makes a drill, or none up to `strategy` is left.
fn play_up_to(strategy: Strategy, board: &mut Board) -> Option<Drill> {
    let is_single = strategy <= ObviousSingle;
    let strategies = &Strategy::ALL[if is_single { 0 } else { 2 }..=strategy as usize];
    loop {
        if !is_single {
            fill_singles(board);
        }
        let step = simplest_step(board, strategies)?;
        if step.strategy == strategy
            && (!is_single || board.empty_cells().len() >= FEWEST_EMPTY_FOR_SINGLES)
            && (!has_one_answer(strategy) || strategy.find_all(board).len() == 1)
        {
            return Some(Drill { position: board.to_position(), step });
        }
        step.apply_to(board);
    }
}

/// The other patterns overlap so often that asking for one instance would leave only odd positions.
fn has_one_answer(strategy: Strategy) -> bool {
    matches!(
        strategy,
        HiddenSingle
            | ObviousSingle
            | PointingPair
            | PointingTriplet
            | BoxLineReduction
            | ObviousPair
            | HiddenPair
            | ObviousTriplet
            | HiddenTriplet
            | ObviousQuadruplet
            | HiddenQuadruplet
            | XWing
            | Swordfish
            | Skyscraper
            | TwoStringKite
            | XyWing
            | XyzWing
            | WWing
            | UniqueRectangle
    )
}
