use super::prelude::*;
use super::{Changes, Tenths};

/// Collects what a finder reports. A finder reports its simplest instance first, and stops when told to.
#[derive(Debug)]
pub(crate) struct Findings<L: Layout> {
    pub changed: Changes<L>,
    wants_all: bool,
    ceiling: Tenths,
    found: Vec<DeductionOf<L>>,
}

impl<L: Layout> Findings<L> {
    pub fn new(changed: Changes<L>, wants_all: bool, ceiling: Tenths) -> Self {
        Self { changed, wants_all, ceiling, found: Vec::new() }
    }

    /// False when only the simplest instance is wanted, which lets a search prune.
    pub fn wants_all(&self) -> bool {
        self.wants_all
    }

    /// Whether the step is too hard to be wanted, so that a search whose steps only get harder can stop.
    pub fn is_too_hard(&self, deduction: &DeductionOf<L>) -> bool {
        self.ceiling != Tenths::MAX && deduction.tenths() > self.ceiling
    }

    /// Keeps the deduction unless an earlier one has the same effect. Finders pass the result up with `?`.
    pub fn add(&mut self, deduction: DeductionOf<L>) -> ControlFlow<()> {
        let same =
            |other: &DeductionOf<L>| other.placements == deduction.placements && other.removals == deduction.removals;
        if !self.found.iter().any(same) {
            self.found.push(deduction);
        }
        if self.wants_all { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    /// As [`Self::add`], for a finder whose steps only get harder: it stops at the first that is too hard.
    pub fn add_in_order(&mut self, deduction: DeductionOf<L>) -> ControlFlow<()> {
        if self.is_too_hard(&deduction) { ControlFlow::Break(()) } else { self.add(deduction) }
    }

    /// As [`Self::add`], but passes over a pattern that removes nothing.
    pub fn add_removing(
        &mut self,
        removals: Vec<CandidateOf<L>>,
        build: impl FnOnce(Vec<CandidateOf<L>>) -> DeductionOf<L>,
    ) -> ControlFlow<()> {
        if removals.is_empty() { ControlFlow::Continue(()) } else { self.add(build(removals)) }
    }

    pub fn into_deductions(self) -> Vec<DeductionOf<L>> {
        self.found
    }
}
