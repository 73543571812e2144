//! The cells and cages that a sum competes with for digits.
//!
//! Parts of such a *member*: a `Wing`, which is a cell with its notes, or a sum and its combinations.

use super::MOST_LISTED;
use super::listing::{Kind, sums};
use super::sum::Sum;
use crate::bits::share_out;
use crate::clues::filling::Notes;
use crate::strategies::prelude::*;

/// A cage or a hidden one, with few enough combinations to keep in mind.
pub(super) struct Known<L: Layout> {
    pub sum: Sum<L>,
    pub notes: Notes,
    pub combinations: Vec<u16>,
}

/// Something that needs digits of its own.
pub(super) enum Member<'a, L: Layout> {
    Cell(CellOf<L>),
    Cage(&'a Known<L>),
}

impl<L: Layout> Member<'_, L> {
    pub fn cells(&self) -> L::Cells {
        match self {
            Self::Cell(cell) => L::Cells::only(*cell),
            Self::Cage(known) => known.sum.open,
        }
    }

    pub fn parts(&self, board: &BoardOf<L>) -> Vec<PartOf<L>> {
        match self {
            Self::Cell(cell) => vec![PartOf::new(Role::Wing, self.cells(), board.candidates(*cell), L::Units::EMPTY)],
            Self::Cage(known) => known.sum.parts(board, &known.combinations),
        }
    }
}

pub(super) fn known_cages<L: Layout>(board: &BoardOf<L>) -> Vec<Known<L>> {
    let known = sums(board, &[Kind::Cage, Kind::Hidden], board.layout().all_cells()).into_iter().map(|sum| {
        let notes = sum.notes(board);
        Known { combinations: sum.combinations(board, &notes), notes, sum }
    });
    known.filter(|known| (1..=MOST_LISTED).contains(&known.combinations.len())).collect()
}

/// A cell, or else a cage, that can't be filled once each of the `touched` cells has `lost` some digits.
pub(super) fn starved<'a, L: Layout>(
    board: &BoardOf<L>,
    cages: &'a [Known<L>],
    touched: L::Cells,
    lost: &dyn Fn(CellOf<L>) -> u16,
) -> Option<Member<'a, L>> {
    let left = |cell| board.candidates(cell).bits() & !lost(cell);
    let is_starved = |Known { sum, combinations, .. }: &Known<L>| {
        let mut notes = [0; 16];
        notes.iter_mut().zip(sum.open).for_each(|(notes, cell)| *notes = left(cell));
        combinations.iter().all(|&own| share_out(&notes[..sum.open.len()], own).is_none())
    };
    let cage = || cages.iter().find(|known| known.sum.open.intersects(touched) && is_starved(known));
    touched.iter().find(|&cell| left(cell) == 0).map(Member::Cell).or_else(|| cage().map(Member::Cage))
}
