//! The search that sets, fish and some rectangles share: a few of nine masks that have few bits between them.
//!
//! The masks are the notes of a unit's cells, the places of a unit's digits, or the places of a digit on each line.

use std::ops::ControlFlow;

use crate::grid::{Board, CellSet, Unit};

/// Gets the chosen masks' indices, as bits, and their union.
type Visitor<'a> = dyn FnMut(u16, u16) -> ControlFlow<()> + 'a;

/// Visits each choice of `size` masks with at most `most_bits` between them. Masks of under two bits take no part,
/// since they are singles or settled.
#[inline]
pub(crate) fn each_tight_subset(masks: &[u16; 9], size: u32, most_bits: u32, visit: &mut Visitor) -> ControlFlow<()> {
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
    masks: &'a [u16; 9],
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

/// The notes of each cell of `unit`, as bits.
#[inline]
pub(crate) fn notes_in(board: &Board, unit: Unit) -> [u16; 9] {
    let cells = unit.members();
    std::array::from_fn(|slot| board.candidates(cells[slot]).bits())
}

/// The cells of `unit` at the set bits of `slots`.
pub(crate) fn members(unit: Unit, slots: u16) -> CellSet {
    bits(slots).map(|slot| unit.members()[slot]).collect()
}

/// The indices of the set bits, lowest first.
#[inline]
pub(crate) fn bits(mut mask: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        index
    })
}

/// Swaps the roles of index and bit.
pub(crate) fn transpose(masks: &[u16; 9]) -> [u16; 9] {
    // A multiplication lays copies of four bits 7 apart, which puts each bit at the foot of its own byte.
    let spread = |nibble: u16| (u32::from(nibble & 15) * 0x0020_4081) & 0x0101_0101;
    let (mut low, mut high, mut ninth) = (0, 0, 0);
    for (index, &mask) in masks[..8].iter().enumerate() {
        low |= spread(mask) << index;
        high |= spread(mask >> 4) << index;
        ninth |= u32::from(mask >> 8) << index;
    }
    let words = [low, high, ninth];
    std::array::from_fn(|bit| (words[bit / 4] >> (bit % 4 * 8)) as u16 & 255 | (masks[8] >> bit & 1) << 8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn transposes_every_bit() {
        let mut random = crate::Random::from_seed("transpose");
        for _ in 0..200 {
            let masks = std::array::from_fn(|_| random.below(512) as u16);
            let turned = transpose(&masks);
            assert!((0..81).all(|n| masks[n / 9] >> (n % 9) & 1 == turned[n % 9] >> (n / 9) & 1));
        }
    }
}
