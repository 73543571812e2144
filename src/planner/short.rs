//! A whole path with few steps beyond singles.
//!
//! It starts from the rated path, and again and again takes out a few steps, mends the gap greedily, and drops what
//! has become needless. All that is tried on the premises of steps already seen, at a small part of the finders' cost.
//! On puzzles rated 7 to 8, a beam search on the notes left took 7.2 steps in the time in which this took 6.9.

use super::replay::{End, Plan, Planned, Replay, cost_of};
use super::scout::Scout;
use crate::Random;
use crate::grid::{BoardOf, Layout, Set};
use crate::strategies::Strategy;
use crate::tutor::{RatedStepOf, fill_singles, with_singles};

/// The work after which the search settles for what it has.
const PATIENCE: u32 = 150_000;
/// How many rounds the search takes for each step of its best path.
const ROUNDS_A_STEP: usize = 8;
/// The finders are asked about one board in this many rounds.
const ROUNDS_A_BOARD: usize = 3;
/// The most steps that a round takes out.
const MOST_TAKEN_OUT: u32 = 3;
/// How many steps longer a mended path may be before the round is given up.
const SLACK: usize = 4;

/// A path from `puzzle` to the end of `path`, with as few steps beyond singles as a bounded search finds, and none
/// rated above the hardest of `path`. That must be a whole path, as [`analyze`](crate::rating::analyze) gives it.
///
/// ```
/// use sudokuru_core::{grid::Board, planner::shorten, rating::analyze};
///
/// let puzzle = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..".parse()?;
/// let simplest = analyze(&puzzle)?.steps;
/// assert!(shorten(&Board::new(&puzzle), simplest.clone()).len() < simplest.len());
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub fn shorten<L: Layout>(puzzle: &BoardOf<L>, path: Vec<RatedStepOf<L>>) -> Vec<RatedStepOf<L>> {
    let mut start = puzzle.clone();
    fill_singles(&mut start);
    let (mut board, mut plain, mut boards, mut ceiling) = (start.clone(), Vec::new(), Vec::new(), 0);
    for RatedStepOf { deduction: step, .. } in &path {
        ceiling = step.tenths().max(ceiling);
        if !step.strategy.is_single() {
            plain.push(Planned::new(&start, &board, step.clone()));
            boards.push(board.clone());
            step.apply_to(&mut board);
            fill_singles(&mut board);
        }
    }
    if plain.len() <= 1 {
        return path;
    }

    let scout = &mut Scout::new(start.layout(), Strategy::list::<L>(), ceiling);
    let replay = Replay { start: &start, scout, end: End::FullGrid };
    let (plain_length, found_on) = (plain.len(), (0..plain.len()).collect());
    let search = Search { replay, known: plain, found_on, boards, plain_length, random: Random::from_seed("") };
    let steps = search.run().into_iter().map(|planned| RatedStepOf::new(planned.step)).collect();

    let short = with_singles(puzzle.clone(), steps);
    // A killer can be rated below the hardest singles.
    if short.iter().any(|step| step.deduction.tenths() > ceiling) { path } else { short }
}

/// Steps, by their places among the known ones.
type Route = Vec<usize>;

struct Search<'a, L: Layout> {
    replay: Replay<'a, L>,
    /// Every step that has been seen. At first they are the plain path.
    known: Vec<Planned<L>>,
    /// For each of them, the place of the board that it was found on.
    found_on: Vec<usize>,
    /// The boards of the plain path, and then those that the finders have been asked about.
    boards: Vec<BoardOf<L>>,
    plain_length: usize,
    random: Random,
}

impl<L: Layout> Search<'_, L> {
    fn run(mut self) -> Plan<L> {
        let mut best = self.known.clone();
        let mut best_route: Route = (0..best.len()).collect();
        let (mut route, mut round) = (best_route.clone(), 0);
        while round < ROUNDS_A_STEP * best.len()
            && self.replay.scout.work < PATIENCE
            && !self.replay.start.layout().is_spent()
        {
            let other = self.vary(&route, round / ROUNDS_A_BOARD);
            round += 1;
            // Moving on to a route that is no shorter is what gets the search out of a rut.
            let Some(other) = other.filter(|other| other.len() <= best_route.len()) else { continue };
            route = other;
            let steps: Vec<_> = route.iter().map(|&place| &self.known[place]).collect();
            if cost_of(&mut steps.iter().copied()) < cost_of(&mut best.iter()) {
                match self.replay.confirm(&steps, 0) {
                    Ok(plan) => (best, best_route) = (plan, route.clone()),
                    Err(culprit) => {
                        culprit.into_iter().for_each(|place| self.distrust(route[place]));
                        route = best_route.clone();
                    }
                }
            }
        }
        best
    }

    /// Another route to the full grid, which keeps most of this one.
    fn vary(&mut self, route: &Route, most_surveyed: usize) -> Option<Route> {
        let (mut waiting, mut taken_out) = (route.clone(), Vec::new());
        for _ in 0..=self.random.below(MOST_TAKEN_OUT.min(route.len() as u32)) {
            taken_out.push(waiting.remove(self.random.below(waiting.len() as u32) as usize));
        }
        let (mut board, mut mended) = (self.replay.start.clone(), Vec::new());
        while !self.follow(&mut board, &mut waiting, &mut mended) {
            if mended.len() > route.len() + SLACK {
                return None;
            }
            let surveyed = &self.boards[self.plain_length..];
            if surveyed.len() <= most_surveyed && !surveyed.contains(&board) {
                self.survey(&board);
            }
            waiting.insert(0, self.best_step(&board, &waiting, &taken_out)?);
        }

        // The old steps are the first to be tried without, or the new ones would seldom stay.
        let mut doubted = mended.clone();
        self.random.shuffle(&mut doubted);
        for is_old in [true, false] {
            for &step in doubted.iter().filter(|step| route.contains(step) == is_old) {
                let (mut others, mut shorter) = (mended.clone(), Vec::new());
                others.retain(|&other| other != step);
                if self.follow(&mut self.replay.start.clone(), &mut others, &mut shorter) {
                    mended = shorter;
                }
            }
        }
        Some(mended)
    }

    /// Takes the `waiting` steps as they become ready, with the singles that follow. Tells whether the grid is full.
    fn follow(&mut self, board: &mut BoardOf<L>, waiting: &mut Route, taken: &mut Route) -> bool {
        while let Some(place) = waiting.iter().position(|&step| self.is_ready(step, board)) {
            let step = waiting.remove(place);
            self.replay.take(&self.known[step].step, board);
            taken.push(step);
        }
        board.empty_cells().is_empty()
    }

    fn is_ready(&self, place: usize, board: &BoardOf<L>) -> bool {
        self.known[place].has_its_premises(board) && self.known[place].has_work_left(board)
    }

    /// For a step whose premises have proved too few: from now on it needs all that was gone where it was found.
    fn distrust(&mut self, place: usize) {
        let (start, found_on) = (self.replay.start, &self.boards[self.found_on[place]]);
        let mut gone = start.candidates_among(start.empty_cells(), start.layout().all_digits());
        gone.retain(|&note| !found_on.has(note));
        self.known[place].premises = gone;
    }

    /// Of the known steps, about the one that leaves the fewest notes once the `waiting` ones have followed.
    fn best_step(&mut self, board: &BoardOf<L>, waiting: &Route, taken_out: &Route) -> Option<usize> {
        let (mut best, mut lowest) = (None, u32::MAX);
        for place in 0..self.known.len() {
            if !self.is_ready(place, board) {
                continue;
            }
            let (mut after, mut steps) = (board.clone(), waiting.clone());
            steps.insert(0, place);
            let is_full = self.follow(&mut after, &mut steps, &mut Vec::new());
            let left = if is_full { 0 } else { after.note_count() + self.random.below(3) };
            // A step that was just taken out is the last choice, and the rating settles ties.
            let score =
                u32::from(taken_out.contains(&place)) << 24 | left << 8 | u32::from(self.known[place].step.tenths());
            if score < lowest {
                (best, lowest) = (Some(place), score);
            }
        }
        best
    }

    /// Gets to know the board's steps, but for those that do the same as a known one on no fewer premises.
    fn survey(&mut self, board: &BoardOf<L>) {
        self.boards.push(board.clone());
        for step in self.replay.scout.beyond_singles(board) {
            let new = Planned::new(self.replay.start, board, step);
            if !self.known.iter().any(|old| old.stands_for(&new)) {
                self.known.push(new);
                self.found_on.push(self.boards.len() - 1);
            }
        }
    }
}
