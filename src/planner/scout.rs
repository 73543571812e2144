//! The planner's only way to the finders: it keeps to the allowed strategies, and counts the work.

use crate::grid::{BoardOf, CandidateOf, Layout};
use crate::strategies::{DeductionOf, Strategy, Tenths};

/// Finds steps that are rated no higher than a ceiling.
pub(super) struct Scout {
    /// By their lowest ratings.
    pub strategies: Vec<Strategy>,
    pub ceiling: Tenths,
    /// What the finders have cost so far, in units of about a microsecond.
    pub work: u32,
}

/// Steps rated up to this count as equally easy: the singles, and a killer's first sums. To tell them apart would
/// send a player round a dozen singles in boxes to a cell that has only one note left.
pub(super) const EASY: Tenths = Strategy::HARDEST_SINGLE;

fn lowest_rating(strategy: Strategy) -> Tenths {
    EASY.max(*strategy.ratings().start())
}

impl Scout {
    pub fn new<L: Layout>(layout: &L, allowed: &[Strategy], ceiling: Tenths) -> Self {
        let mut strategies = Vec::with_capacity(allowed.len());
        for &strategy in allowed.iter().filter(|strategy| strategy.needs().is_met_by(layout)) {
            let place = strategies.partition_point(|&other| lowest_rating(other) <= lowest_rating(strategy));
            strategies.insert(place, strategy);
        }
        Self { strategies, ceiling, work: 0 }
    }

    /// The first step under the ceiling, or failing that the lowest-rated step, to which the ceiling then rises.
    pub fn easiest<L: Layout>(&mut self, board: &BoardOf<L>) -> Option<DeductionOf<L>> {
        let (mut best, mut limit) = (None, Tenths::MAX);
        for &strategy in &self.strategies {
            if lowest_rating(strategy) >= limit || limit <= self.ceiling {
                break;
            }
            if let Some(step) = strategy.find_simplest(board).filter(|step| step.tenths() < limit) {
                (limit, best) = (step.tenths(), Some(step));
            }
        }
        self.ceiling = self.ceiling.max(best.as_ref()?.tenths());
        best
    }

    /// The instances of one strategy.
    pub fn instances<L: Layout>(&mut self, strategy: Strategy, board: &BoardOf<L>) -> Vec<DeductionOf<L>> {
        if *strategy.ratings().start() > self.ceiling {
            return Vec::new();
        }
        self.work = self.work.saturating_add(strategy.price(board));
        strategy.find_all_up_to(board, self.ceiling)
    }

    /// Every single, the hidden ones first.
    pub fn singles<L: Layout>(&mut self, board: &BoardOf<L>) -> Vec<DeductionOf<L>> {
        self.gather(board, true)
    }

    /// Every single, and unless one of those makes the `placements`, every single that sums give.
    pub fn singles_for<L: Layout>(&mut self, placements: &[CandidateOf<L>], board: &BoardOf<L>) -> Vec<DeductionOf<L>> {
        let mut steps = self.singles(board);
        for strategy in Strategy::SINGLES_BY_SUMS {
            if !L::IS_STANDARD
                && self.strategies.contains(&strategy)
                && steps.iter().all(|step| step.placements != placements)
            {
                steps.append(&mut self.instances(strategy, board));
            }
        }
        steps
    }

    /// Every other step, the easiest strategies first. Proofs are looked for only where there is nothing else.
    pub fn beyond_singles<L: Layout>(&mut self, board: &BoardOf<L>) -> Vec<DeductionOf<L>> {
        self.gather(board, false)
    }

    fn gather<L: Layout>(&mut self, board: &BoardOf<L>, wants_singles: bool) -> Vec<DeductionOf<L>> {
        let mut steps = Vec::new();
        for place in 0..self.strategies.len() {
            let strategy = self.strategies[place];
            if strategy.is_single() == wants_singles && (steps.is_empty() || !strategy.is_proof()) {
                steps.append(&mut self.instances(strategy, board));
            }
        }
        steps
    }
}
