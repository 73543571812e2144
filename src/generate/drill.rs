//! The search for a position in which a strategy is the simplest that applies.
//!
//! It follows the tutor through a new puzzle. Where that needs something harder, it fills a random cell or removes
//! wrong notes, as a player who knew more might have, and goes on.

use super::draft::{Orderable, Setter};
use super::order::Order;
use super::search::{Bench, Search, not_reached};
use super::steps::cost_of_step;
use crate::deal::Symmetry;
use crate::grid::{BoardOf, CandidateOf, GridOf, Layout, PositionOf, Set};
use crate::strategies::{DeductionOf, DrillRule, Strategy};
use crate::tutor::{fill_singles, simplest_step};
use crate::{Error, Random};

/// How many ways to go on from each puzzle's hard spot, which is cheaper than digging another.
const BRANCHES: usize = 12;
/// A single is no exercise on a board that is nearly full. This many of 81 cells must be empty.
const FEWEST_EMPTY_FOR_SINGLES: usize = 35;

/// A position to practise a strategy on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drill<L: Layout> {
    /// The grid, with its rules.
    pub layout: L,
    /// A puzzle with one solution, partly and rightly solved, with every note written.
    pub position: PositionOf<L>,
    /// The answer, which is also the tutor's next step.
    pub step: DeductionOf<L>,
}

impl<L: Layout> Drill<L> {
    /// The search for a position in which `strategy` applies and nothing simpler does. Its [`DrillRule`] says how many
    /// instances it has there. Fails as [`Order::search`] does, and for the last resorts.
    ///
    /// ```
    /// use sudokuru_core::generate::{DEFAULT_WORK, Drill};
    /// use sudokuru_core::grid::{Board, Standard};
    /// use sudokuru_core::{Random, strategies::Strategy};
    ///
    /// let drill = Drill::search(&Standard, Strategy::XWing, DEFAULT_WORK, &mut Random::from_seed("one"))?.finish()?;
    /// assert_eq!(Strategy::XWing.find_all(&Board::of_position(&sudokuru_core::grid::Standard, &drill.position)), [drill.step]);
    /// # Ok::<(), sudokuru_core::Error>(())
    /// ```
    pub fn search<G>(grid: &G, strategy: Strategy, max_work: u32, random: &mut Random) -> Result<Search<Self>, Error>
    where
        G: Orderable<Setter: Setter<Layout = L>>,
    {
        if strategy.drill_rule() == DrillRule::None {
            return Err(not_reached("The last resorts have no pattern to drill."));
        }
        let order = Order { level: None, strategy: Some(strategy), symmetry: Symmetry::None, max_work };
        let (setter, random) = grid.setter(&order, true, random)?;
        Ok(Search::new(max_work, random, |bench| find_drill(setter, strategy, bench)))
    }
}

pub(super) async fn find_drill<S: Setter>(
    mut setter: S,
    strategy: Strategy,
    mut bench: Bench,
) -> Result<Drill<S::Layout>, Error> {
    loop {
        let draft = setter.fresh(&mut bench).await?;
        let mut hard_spot = None;
        let mut board = draft.board();
        let mut branches = 0;
        while branches < BRANCHES {
            if let Some(step) = play_up_to(strategy, &mut board, &mut bench).await {
                return Ok(Drill { position: board.to_position(), layout: draft.layout, step });
            }
            let hard_spot = hard_spot.get_or_insert_with(|| board.clone());
            if board.empty_cells().is_empty() {
                board = hard_spot.clone();
                branches += if board.empty_cells().is_empty() { BRANCHES } else { 1 };
            }
            leap(&mut board, &draft.solution, &mut bench.random);
        }
    }
}

/// Takes the tutor's steps until the next one makes a drill, or none up to `strategy` is left.
async fn play_up_to<L: Layout>(
    strategy: Strategy,
    board: &mut BoardOf<L>,
    bench: &mut Bench,
) -> Option<DeductionOf<L>> {
    let (layout, strategies) = (board.layout().clone(), &Strategy::list::<L>()[..=strategy.place::<L>()]);
    let needs_no_singles = strategy > Strategy::ObviousSingle;
    loop {
        if needs_no_singles {
            fill_singles(board);
        }
        let is_open = board.empty_cells().len() * 81 >= FEWEST_EMPTY_FOR_SINGLES * layout.size().pow(2);
        let found = bench.metered(&layout, || {
            let step = simplest_step(board, strategies)?;
            let is_drill = step.strategy == strategy
                && (needs_no_singles || is_open)
                && (strategy.drill_rule() != DrillRule::OneInstance || strategy.find_all(board).len() == 1);
            Some((step, is_drill))
        });
        let reached = found.as_ref().map_or(strategy, |(step, _)| step.strategy);
        bench.spend(cost_of_step(&layout, *reached.ratings().start())).await;
        match found? {
            (step, true) => return Some(step),
            (step, false) => step.apply_to(board),
        }
    }
}

/// Makes progress that no simple step gives.
fn leap<L: Layout>(board: &mut BoardOf<L>, solution: &GridOf<L>, random: &mut Random) -> Option<()> {
    let cell = random.pick(board.empty_cells())?;
    let right = solution.digit_in(cell)?;
    // One digit often unravels a whole puzzle that has few givens, so there the cell first keeps a wrong note too.
    let wrong = board.candidates(cell).without(right);
    if wrong.len() < 2 || board.layout().constraints().is_empty() {
        board.place(CandidateOf::new(cell, right));
    } else {
        wrong.without(random.pick(wrong)?).iter().for_each(|digit| board.remove(CandidateOf::new(cell, digit)));
    }
    Some(())
}
