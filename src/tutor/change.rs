use super::Mistake;
use crate::grid::{CandidateOf, Layout, Set, Standard};
use crate::strategies::DeductionOf;

/// What a step does to a position on the standard grid.
pub type Change = ChangeOf<Standard>;

/// What a step does to a position, without the reasons. The fields apply in their order here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChangeOf<L: Layout> {
    /// The entries to take back. Their digits return to their peers' notes.
    pub erasures: L::Cells,
    /// The notes to write.
    pub additions: Vec<CandidateOf<L>>,
    /// The notes to rub out.
    pub removals: Vec<CandidateOf<L>>,
    /// The digits to enter.
    pub placements: Vec<CandidateOf<L>>,
}

impl<L: Layout> Default for ChangeOf<L> {
    fn default() -> Self {
        Self { erasures: L::Cells::EMPTY, additions: Vec::new(), removals: Vec::new(), placements: Vec::new() }
    }
}

impl<L: Layout> From<&DeductionOf<L>> for ChangeOf<L> {
    fn from(deduction: &DeductionOf<L>) -> Self {
        Self { removals: deduction.removals.clone(), placements: deduction.placements.clone(), ..Self::default() }
    }
}

impl<L: Layout> From<&Mistake<L>> for ChangeOf<L> {
    fn from(mistake: &Mistake<L>) -> Self {
        match *mistake {
            Mistake::WrongValues(ref entries) => {
                Self { erasures: entries.iter().map(|wrong| wrong.entry.cell).collect(), ..Self::default() }
            }
            Mistake::MissingNote { cell, missing } => Self {
                additions: missing.iter().map(|digit| CandidateOf::new(cell, digit)).collect(),
                ..Self::default()
            },
        }
    }
}
