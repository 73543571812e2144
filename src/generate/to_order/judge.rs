//! Says whether a draft is what was ordered, and if not, how near it comes.

use super::draft::Draft;
use super::order::Generated;
use crate::generate::aim::{Aim, Screening, work_of_step};
use crate::generate::climb::Nearness;
use crate::generate::resumable::Budget;
use crate::grid::{Board, CellSet, Grid};
use crate::rating::{HIGHEST, Path, fill_singles, rate_solved};
use crate::strategies::{Strategy, Tenths, remove_refuted};
use crate::tutor::simplest_step;

/// How a draft falls short.
pub(super) struct Miss {
    pub nearness: Nearness,
    /// The cells left when the draft needs too hard a step; none if it never does.
    pub stuck: CellSet,
}

/// Most drafts miss, so only those that pass a quick screening are rated.
pub(super) fn judge(draft: &Draft, aim: Aim, budget: &mut Budget) -> Result<Generated, Miss> {
    let (puzzle, solution) = (draft.digger.puzzle(), *draft.digger.solution());
    let nearness =
        if aim.strategy == Some(Strategy::Trial) { screen_for_trial(&puzzle) } else { screen(&puzzle, aim, budget) }?;
    let rating = rate_solved(&puzzle, &solution);
    if aim.is_met_by(rating.level, rating.hardest) && aim.strategy.is_none_or(|wanted| tutor_meets(&puzzle, wanted)) {
        return Ok(Generated { puzzle, solution, rating });
    }
    budget.charge(10 * work_of_step((rating.rating * 10.0) as Tenths));
    Err(Miss { nearness, stuck: CellSet::EMPTY })
}

/// Solves the puzzle with whatever steps come to hand below the wanted ratings, and the gentlest within them.
fn screen(puzzle: &Grid, aim: Aim, budget: &mut Budget) -> Result<Nearness, Miss> {
    let below = aim.lowest.saturating_sub(1);
    // Where nothing is too hard, it is enough to get stuck below.
    let is_open_ended = aim.highest == HIGHEST;
    let ceiling = if is_open_ended { below } else { aim.highest };
    let mut screening = Screening::new(aim, Path::new(Board::new(puzzle), below));
    while let Some((rating, _)) = screening.advance(ceiling) {
        budget.charge(work_of_step(rating));
    }
    let (mut nearness, stuck) = (screening.nearness, screening.path.board.empty_cells());
    let passes = if stuck.is_empty() {
        screening.is_promising()
    } else {
        budget.charge(work_of_step(ceiling));
        nearness = nearness.max(Nearness::TooHard);
        is_open_ended
    };
    if passes { Ok(nearness) } else { Err(Miss { nearness, stuck }) }
}

/// Takes all forcing nets at once, round after round. Only a puzzle that outlasts them needs a trial.
fn screen_for_trial(puzzle: &Grid) -> Result<Nearness, Miss> {
    let mut board = Board::new(puzzle);
    let mut rounds = 0;
    loop {
        fill_singles(&mut board);
        if board.empty_cells().is_empty() {
            return Err(Miss { nearness: Nearness::Resists(rounds), stuck: CellSet::EMPTY });
        }
        if !remove_refuted(&mut board) {
            return Ok(Nearness::Resists(rounds));
        }
        rounds += 1;
    }
}

fn tutor_meets(puzzle: &Grid, strategy: Strategy) -> bool {
    let mut board = Board::new(puzzle);
    while let Some(step) = simplest_step(&board, Strategy::ALL) {
        if step.strategy == strategy {
            return true;
        }
        step.apply_to(&mut board);
    }
    false
}
