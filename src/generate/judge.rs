//! Says whether a draft is what was ordered, and if not, how near it comes.

use std::cmp::Reverse;

use super::draft::{Draft, Setter};
use super::order::Aim;
use super::search::Bench;
use super::steps::{FIRST_SLOW, advance, cost_of_step, standard_cost};
use crate::grid::{BoardOf, Layout, Set};
use crate::rating::{HIGHEST, Path};
use crate::strategies::{Strategy, Tenths, remove_refuted};
use crate::tutor::{RatedStepOf, fill_singles, simplest_step};

/// How a draft falls short.
pub(super) struct Miss<L: Layout> {
    pub nearness: Nearness,
    /// The cells that are left where the draft is too hard. There are none if it never is.
    pub trouble: L::Cells,
}

/// How near a draft is to the order, furthest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Nearness {
    /// Its steps beyond singles are rated no higher than this.
    TooEasy(Tenths),
    /// A trial is wanted, and forcing nets finish it in this many rounds.
    Resists(u8),
    /// It needs too hard a step, with this many notes left. They count only where no given can help.
    TooHard(Reverse<u16>),
    /// The strategy applies somewhere on the path, though a step with this rating goes first.
    Applies(Tenths),
    /// The strategy is on the path.
    Needed,
}

impl Nearness {
    /// How many changes in a row may fail to help before a new draft is the better bet.
    pub fn patience(self) -> u32 {
        match self {
            Self::TooEasy(0) | Self::Resists(0 | 1) => 0,
            Self::TooEasy(_) => 20,
            Self::Resists(rounds) => 2 * u32::from(rounds).pow(2),
            Self::TooHard(_) => 50,
            Self::Applies(_) | Self::Needed => 500,
        }
    }
}

/// Most drafts miss, so only those that pass a screening are rated.
pub(super) async fn judge<S: Setter>(
    setter: &S,
    draft: &Draft<S::Layout>,
    bench: &mut Bench,
) -> Result<S::Rating, Miss<S::Layout>> {
    let (aim, start) = (setter.aim(), draft.board());
    let miss = |nearness| Miss { nearness, trouble: Set::EMPTY };
    let mut steps = Vec::new();
    let mut nearness = Nearness::TooEasy(0);
    if aim.strategy == Some(Strategy::Trial) {
        let (rounds, outlasts) = take_all_nets(start.clone(), bench).await;
        nearness = Nearness::Resists(rounds);
        if !outlasts {
            return Err(miss(nearness));
        }
    }
    if nearness == Nearness::TooEasy(0) || !S::Layout::IS_STANDARD {
        nearness = screen(&start, aim, &mut steps, bench).await?;
    }
    let Some((rating, level, hardest)) = setter.rate(draft, steps, bench).await else { return Err(miss(nearness)) };
    let is_met = aim.level.is_none_or(|wanted| wanted == level) && aim.strategy.is_none_or(|wanted| wanted == hardest);
    if is_met && tutor_meets(start.clone(), aim, bench).await {
        return Ok(rating);
    }
    // The path takes singles for granted, so only the rating tells that they are too hard.
    if aim.level.is_some_and(|wanted| level > wanted) && !S::Layout::IS_STANDARD {
        return Err(too_hard(&start, nearness));
    }
    Err(miss(nearness))
}

/// Follows the path as far as that could still meet the aim, and fails unless the draft is worth rating.
async fn screen<L: Layout>(
    start: &BoardOf<L>,
    aim: Aim,
    steps: &mut Vec<RatedStepOf<L>>,
    bench: &mut Bench,
) -> Result<Nearness, Miss<L>> {
    // The standard grid is rated on its canonical form, so its steps are no use to the rater. It takes whatever steps
    // come to hand below the aim, and where nothing is too hard it is enough that those get stuck.
    let peak = if L::IS_STANDARD { aim.lowest.saturating_sub(1) } else { 0 };
    let is_open_ended = L::IS_STANDARD && aim.highest == HIGHEST;
    let ceiling = if is_open_ended { peak } else { aim.highest };
    let mut path = Path::new(start.clone(), peak);
    let mut nearness = Nearness::TooEasy(0);
    loop {
        let before = aim.strategy.map(|wanted| (wanted, path.board.clone()));
        let Some((rating, step)) = advance(&mut path, ceiling, bench).await else {
            break;
        };
        nearness = nearness.max(Nearness::TooEasy(rating));
        if let Some((wanted, before)) = before {
            if step.strategy == wanted && rating >= aim.lowest {
                nearness = Nearness::Needed;
            } else if Nearness::Applies(rating) > nearness
                // The slow strategies apply nearly everywhere, so that tells little until the quick ones fail.
                && (aim.lowest < FIRST_SLOW || standard_cost(aim.lowest) <= standard_cost(rating))
                && bench.metered(start.layout(), || wanted.find_simplest(&before)).is_some()
            {
                nearness = Nearness::Applies(rating.min(aim.lowest));
            }
        }
        if !L::IS_STANDARD {
            steps.push(RatedStepOf::new(step));
        }
    }
    if !path.is_finished() {
        let miss = too_hard(&path.board, nearness);
        return if is_open_ended { Ok(miss.nearness) } else { Err(miss) };
    }
    let is_promising = match aim.strategy {
        Some(strategy) => strategy.is_single() || nearness == Nearness::Needed,
        None => aim.lowest <= Strategy::HARDEST_SINGLE || nearness >= Nearness::TooEasy(aim.lowest),
    };
    if is_promising { Ok(nearness) } else { Err(Miss { nearness, trouble: Set::EMPTY }) }
}

fn too_hard<L: Layout>(stuck: &BoardOf<L>, nearness: Nearness) -> Miss<L> {
    // One given can finish a draft wherever it is stuck, but one with no givens must be eased bit by bit.
    let left = if stuck.givens().is_empty() { stuck.note_count() as u16 } else { 0 };
    Miss { nearness: nearness.max(Nearness::TooHard(Reverse(left))), trouble: stuck.empty_cells() }
}

/// Takes all forcing nets at once, round after round. Gives the rounds, and whether the puzzle outlasts them.
async fn take_all_nets<L: Layout>(mut board: BoardOf<L>, bench: &mut Bench) -> (u8, bool) {
    for rounds in 0..u8::MAX {
        fill_singles(&mut board);
        let is_solved = board.empty_cells().is_empty();
        if is_solved || !remove_refuted(&mut board) {
            return (rounds, !is_solved);
        }
        bench.spend(board.layout().size().pow(3) as u32 / if L::IS_STANDARD { 20 } else { 2 }).await;
    }
    (u8::MAX, true)
}

async fn tutor_meets<L: Layout>(mut board: BoardOf<L>, aim: Aim, bench: &mut Bench) -> bool {
    let Some(strategy) = aim.strategy else { return true };
    while let Some(step) = bench.metered(board.layout(), || simplest_step(&board, Strategy::list::<L>())) {
        bench.spend(cost_of_step(board.layout(), step.tenths())).await;
        if step.strategy == strategy {
            return true;
        }
        step.apply_to(&mut board);
    }
    false
}
