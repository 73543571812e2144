//! The search that sets, fish and some rectangles share: a few of some masks that have few bits between them.
//!
//! The masks are the notes of a unit's cells, the places of a unit's digits, or the places of a digit on each line.

use crate::bits::bits;
use crate::strategies::prelude::*;

/// Gets the chosen masks' indices, as bits, and their union.
type Visitor<'a> = dyn FnMut(u16, u16) -> ControlFlow<()> + 'a;

/// Visits each choice of `size` masks with at most `most_bits` between them. Masks of under two bits take no part,
/// since they are singles or settled.
#[inline]
pub(crate) fn each_tight_subset(masks: &[u16], size: u32, most_bits: u32, visit: &mut Visitor) -> ControlFlow<()> {
    let mut open = 0u16;
    for (index, mask) in masks.iter().enumerate() {
        open |= u16::from((2..=most_bits).contains(&mask.count_ones())) << index;
    }
    if open.count_ones() < size {
        return ControlFlow::Continue(());
    }
    Search { masks, most_bits, visit }.extend(open, size, 0, 0)
}

struct Search<'a, 'b> {
    masks: &'a [u16],
    most_bits: u32,
    visit: &'a mut Visitor<'b>,
}

impl Search<'_, '_> {
    /// Chooses `wanted` more masks from `open`, each of which would fit beside those already chosen.
    fn extend(&mut self, mut open: u16, wanted: u32, chosen: u16, union: u16) -> ControlFlow<()> {
        while open.count_ones() >= wanted {
            let index = open.trailing_zeros();
            open &= open - 1;
            let (chosen, union) = (chosen | 1 << index, union | self.masks[index as usize]);
            if wanted == 1 {
                (self.visit)(chosen, union)?;
                continue;
            }
            // Sifting without a branch for each mask is faster than turning them down one by one.
            let fits = |other: usize| (union | self.masks[other]).count_ones() <= self.most_bits;
            let fitting = bits(open).fold(0u16, |fitting, other| fitting | u16::from(fits(other)) << other);
            if fitting.count_ones() >= wanted - 1 {
                self.extend(fitting, wanted - 1, chosen, union)?;
            }
        }
        ControlFlow::Continue(())
    }
}

/// The most cells in an almost locked set. Up to 9×9 that is no limit; beyond, a unit would have too many subsets to
/// try, and nobody could see the larger ones.
pub(crate) fn largest_set<L: Layout>(layout: &L) -> usize {
    if layout.size() <= 9 { layout.size() - 1 } else { 5 }
}

/// The notes of each cell of `unit`, as bits.
#[inline]
pub(crate) fn notes_in<L: Layout>(board: &BoardOf<L>, unit: UnitOf<L>) -> L::PerDigit<u16> {
    let mut notes = L::PerDigit::filled(0);
    for (notes, &cell) in notes.items_mut().iter_mut().zip(board.layout().members(unit)) {
        *notes = board.candidates(cell).bits();
    }
    notes
}

/// The cells of `unit` at the set bits of `slots`.
pub(crate) fn members<L: Layout>(layout: &L, unit: UnitOf<L>, slots: u16) -> L::Cells {
    bits(slots).map(|slot| layout.members(unit)[slot]).collect()
}

/// Swaps the roles of index and bit.
#[inline]
pub(crate) fn transpose<T: Table<u16>>(masks: &T) -> T {
    let mut turned = T::filled(0);
    for (index, &mask) in masks.items().iter().enumerate() {
        bits(mask).for_each(|bit| turned[bit] |= 1 << index);
    }
    turned
}
