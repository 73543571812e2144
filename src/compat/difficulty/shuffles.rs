//! The shuffles of the 81 cells that the simulation draws.
//!
//! Draw `n` is the fractional part of `sin(81 + n) × 10000`. A shuffle takes 80 draws: for `i` from 80 down to 1 it
//! swaps places `i` and `floor(draw × (i + 1))`.

use std::cell::RefCell;

use super::sine::sin_cos;
use crate::grid::{Cell, CellSet};

pub(super) const DRAWS_PER_STEP: u32 = 80;

/// A puzzle that singles solve starts every shuffle at a multiple of 80, and needs at most this many.
const ALIGNED_SHUFFLES: usize = 30 * (65 + 20);

pub(super) struct Shuffles {
    /// Each aligned shuffle, which is the same for every puzzle, as its cells' bands and bits. All zero until first
    /// needed.
    aligned: Vec<[[u8; 2]; 81]>,
}

thread_local! {
    static SHUFFLES: RefCell<Option<Box<Shuffles>>> = const { RefCell::new(None) };
}

impl Shuffles {
    pub fn with<T>(user: impl FnOnce(&mut Self) -> T) -> T {
        SHUFFLES.with_borrow_mut(|shuffles| user(shuffles.get_or_insert_with(|| Box::new(Self::new()))))
    }

    fn new() -> Self {
        Self { aligned: vec![[[0; 2]; 81]; ALIGNED_SHUFFLES] }
    }

    /// Which of `cells` comes first in the shuffle that starts at `draws`, which then moves past it.
    #[inline(never)]
    pub fn step(&mut self, draws: &mut u32, cells: CellSet) -> Option<Cell> {
        let start = *draws;
        *draws += DRAWS_PER_STEP;
        let index = (start / DRAWS_PER_STEP) as usize;
        if !start.is_multiple_of(DRAWS_PER_STEP) || index >= self.aligned.len() {
            return if cells.len() <= 1 { cells.first() } else { last_to_settle(start, cells) };
        }
        if self.aligned[index][0] == self.aligned[index][1] {
            let order = &mut self.aligned[index];
            order.iter_mut().zip(0..).for_each(|(place, cell)| *place = [cell / 27, cell % 27]);
            swaps(start).for_each(|(place, other)| order.swap(place, other));
        }
        let first = self.aligned[index].iter().find(|&&[band, bit]| cells.band(band.into()) >> bit & 1 == 1)?;
        Some(Cell::from_index((27 * first[0] + first[1]).into()))
    }
}

/// The pairs of places that the shuffle from `start` swaps. The first of each pair is then settled.
#[inline]
fn swaps(start: u32) -> impl Iterator<Item = (usize, usize)> {
    const SIN_1: f64 = 0.841_470_984_807_896_5;
    const COS_1: f64 = 0.540_302_305_868_139_8;
    /// Twice that, less 1. It is 50 times as exact as `2.0 * COS_1`, with which the test below fails.
    const EXCESS: f64 = 0.080_604_611_736_279_43;
    let (sin, cos) = sin_cos(81 + start);
    // Each sine is the last one times twice the cosine of 1, less the one before.
    let (mut last, mut next, mut choices) = ((sin * COS_1 - cos * SIN_1) * 1e4, sin * 1e4, 82.0);
    (0..80).map(move |turn| {
        (last, next, choices) = (next, EXCESS * next + (next - last), choices - 1.0);
        (80 - turn, (((last - last.floor()) * choices) as i32 & 127) as usize)
    })
}

/// Places settle from the back, so the shuffle can stop when only one of `cells` has yet to settle.
fn last_to_settle(start: u32, cells: CellSet) -> Option<Cell> {
    // The high bits of `unsettled` count the cells, and the low bits add up their indices.
    const ONE: u32 = 1 << 12;
    let mut weights = [0_u16; 128];
    let mut unsettled = 0;
    for cell in cells {
        weights[cell.index()] = ONE as u16 | cell.index() as u16;
        unsettled += ONE | cell.index() as u32;
    }
    for (place, other) in swaps(start) {
        unsettled -= u32::from(weights[other]);
        if unsettled < 2 * ONE {
            return Some(Cell::from_index((unsettled - ONE) as usize));
        }
        weights[other] = weights[place];
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every draw is met in every role, well past the most that any known puzzle uses (1.13 million).
    #[test]
    fn the_recurrence_swaps_as_the_sine_does() {
        let draws: Vec<f64> = (0..2_000_080).map(|n| (f64::from(81 + n).sin() * 1e4).rem_euclid(1.0)).collect();
        for (start, draws) in draws.windows(80).enumerate() {
            for ((place, other), draw) in swaps(start as u32).zip(draws) {
                assert_eq!(other, (draw * (place + 1) as f64) as usize, "the shuffle from {start}");
            }
        }
    }
}
