//! The cells and cages that a sum competes with for digits.

use std::cell::Cell;

use super::listing::{Kind, sums};
use super::sum::Sum;
use super::telling::MOST_LISTED;
use crate::bits::{bits, share_out};
use crate::clues::filling::{Notes, union};
use crate::strategies::prelude::*;

/// A cage or a hidden one, with few enough combinations to keep in mind.
pub(super) struct Known<L: Layout> {
    pub sum: Sum<L>,
    pub notes: Notes,
    pub combinations: Vec<u16>,
    cells: Vec<CellOf<L>>,
    /// The last way to fill it that was found, which often outlasts the next supposition too.
    last_way: Cell<Notes>,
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
        let cells = sum.open.iter().collect();
        Known { combinations: sum.combinations(board, &notes), notes, cells, last_way: Cell::new([u16::MAX; 16]), sum }
    });
    known.filter(|known| (1..=MOST_LISTED).contains(&known.combinations.len())).collect()
}

/// The notes that a supposition takes off a board.
pub(super) struct Losses<L: Layout> {
    touched: L::Cells,
    lost: L::PerCell<u16>,
}

impl<L: Layout> Losses<L> {
    pub fn new() -> Self {
        Self { touched: L::Cells::EMPTY, lost: Table::filled(0) }
    }

    pub fn add(&mut self, cells: L::Cells, digits: u16) {
        self.touched |= cells;
        cells.iter().for_each(|cell| self.lost[cell.slot()] |= digits);
    }

    /// A cell, or else a cage, that can't be filled without them.
    pub fn starved<'a>(&self, board: &BoardOf<L>, cages: &'a [Known<L>]) -> Option<Member<'a, L>> {
        let cell = self.touched.iter().find(|&cell| board.candidates(cell).bits() & !self.lost[cell.slot()] == 0);
        let cage = || cages.iter().find(|known| known.sum.open.intersects(self.touched) && self.starves(known));
        cell.map(Member::Cell).or_else(|| cage().map(Member::Cage))
    }

    fn starves(&self, known: &Known<L>) -> bool {
        let (mut left, mut way, mut gone, mut spoilt) = (known.notes, known.last_way.get(), 0, 0);
        for ((cell, left), own) in known.cells.iter().zip(&mut left).zip(way) {
            let lost = *left & self.lost[cell.slot()];
            (*left, gone, spoilt) = (*left ^ lost, gone | lost, spoilt | own & lost);
        }
        if spoilt == 0 || known.combinations.iter().any(|digits| digits & gone == 0) {
            return false;
        }
        let (left, all) = (&left[..known.cells.len()], union(&left));
        for &digits in known.combinations.iter().filter(|&digits| digits & !all == 0) {
            if let Some(owners) = share_out(left, digits) {
                bits(digits).for_each(|digit| way[usize::from(owners[digit])] = 1 << digit);
                known.last_way.set(way);
                return false;
            }
        }
        true
    }
}
