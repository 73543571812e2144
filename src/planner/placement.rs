//! The steps up to a digit.

use super::replay::{End, Plan, Planned, Replay, STEP_PRICE, cost_of};
use super::scout::{EASY, Scout};
use super::web::{Web, is_goal};
use crate::grid::{BoardOf, CellOf, Layout};
use crate::strategies::{Strategy, Tenths, is_killer};
use crate::tutor::fill_singles;

/// The work after which no more steps are gathered.
const PATIENCE: u32 = 10_000;
/// The further work after which no other routes are tried. They seldom save more than a step.
const PATIENCE_FOR_ROUTES: u32 = 2_500;
/// How many routes of a round may fail to hold.
const MOST_TRIES: usize = 4;
/// What it is worth to a player if singles fill the grid after the digit. So a hint takes one step more if that clears
/// over half the notes, which saves 0.2 steps on an expert puzzle.
const WORTH_OF_FINISHING: u32 = 2 * STEP_PRICE;
/// The highest ratings of the medium and the hard steps. A killer's ways are long, so there a shorter way is better than
/// one of easier steps of the same level. Of 20 medium killers, 13 then stay within their level's limits in place of 8.
const LEVEL_TOPS: [Tenths; 2] = [31, 49];

/// The steps up to a digit in `cell`, or in any cell, or else as an error those that `strategies` and the work allowed.
pub(super) fn steps_to_digit<L: Layout>(
    start: &BoardOf<L>,
    cell: Option<CellOf<L>>,
    strategies: &[Strategy],
) -> Result<Plan<L>, Plan<L>> {
    let (layout, mut scout) = (start.layout(), Scout::new(start.layout(), strategies, EASY));
    if is_killer(layout) {
        if let Some(step) = scout.easiest(start).filter(|step| is_goal(step, cell) && scout.ceiling == EASY) {
            return Ok(vec![Planned::new(start, start, step)]);
        }
        let mut by_level = LEVEL_TOPS.iter().map(|&top| Scout::new(layout, strategies, top));
        if let Some(plan) = by_level.find_map(|mut scout| shortest(start, &mut scout, cell, Plan::new())) {
            return Ok(plan);
        }
    }
    let plain = easiest_first(start, &mut scout, cell)?;
    if plain.len() == 1 && scout.ceiling == EASY {
        return Ok(plain);
    }
    shortest(start, &mut scout, cell, plain).ok_or(Plan::new())
}

/// The best way under the scout's ceiling. `plain` is one that is known already, or is empty.
fn shortest<L: Layout>(
    start: &BoardOf<L>,
    scout: &mut Scout,
    cell: Option<CellOf<L>>,
    plain: Plan<L>,
) -> Option<Plan<L>> {
    let (mut web, only_length) = (Web::new(start, cell), is_killer(start.layout()));
    gather_in_waves(&mut web, start, scout, cell);
    plain.iter().for_each(|planned| web.add(planned.clone(), scout));

    let most_work = scout.work + PATIENCE_FOR_ROUTES;
    let mut replay = Replay { start, scout, end: End::LastStep };
    let (mut best, mut best_rank, mut round) = (plain, (Tenths::MAX, 0), 0);
    loop {
        let mut routes = web.routes(&mut replay.scout.work);
        let mut ranks: Vec<_> = routes.iter().map(|route| rank(start, route, only_length)).collect();
        for _ in 0..MOST_TRIES {
            let Some(place) =
                (0..ranks.len()).filter(|&place| ranks[place] < best_rank).min_by_key(|&place| ranks[place])
            else {
                break;
            };
            let (rank, route) = (ranks.remove(place), routes.remove(place));
            if let Ok(plan) = replay.confirm(&route, 0) {
                (best, best_rank) = (plan, rank);
            }
        }
        // The longer the route, the likelier that there is a shorter one.
        round += 1;
        if best.len() <= 2 || round > best.len() || replay.scout.work > most_work || start.layout().is_spent() {
            return (!best.is_empty()).then(|| replay.prune(best));
        }
        web.favour_some_of(&best);
    }
}

/// The path of a player who always takes an easiest step. It leaves the ceiling as low as it can be.
fn easiest_first<L: Layout>(
    start: &BoardOf<L>,
    scout: &mut Scout,
    cell: Option<CellOf<L>>,
) -> Result<Plan<L>, Plan<L>> {
    let (mut board, mut plan) = (start.clone(), Plan::new());
    while !plan.last().is_some_and(|last| is_goal(&last.step, cell)) {
        let Some(step) = scout.easiest(&board) else { return Err(plan) };
        let planned = Planned::new(start, &board, step);
        planned.step.apply_to(&mut board);
        plan.push(planned);
    }
    Ok(plan)
}

/// Takes all the steps of the board at once, then all those of the board that they leave, and so on to the goal.
/// The singles go on past it, since a late one may have a short route.
fn gather_in_waves<L: Layout>(web: &mut Web<L>, start: &BoardOf<L>, scout: &mut Scout, cell: Option<CellOf<L>>) {
    let (mut board, mut is_reached) = (start.clone(), false);
    loop {
        let mut wave = scout.singles(&board);
        if wave.is_empty() && !is_reached && scout.work < PATIENCE {
            wave = scout.beyond_singles(&board);
        }
        let before = board.clone();
        for step in wave {
            if cell.is_some() || step.placements.is_empty() {
                step.apply_to(&mut board);
            }
            is_reached |= is_goal(&step, cell);
            web.add(Planned::new(start, &before, step), scout);
        }
        if board == before {
            return;
        }
    }
}

/// Lower is better: first the hardest step, and then the length and what is left to do afterwards.
fn rank<L: Layout>(start: &BoardOf<L>, route: &[&Planned<L>], only_length: bool) -> (Tenths, u32) {
    if only_length {
        return (0, cost_of(&mut route.iter().copied()));
    }
    let (mut board, mut hardest) = (start.clone(), EASY);
    for Planned { step, .. } in route {
        step.apply_to(&mut board);
        hardest = hardest.max(step.tenths());
    }
    fill_singles(&mut board);
    (hardest, cost_of(&mut route.iter().copied()) + WORTH_OF_FINISHING * board.note_count() / start.note_count())
}
