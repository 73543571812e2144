//! What is possible by cell, which is how laws and guesses read it.

use super::cells::{Cells, unrolled};
use crate::grid::lanes::{Lanes, Stored};

/// Sixteen bits for each cell.
#[derive(Clone, Copy, Default)]
pub struct ByCell(pub [Stored; 32]);

/// Each cell's digits, a bit for each.
pub type Notes = ByCell;

impl ByCell {
    #[inline(always)]
    pub fn get(&self, cell: u8) -> u16 {
        self.0[usize::from(cell / 8)].get(usize::from(cell % 8))
    }

    #[inline(always)]
    pub fn set(&mut self, cell: u8, bits: u16) {
        self.0[usize::from(cell / 8)].set(usize::from(cell % 8), bits);
    }

    #[inline(always)]
    pub fn add(&mut self, cell: u8, amount: u16) {
        self.set(cell, self.get(cell).wrapping_add(amount));
    }

    /// Takes the notes of one vector of the sheet from each digit's `lines` there, or from `placed` for a cell that is in
    /// none. Gives a bit for each cell that changes. In each lane, this is a transposition of 16 by 16 bits.
    #[inline(always)]
    pub fn take<const V: usize>(&mut self, half: usize, mut lines: [Lanes; 16], placed: &Notes) -> [u32; 4] {
        swap_blocks::<8>(&mut lines, 0x00ff);
        swap_blocks::<4>(&mut lines, 0x0f0f);
        swap_blocks::<2>(&mut lines, 0x3333);
        swap_blocks::<1>(&mut lines, 0x5555);
        let (mut differences, mut changed) = ([[Lanes::splat(0); 4]; 4], [0; 4]);
        unrolled!(bit in 0..Cells::<V>::DIGITS.pow(2).div_ceil(8), {
            let at = 16 * half + bit;
            let line = lines[bit] | lines[bit].where_zero() & placed.0[at].load();
            differences[bit / 4][bit % 4] = line ^ self.0[at].load();
            self.0[at] = line.store();
        });
        unrolled!(word in 0..4, {
            let [a, b, c, d] = differences[word];
            changed[word] = !(a.zero_lanes_with(b) | c.zero_lanes_with(d) << 16);
        });
        changed
    }
}

#[inline(always)]
fn swap_blocks<const WIDTH: usize>(lines: &mut [Lanes; 16], mask: u16) {
    unrolled!(pair in 0..8, {
        let upper = pair / WIDTH * 2 * WIDTH + pair % WIDTH;
        let moved = lines[upper].shifted_down(WIDTH as u32, mask) ^ lines[upper + WIDTH] & Lanes::splat(mask);
        lines[upper] = lines[upper] ^ moved.shifted_up(WIDTH as u32);
        lines[upper + WIDTH] = lines[upper + WIDTH] ^ moved;
    });
}

/// The cells whose notes have changed, in order, each with the digits that the planes have yet to lose.
#[derive(Default)]
pub struct Changes {
    /// It has room for every change that notes can undergo, and one more.
    pub room: Vec<(u8, u16)>,
    pub len: usize,
}

impl Changes {
    pub fn new(size: usize) -> Self {
        Self { room: vec![(0, 0); size * size * (size + 1) + 1], len: 0 }
    }

    /// Adds a change if `is_real`, with no branch to mispredict.
    #[inline(always)]
    pub fn add_if(&mut self, is_real: bool, cell: u8, lost: u16) {
        self.room[self.len] = (cell, lost);
        self.len += usize::from(is_real);
    }

    #[inline(always)]
    pub fn since(&self, start: usize) -> &[(u8, u16)] {
        &self.room[start..self.len]
    }
}
