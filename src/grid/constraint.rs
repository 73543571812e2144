use std::sync::OnceLock;

use super::{BoardOf, CellOf, DigitSetOf, GridOf, Layout, UnitOf};
use crate::clues::{ClueKind, Law};

/// A [`Law`] on the cells of a layout. A clue may come down to several.
#[derive(Debug)]
pub struct Constraint<L: Layout> {
    /// What it asks.
    pub law: Law,
    /// In the order in which the law reads them.
    pub cells: Vec<CellOf<L>>,
    /// The same as a set.
    pub set: L::Cells,
    /// The rule that it comes from.
    pub source: Source<L>,
    combinations: OnceLock<Vec<DigitSetOf<L>>>,
    all_digits: u16,
}

/// The rule that a [`Constraint`] comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source<L: Layout> {
    /// The group that a setter has drawn.
    Group(UnitOf<L>),
    /// Two neighbours have no mark, although all of this kind are marked.
    Unmarked(ClueKind),
}

impl<L: Layout> Copy for Source<L> {}

impl<L: Layout> Constraint<L> {
    pub(super) fn new(law: Law, cells: Vec<CellOf<L>>, source: Source<L>, size: usize) -> Self {
        let set = cells.iter().copied().collect();
        Self { law, cells, set, source, combinations: OnceLock::new(), all_digits: u16::MAX >> (16 - size) }
    }

    /// Its group, unless it is for two unmarked neighbours.
    pub fn group(&self) -> Option<UnitOf<L>> {
        match self.source {
            Source::Group(group) => Some(group),
            Source::Unmarked(_) => None,
        }
    }

    /// The sets of digits that could fill it, whatever else is on the grid, if its law [has any](Law::has_combinations).
    pub fn combinations(&self) -> &[DigitSetOf<L>] {
        self.combinations.get_or_init(|| {
            let mut found = Vec::new();
            let mut add = |digits| found.push(DigitSetOf::from_bits(digits));
            self.law.each_combination(self.all_digits, self.cells.len(), &mut add);
            found
        })
    }

    /// The candidates of each of its cells, with its digit for a filled one.
    pub fn notes(&self, board: &BoardOf<L>) -> Vec<u16> {
        self.notes_with(board.values(), &|cell| board.candidates(cell).bits())
    }

    /// The digit of each of its cells that `values` fills, and for the others what `open` gives.
    pub fn notes_with(&self, values: &GridOf<L>, open: &dyn Fn(CellOf<L>) -> u16) -> Vec<u16> {
        self.cells
            .iter()
            .map(|&cell| values.digit_in(cell).map_or_else(|| open(cell), |digit| 1 << digit.index()))
            .collect()
    }

    /// What the law [leaves](Law::narrow) of those notes, or nothing if it can't hold.
    pub fn narrowed(&self, board: &BoardOf<L>) -> Option<Vec<u16>> {
        let mut notes = self.notes(board);
        self.law.narrow(&mut notes).then_some(notes)
    }

    /// Whether `values` leave no way to obey all of `constraints`, as far as their laws can tell between them.
    pub(crate) fn are_broken(constraints: &[Self], values: &GridOf<L>) -> bool {
        let (mut left, mut changed) = ([u16::MAX; 256], true);
        while std::mem::take(&mut changed) {
            for constraint @ Self { law, cells, all_digits, .. } in constraints {
                let mut notes = constraint.notes_with(values, &|cell| left[cell.slot()] & all_digits);
                if !law.narrow(&mut notes) {
                    return true;
                }
                for (cell, kept) in cells.iter().zip(notes) {
                    changed |= std::mem::replace(&mut left[cell.slot()], kept) != kept;
                }
            }
        }
        false
    }
}
