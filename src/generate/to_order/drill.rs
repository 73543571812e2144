//! Drills on the standard grid.

use std::ops::ControlFlow;

use super::draft::Draft;
use super::order::check_is_standard;
use crate::deal::Symmetry;
use crate::generate::drilling::{Drill, DrillOf, Walk, check_has_drills, play_one_step};
use crate::generate::resumable::{Budget, Resumable};
use crate::grid::{Board, BoardOf, Grid, Layout, Standard};
use crate::rating::Disguise;
use crate::strategies::Strategy;
use crate::{Error, Random};

/// The strategies whose drills are [stored](crate::strategies::DrillRule::Stored), in the order of [`RARE_PUZZLES`].
#[doc(hidden)]
pub const RARE_DRILLS: [Strategy; 2] = [Strategy::RemotePair, Strategy::DeathBlossom];
/// One puzzle a line, for each rare strategy in turn and round again. `examples/make_drill_table.rs` writes it.
const RARE_PUZZLES: &str = include_str!("rare_drills.txt");

/// Makes a position in which `strategy` applies and nothing simpler does, trying at most `max_work` positions.
///
/// Singles, sets, intersections, X-Wings, swordfish, skyscrapers, kites, XY-, XYZ- and W-Wings and unique rectangles
/// have exactly one instance there. Fails with [`TargetNotReached`](crate::ErrorCode::TargetNotReached) for the last
/// resorts, or when the work is used up.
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
    DrillSearch::new(strategy, max_work, random)?.finish()
}

/// [`make_drill`], one position tried at a time.
pub struct DrillSearch<L: Layout = Standard> {
    layout: L,
    strategy: Strategy,
    /// The strategy's place in [`RARE_DRILLS`], if its drills come from the table.
    column: Option<usize>,
    walk: Option<Walk<L>>,
    budget: Budget,
    random: Random,
}

impl DrillSearch {
    /// Fails for the last resorts, and for the strategies that only other grids have.
    pub fn new(strategy: Strategy, max_work: u32, random: &mut Random) -> Result<Self, Error> {
        Self::in_layout(Standard, strategy, max_work, random)
    }
}

impl<L: Layout> DrillSearch<L> {
    /// `layout` must have the standard rules.
    pub(crate) fn in_layout(layout: L, strategy: Strategy, max_work: u32, random: &mut Random) -> Result<Self, Error> {
        check_has_drills(strategy)?;
        check_is_standard(strategy)?;
        Ok(Self {
            layout,
            strategy,
            column: RARE_DRILLS.iter().position(|&rare| rare == strategy),
            walk: None,
            budget: Budget::new(max_work),
            random: random.for_order(format!("drill {strategy:?}").encode_utf16()),
        })
    }

    fn board_of(&self, puzzle: &Grid) -> Result<BoardOf<L>, Error> {
        Ok(BoardOf::of_puzzle(&self.layout, &self.layout.grid(puzzle.values())?))
    }
}

impl<L: Layout> Resumable for DrillSearch<L> {
    type Found = DrillOf<L>;

    fn try_once(&mut self) -> Result<Option<DrillOf<L>>, Error> {
        self.budget.begin_try("drill")?;
        let (strategy, random) = (self.strategy, &mut self.random);
        if let Some(puzzle) = self.column.and_then(|column| rare_puzzle(column, random)) {
            return Ok(play_up_to(strategy, &mut self.board_of(&puzzle)?));
        }
        if let Some(board) = self.walk.as_mut().and_then(|walk| walk.go_on(random)) {
            return Ok(play_up_to(strategy, board));
        }
        let digger = Draft::new(Symmetry::None, 0, Some(strategy), random).digger;
        let mut board = self.board_of(&digger.puzzle())?;
        let drill = play_up_to(strategy, &mut board);
        self.walk = Some(Walk::new(board, self.layout.grid(digger.solution().values())?));
        Ok(drill)
    }

    fn work(&self) -> u32 {
        self.budget.spent
    }
}

/// A new line for the table of rare drills, however long that takes.
#[doc(hidden)]
pub fn find_rare_puzzle(strategy: Strategy, random: &mut Random) -> Grid {
    loop {
        let search = DrillSearch::new(strategy, u32::MAX, random).expect("the strategy has drills");
        let Ok(drill) = (DrillSearch { column: None, ..search }).finish() else { continue };
        if play_up_to(strategy, &mut Board::new(&drill.position.values)).is_some() {
            return drill.position.values;
        }
    }
}

fn rare_puzzle(column: usize, random: &mut Random) -> Option<Grid> {
    let lines = RARE_PUZZLES.lines().skip(column).step_by(RARE_DRILLS.len());
    let puzzle = random.pick(lines)?.parse().ok()?;
    Some(Disguise::random(random).grid(&puzzle))
}

/// Takes the tutor's steps until one makes a drill, or none up to `strategy` is left.
fn play_up_to<L: Layout>(strategy: Strategy, board: &mut BoardOf<L>) -> Option<DrillOf<L>> {
    loop {
        if let ControlFlow::Break(drill) = play_one_step(strategy, board) {
            return drill;
        }
    }
}
