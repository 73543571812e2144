//! Cells whose total is known, and the ways to fill them.

use std::sync::Arc;

use super::surcharges::effort;
use crate::bits::{bits, share_out};
use crate::clues::Law;
use crate::clues::filling::{Notes, Ways, each_combination, mark_used, union};
use crate::grid::{Area, Constraint, Crossing};
use crate::strategies::prelude::*;

/// Where a sum comes from.
pub(super) enum Source<L: Layout> {
    Cage(UnitOf<L>),
    /// With a bit for each crossing summand that is counted, and so gives outies in place of innies.
    Area(Arc<Area<L>>, u32),
}

/// The open cells of a cage, or those that the rule of 45 leaves over.
pub(super) struct Sum<L: Layout> {
    pub source: Source<L>,
    pub open: L::Cells,
    /// For each open cell, 1 for an innie or in a cage, and -1 for an outie. Only an arrow's circle can have another.
    pub weights: [i16; 16],
    /// What the open cells make, each times its weight.
    pub total: i32,
}

/// The layout's cages.
pub(in crate::strategies) fn cages<L: Layout>(layout: &L) -> impl Iterator<Item = &Constraint<L>> {
    layout.constraints().iter().take_while(|constraint| matches!(constraint.law, Law::Combination { .. }))
}

impl<L: Layout> Sum<L> {
    pub fn of_cage(board: &BoardOf<L>, cage: &Constraint<L>) -> Option<Self> {
        let total = cage.law.equation()?.total - cage.cells.iter().map(|&cell| value(board, cell)).sum::<i32>();
        Some(Self {
            source: Source::Cage(cage.group()?),
            open: cage.set & board.empty_cells(),
            weights: [1; 16],
            total,
        })
    }

    pub fn of_area(board: &BoardOf<L>, area: &Arc<Area<L>>, leftovers: &Leftovers<L>) -> Self {
        let source = Source::Area(area.clone(), leftovers.counted);
        let mut sum = Self { source, open: L::Cells::EMPTY, weights: [0; 16], total: leftovers.total };
        let mut len = 0;
        for cell in leftovers.cells() {
            let weight = leftovers.weight(board.layout(), area, cell);
            sum.total -= weight * value(board, cell);
            if weight != 0 && board.empty_cells().contains(cell) {
                sum.open.insert(cell);
                sum.weights[len] = weight as i16;
                len += 1;
            }
        }
        sum
    }

    pub fn is_cage(&self) -> bool {
        matches!(self.source, Source::Cage(_))
    }

    /// How hard it is to work with.
    pub fn effort(&self) -> usize {
        effort(if let Source::Area(area, _) = &self.source { area.units.len() } else { 0 }, self.open.len()).into()
    }

    /// Whether some open cells are added and some subtracted.
    pub fn is_difference(&self) -> bool {
        self.weights.iter().any(|weight| weight.signum() == -self.weights[0].signum())
    }

    /// Whether the open cells simply add up, and all see each other.
    pub fn acts_as_cage(&self, layout: &L) -> bool {
        self.weights.iter().all(|weight| weight.abs() <= 1)
            && !self.is_difference()
            && all_see_each_other(layout, self.open)
    }

    pub fn notes(&self, board: &BoardOf<L>) -> Notes {
        let mut notes = [0; 16];
        notes.iter_mut().zip(self.open).for_each(|(notes, cell)| *notes = board.candidates(cell).bits());
        notes
    }

    /// The open cells among `cells`, as bits by their places in the sum.
    pub fn places_of(&self, cells: L::Cells) -> u16 {
        self.open.iter().enumerate().fold(0, |found, (at, cell)| found | u16::from(cells.contains(cell)) << at)
    }

    /// `notes` without `digit` in `cells`.
    pub fn without(&self, mut notes: Notes, digit: DigitOf<L>, cells: L::Cells) -> Notes {
        bits(self.places_of(cells)).for_each(|at| notes[at] &= !(1 << digit.index()));
        notes
    }

    /// The digits in a real cage's filled cells.
    pub fn placed_digits(&self, board: &BoardOf<L>) -> DigitSetOf<L> {
        let Source::Cage(cage) = self.source else { return DigitSetOf::EMPTY };
        board.placed_in(cage)
    }

    /// The sets of digits that make the total of a cage or a hidden one, whatever the notes are.
    pub fn plain_combinations(&self, board: &BoardOf<L>) -> Vec<u16> {
        self.combinations_among(board, (board.layout().all_digits() - self.placed_digits(board)).bits())
    }

    /// Those that `notes` can make.
    pub fn combinations(&self, board: &BoardOf<L>, notes: &Notes) -> Vec<u16> {
        let mut found = self.combinations_among(board, union(notes));
        found.retain(|&digits| self.can_hold(notes, digits));
        found
    }

    /// Whether `notes` can make one combination.
    pub fn can_hold(&self, notes: &Notes, digits: u16) -> bool {
        share_out(&notes[..digits.count_ones() as usize], digits).is_some()
    }

    fn combinations_among(&self, board: &BoardOf<L>, digits: u16) -> Vec<u16> {
        let mut found = Vec::with_capacity(16);
        each_combination(digits, self.open.len(), self.total.abs(), &mut |digits| found.push(digits));
        board.layout().spend(found.len() as u32 / 4);
        found
    }

    /// Those of `notes` that take part in one of `combinations`.
    pub fn used_by(&self, notes: &Notes, combinations: &[u16]) -> Notes {
        let (mut used, len) = ([0; 16], self.open.len());
        for &digits in combinations {
            if notes[..len].iter().zip(used).any(|(notes, used)| notes & digits & !used != 0) {
                mark_used(&notes[..len], digits, &mut used);
            }
        }
        used
    }

    /// The ways to make the total, where digits may repeat in cells that don't see each other.
    pub fn ways(&self, layout: &L) -> Ways {
        let mut sees = [0; 16];
        sees.iter_mut().zip(self.open).for_each(|(sees, cell)| *sees = self.places_of(layout.peers(cell)));
        Ways { len: self.open.len(), sees, weights: self.weights.map(i32::from), total: self.total }
    }

    /// The open cells' candidates that are not among `kept`.
    pub fn removals(&self, board: &BoardOf<L>, kept: &Notes) -> Vec<CandidateOf<L>> {
        let mut removals = Vec::new();
        for (cell, &kept) in self.open.iter().zip(kept) {
            let lost = board.candidates(cell) - DigitSetOf::from_bits(kept);
            removals.extend(lost.iter().map(|digit| CandidateOf::new(cell, digit)));
        }
        removals
    }
}

/// What is left of an area when some of its crossing summands are counted: the innies and the circles, less the
/// outies, make the total.
pub(super) struct Leftovers<L: Layout> {
    counted: u32,
    pub innies: L::Cells,
    pub outies: L::Cells,
    circles: L::Cells,
    pub total: i32,
}

impl<L: Layout> Leftovers<L> {
    pub fn of(area: &Area<L>, counted: u32) -> Self {
        let none = L::Cells::EMPTY;
        let mut left = Self { counted, innies: area.loose, outies: none, circles: none, total: area.rest };
        for (at, Crossing { summand, inside, .. }) in area.crossing.iter().enumerate() {
            if counted >> at & 1 == 1 {
                left.outies |= summand.added - *inside;
                left.circles |= summand.circle;
                left.total -= summand.total;
            } else {
                left.innies |= *inside;
            }
        }
        left
    }

    pub fn cells(&self) -> L::Cells {
        self.innies | self.outies | self.circles
    }

    /// The cells that count just once.
    pub fn plain_cells(&self) -> L::Cells {
        (self.innies | self.outies) - self.circles
    }

    /// How many times the cell's digit counts.
    pub fn weight(&self, layout: &L, area: &Area<L>, cell: CellOf<L>) -> i32 {
        let mut weight = i32::from(self.innies.contains(cell)) - i32::from(self.outies.contains(cell));
        if self.circles.contains(cell) {
            weight += bits(self.counted).map(|at| worth(layout, area.crossing[at].summand.group, cell)).sum::<i32>();
        }
        weight
    }
}

pub(super) fn all_see_each_other<L: Layout>(layout: &L, cells: L::Cells) -> bool {
    cells.iter().all(|cell| (cells - layout.peers(cell)).len() == 1)
}

/// What a digit in `cell` is worth in the circle of this clue: 1, 10 for the tens of a pill, and 0 if it is not there.
pub(super) fn worth<L: Layout>(layout: &L, clue: UnitOf<L>, cell: CellOf<L>) -> i32 {
    let Constraint { law, cells, .. } = &layout.constraints_of(clue)[0];
    let place = cells.iter().position(|&own| own == cell);
    law.equation().zip(place).map_or(0, |(equation, place)| 0.max(-equation.weight(place)))
}

/// The cell's digit, or 0.
fn value<L: Layout>(board: &BoardOf<L>, cell: CellOf<L>) -> i32 {
    board.values().digit_in(cell).map_or(0, |digit| digit.value().into())
}
