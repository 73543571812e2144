//! The planner's only way to the finders: it keeps to the allowed strategies, and counts the work.

use crate::grid::{BoardOf, Layout, Set};
use crate::strategies::{DeductionOf, Family, Strategy, Tenths};

/// Finds steps that are rated no higher than a ceiling.
pub(super) struct Scout {
    /// By their lowest ratings.
    strategies: Vec<Strategy>,
    pub ceiling: Tenths,
    /// What the finders have cost so far, in units of about a microsecond.
    pub work: u32,
}

pub(super) fn is_single(strategy: Strategy) -> bool {
    strategy.family() == Family::Singles
}

/// Whether its evidence is a proof. Its finder is slow, and offers only a few of the many that hold.
pub(super) fn is_proof(strategy: Strategy) -> bool {
    strategy.family() == Family::LastResorts
}

/// Steps rated up to this count as equally easy: the singles, and a killer's first sums. To tell them apart would
/// send a player round a dozen singles in boxes to a cell that has only one note left.
pub(super) const EASY: Tenths = *Strategy::ObviousSingle.ratings().end();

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

    pub fn allows(&self, strategy: Strategy) -> bool {
        self.strategies.contains(&strategy)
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
        self.work = self.work.saturating_add(work_of(strategy, board));
        strategy.find_all_up_to(board, self.ceiling)
    }

    /// Every single, the hidden ones first.
    pub fn singles<L: Layout>(&mut self, board: &BoardOf<L>) -> Vec<DeductionOf<L>> {
        self.gather(board, true)
    }

    /// Every other step, the easiest strategies first. Proofs are looked for only where there is nothing else.
    pub fn beyond_singles<L: Layout>(&mut self, board: &BoardOf<L>) -> Vec<DeductionOf<L>> {
        self.gather(board, false)
    }

    fn gather<L: Layout>(&mut self, board: &BoardOf<L>, wants_singles: bool) -> Vec<DeductionOf<L>> {
        let mut steps = Vec::new();
        for place in 0..self.strategies.len() {
            let strategy = self.strategies[place];
            if is_single(strategy) == wants_singles && (steps.is_empty() || !is_proof(strategy)) {
                steps.append(&mut self.instances(strategy, board));
            }
        }
        steps
    }
}

/// The number of notes on the board.
pub(super) fn notes_left<L: Layout>(board: &BoardOf<L>) -> u32 {
    board.layout().digits().map(|digit| board.places(digit).len() as u32).sum()
}

/// A rough price of finding all instances. It only has to tell the slow finders and the large grids from the rest.
fn work_of<L: Layout>(strategy: Strategy, board: &BoardOf<L>) -> u32 {
    let on_standard_grid = match strategy.family() {
        Family::LastResorts if strategy == Strategy::Trial => 10_000,
        Family::LastResorts => 500,
        Family::AlmostLockedSets if strategy != Strategy::SueDeCoq => 400,
        Family::Chains if matches!(strategy, Strategy::Aic | Strategy::GroupedAic) => 250,
        Family::Chains | Family::Cages => 20,
        _ => 3,
    };
    if L::IS_STANDARD { on_standard_grid } else { on_standard_grid * (2 + notes_left(board).pow(2) / 20_000) }
}
