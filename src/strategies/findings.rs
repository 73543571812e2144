use std::ops::ControlFlow;

use super::Deduction;
use crate::grid::Candidate;

/// Collects what a finder reports. A finder reports its simplest instance first, and stops when told to.
#[derive(Debug)]
pub(crate) struct Findings {
    wants_all: bool,
    found: Vec<Deduction>,
}

impl Findings {
    pub fn new(wants_all: bool) -> Self {
        Self { wants_all, found: Vec::new() }
    }

    /// False when only the simplest instance is wanted, which lets a search prune.
    pub fn wants_all(&self) -> bool {
        self.wants_all
    }

    /// Keeps the deduction unless an earlier one has the same effect. Finders pass the result up with `?`.
    pub fn add(&mut self, deduction: Deduction) -> ControlFlow<()> {
        let same = |other: &Deduction| other.placements == deduction.placements && other.removals == deduction.removals;
        if !self.found.iter().any(same) {
            self.found.push(deduction);
        }
        if self.wants_all { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    /// As [`Self::add`], but passes over a pattern that removes nothing.
    pub fn add_removing(
        &mut self,
        removals: Vec<Candidate>,
        build: impl FnOnce(Vec<Candidate>) -> Deduction,
    ) -> ControlFlow<()> {
        if removals.is_empty() { ControlFlow::Continue(()) } else { self.add(build(removals)) }
    }

    pub fn into_deductions(self) -> Vec<Deduction> {
        self.found
    }
}
