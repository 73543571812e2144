//! Makes a plan true: each step is found again where it now stands, and those that can be left out are.

use super::scout::Scout;
use crate::grid::{BoardOf, CandidateOf, Layout, Set};
use crate::strategies::{DeductionOf, premises};
use crate::tutor::fill_singles;

pub(super) type Notes<L> = Vec<CandidateOf<L>>;

/// A step, with what it rested on where it was found.
#[derive(Clone)]
pub(super) struct Planned<L: Layout> {
    pub step: DeductionOf<L>,
    pub premises: Notes<L>,
}

/// Steps to take in turn.
pub(super) type Plan<L> = Vec<Planned<L>>;

impl<L: Layout> Planned<L> {
    pub fn new(start: &BoardOf<L>, board: &BoardOf<L>, step: DeductionOf<L>) -> Self {
        Self { premises: premises(start, board, &step), step }
    }

    pub fn has_its_premises(&self, board: &BoardOf<L>) -> bool {
        !self.premises.iter().any(|&note| board.has(note))
    }

    pub fn has_work_left(&self, board: &BoardOf<L>) -> bool {
        self.step.removals.iter().chain(&self.step.placements).any(|&note| board.has(note))
    }

    pub fn does_the_same_as(&self, other: &Self) -> bool {
        self.step.placements == other.step.placements && self.step.removals == other.step.removals
    }

    /// Whether it does the same, is no harder, and needs no more.
    pub fn stands_for(&self, other: &Self) -> bool {
        self.does_the_same_as(other)
            && self.step.tenths() <= other.step.tenths()
            && self.premises.iter().all(|note| other.premises.contains(note))
    }

    /// What it adds to the length of a plan. Its rating only settles ties.
    pub fn price(&self) -> u32 {
        if self.step.strategy.is_single() { STEP_PRICE / 3 } else { STEP_PRICE + u32::from(self.step.tenths()) }
    }
}

/// The price of a step beyond singles.
pub(super) const STEP_PRICE: u32 = 3000;

pub(super) fn cost_of<L: Layout>(steps: &mut dyn Iterator<Item = &Planned<L>>) -> u32 {
    steps.map(Planned::price).sum()
}

/// Where a plan must lead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    /// To its own last step.
    LastStep,
    /// To a full grid, with the singles filled between its steps.
    FullGrid,
}

pub(super) struct Replay<'a, L: Layout> {
    pub start: &'a BoardOf<L>,
    pub scout: &'a mut Scout,
    pub end: End,
}

impl<L: Layout> Replay<'_, L> {
    /// The steps as the finders give them when they are taken in this order. The first `settled` ones are so already.
    ///
    /// If the plan then misses its end, the error has the place of the first step that had its premises and still
    /// did not do all that it should.
    pub fn confirm(&mut self, steps: &[&Planned<L>], settled: usize) -> Result<Plan<L>, Option<usize>> {
        let (mut board, mut plan) = (self.start.clone(), Vec::new());
        let (mut last_holds, mut culprit) = (false, None);
        for (place, &planned) in steps.iter().enumerate() {
            let was_ready = planned.has_its_premises(&board);
            let found = if place < settled { Some(planned.step.clone()) } else { self.find_again(planned, &board) };
            last_holds = found.is_some();
            if let Some(step) = found {
                let planned = Planned::new(self.start, &board, step);
                self.take(&planned.step, &mut board);
                plan.push(planned);
            }
            if was_ready && planned.has_work_left(&board) {
                culprit = culprit.or(Some(place));
            }
        }
        let is_reached = if self.end == End::LastStep { last_holds } else { board.empty_cells().is_empty() };
        if is_reached { Ok(plan) } else { Err(culprit) }
    }

    /// Leaves out steps of a confirmed plan before its last, until none can be.
    pub fn prune(&mut self, mut plan: Plan<L>) -> Plan<L> {
        loop {
            let length = plan.len();
            // Backwards, so that a step is tried after those that needed it have gone.
            for place in (0..length - 1).rev().take_while(|_| !self.start.layout().is_spent()) {
                let mut others: Vec<&Planned<L>> = plan.iter().collect();
                others.remove(place);
                if self.may_hold(&others)
                    && let Ok(shorter) = self.confirm(&others, place)
                {
                    plan = shorter;
                }
            }
            if plan.len() == length {
                return plan;
            }
        }
    }

    /// A quick test before [`Self::confirm`], which asks the finders only about steps that have lost a premise.
    fn may_hold(&mut self, steps: &[&Planned<L>]) -> bool {
        let mut board = self.start.clone();
        for planned in steps {
            if planned.has_its_premises(&board) {
                self.take(&planned.step, &mut board);
            } else if let Some(step) = self.find_again(planned, &board) {
                self.take(&step, &mut board);
            } else {
                return false;
            }
        }
        true
    }

    pub fn take(&mut self, step: &DeductionOf<L>, board: &mut BoardOf<L>) {
        step.apply_to(board);
        if self.end == End::FullGrid {
            let work = if L::IS_STANDARD { 1 } else { board.layout().size().pow(2) as u32 / 8 };
            self.scout.work += work;
            board.layout().spend(work);
            fill_singles(board);
        }
    }

    /// The instance that places the same digits and makes the most of the same removals. Any single may stand for another.
    fn find_again(&mut self, planned: &Planned<L>, board: &BoardOf<L>) -> Option<DeductionOf<L>> {
        let old = &planned.step;
        if old.strategy.is_proof() {
            return proof_again(planned, board);
        }
        let found = if old.strategy.is_single() {
            self.scout.singles_for(&old.placements, board)
        } else {
            self.scout.instances(old.strategy, board)
        };
        let (mut best, mut most) = (None, 0);
        for step in found.into_iter().filter(|step| step.placements == old.placements) {
            let shared =
                step.placements.len() + step.removals.iter().filter(|note| old.removals.contains(note)).count();
            if shared > most {
                (best, most) = (Some(step), shared);
            }
        }
        best
    }
}

/// A proof holds as it is written wherever its premises are gone and its own notes are not.
fn proof_again<L: Layout>(planned: &Planned<L>, board: &BoardOf<L>) -> Option<DeductionOf<L>> {
    let mut step = planned.step.clone();
    step.removals.retain(|&note| board.has(note));
    let has_its_notes =
        step.parts.iter().all(|part| part.digits.iter().all(|digit| part.cells.is_subset_of(board.places(digit))));
    let has_effect = step.removals.len() + step.placements.len() > 0;
    (has_its_notes && has_effect && planned.has_its_premises(board)).then_some(step)
}
