//! What one equation leaves of its cells' digits. It goes further than [`Law::narrow`], by knowing which cells differ.

use std::ops::Range;

use super::notes::Notes;
use crate::bits::{between, highest, lowest};
use crate::clues::Law;

/// The most groups of one equation that report the digits that they must hold.
const MOST_NEEDS: usize = 8;

/// A cell of a sum.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub struct Term {
    pub cell: u8,
    /// In an equation, terms of the same group see each other and have the same weight.
    pub group: u8,
    pub weight: i16,
    pub sum: u16,
}

impl Term {
    pub fn new(cell: u8, weight: i32) -> Self {
        Self { cell, weight: weight as i16, ..Self::default() }
    }
}

/// Sorts terms into groups whose cells see each other and have one weight, and tells how many there are. Each group
/// is as large as it can easily be made, and terms with a weight beyond 1 come first.
pub fn group_terms(terms: &mut [Term], are_peers: &dyn Fn(u8, u8) -> bool) -> usize {
    let joins = |one: &Term, other: &Term| one.weight == other.weight && are_peers(one.cell, other.cell);
    let (mut start, mut count) = (0, 0);
    while start < terms.len() {
        // The terms from `end` to `fitting` join all those of the group so far.
        let (mut end, mut fitting) = (start, terms.len());
        while end < fitting {
            let rivals = &terms[end..fitting];
            let merit = |term: &Term| (term.weight.abs(), rivals.iter().filter(|other| joins(term, other)).count());
            let best = (0..rivals.len()).rev().max_by_key(|&at| merit(&rivals[at])).unwrap_or(0);
            terms.swap(end, end + best);
            terms[end].group = count as u8;
            end += 1;
            for at in end..std::mem::replace(&mut fitting, end) {
                if joins(&terms[end - 1], &terms[at]) {
                    terms.swap(at, fitting);
                    fitting += 1;
                }
            }
        }
        (start, count) = (end, count + 1);
    }
    count
}

/// What different digits in a group's open cells can add up to.
#[derive(Clone, Copy, Default)]
struct Reach {
    end: usize,
    available: u16,
    /// The digits that make the least and the most.
    lows: u16,
    highs: u16,
    /// How much the least and the most differ from those of digits that may repeat.
    raised: i32,
    lowered: i32,
}

/// The cells of one law that have several digits left, and what a look at the law leaves them.
pub struct Scratch {
    pub len: usize,
    pub terms: [Term; 256],
    pub digits: [u16; 256],
    pub kept: [u16; 256],
    /// Digits that must stand in one of some places.
    pub needed: [(u16, Range<usize>); MOST_NEEDS],
    pub needs: usize,
    reaches: Vec<Reach>,
}

impl Default for Scratch {
    fn default() -> Self {
        let (terms, needed) = ([Term::default(); 256], Default::default());
        Self { len: 0, terms, digits: [0; 256], kept: [0; 256], needed, needs: 0, reaches: Vec::new() }
    }
}

impl Scratch {
    /// Takes in the open cells, and gives the digits of the others.
    #[inline(always)]
    pub fn gather(&mut self, terms: &[Term], notes: &Notes) -> u16 {
        let (mut len, mut fixed) = (0, 0);
        for &term in terms {
            let own = notes.get(term.cell);
            let is_single = own & own.wrapping_sub(1) == 0;
            fixed |= if is_single { own } else { 0 };
            (self.terms[len % 256], self.digits[len % 256]) = (term, own);
            len += usize::from(!is_single);
        }
        self.len = len;
        fixed
    }

    #[inline(always)]
    pub fn need(&mut self, digits: u16, places: Range<usize>) {
        if digits != 0 && self.needs < MOST_NEEDS {
            self.needed[self.needs] = (digits, places);
            self.needs += 1;
        }
    }

    pub fn narrow_plainly(&mut self, terms: &[Term], law: &Law, notes: &Notes) -> bool {
        self.len = terms.len();
        for (at, &term) in terms.iter().enumerate() {
            (self.terms[at], self.digits[at], self.kept[at]) = (term, notes.get(term.cell), notes.get(term.cell));
        }
        law.narrow(&mut self.kept[..self.len])
    }

    /// Tells whether the total is within reach.
    pub fn narrow_equation(&mut self, terms: &[Term], mut total: i32, notes: &Notes) -> bool {
        let mut len = 0;
        for &term in terms {
            let own = notes.get(term.cell);
            let is_single = own & own.wrapping_sub(1) == 0;
            total -= i32::from(is_single) * i32::from(term.weight) * lowest(own);
            (self.terms[len % 256], self.digits[len % 256]) = (term, own);
            len += usize::from(!is_single);
        }
        self.len = len;
        match len {
            0 => total == 0,
            1 if self.terms[0].weight.abs() == 1 => {
                let digit = i32::from(self.terms[0].weight) * total;
                self.kept[0] = self.digits[0] & between(digit, digit);
                true
            }
            2 | 3 if self.terms[len - 2].weight.abs() == 1 => self.narrow_exactly(total),
            _ => self.narrow_by_bounds(total),
        }
    }

    /// For two cells of weight 1 or -1, and perhaps one before them whose digits are tried in turn.
    fn narrow_exactly(&mut self, total: i32) -> bool {
        let at = self.len - 2;
        let (first, one, other) = (self.terms[0], self.terms[at % 2], self.terms[at % 2 + 1]);
        // Each digit of `one` goes with exactly one of `other`, so a shift turns the one's notes into the other's. If they
        // are added, the notes of `one` have to be mirrored first.
        let are_added = one.weight == other.weight;
        let mirror = |digits: u16| if are_added { digits.reverse_bits() } else { digits };
        let (ones, others) = (mirror(self.digits[at % 2]), self.digits[at % 2 + 1]);
        let (mut kept, mut untried) = ([0; 3], if at == 0 { 1 } else { u32::from(self.digits[0]) });
        // Without a cell before them, nothing is taken from the total or from their notes.
        let weight = at as i32 * i32::from(first.weight);
        let takes = |term: Term| u32::from(at == 1 && term.group == first.group);
        let (takes_one, takes_other) = (takes(one), takes(other));
        while untried != 0 {
            let digit = untried.trailing_zeros();
            untried &= untried - 1;
            let rest = i32::from(other.weight) * (total - weight * (digit as i32 + 1));
            let shift = if are_added { rest - 17 } else { rest };
            if shift.unsigned_abs() < 16 {
                let ones = u32::from(ones) & !(takes_one << if are_added { 15 - digit } else { digit });
                let twin = u32::from((one.group == other.group) & (rest & 1 == 0)) << ((rest / 2) & 31) >> 1;
                let others = ones << 16 >> (16 - shift) & u32::from(others) & !(takes_other << digit | twin);
                kept = [
                    kept[0] | u32::from(others != 0) << digit,
                    kept[1] | others << 16 >> (16 + shift),
                    kept[2] | others,
                ];
            }
        }
        self.kept[0] = kept[0] as u16;
        (self.kept[at % 2], self.kept[at % 2 + 1]) = (mirror(kept[1] as u16), kept[2] as u16);
        true
    }

    fn narrow_by_bounds(&mut self, total: i32) -> bool {
        let (mut up, mut down, mut start) = (total, -total, 0);
        let mut available = 0;
        self.reaches.clear();
        while start < self.len {
            let Term { group, weight, .. } = self.terms[start % 256];
            let mut reach = Reach { end: start, ..Reach::default() };
            while reach.end < self.len && self.terms[reach.end % 256].group == group {
                reach.available |= self.digits[reach.end % 256];
                reach.end += 1;
            }
            let (mut least, mut most) = (0, 0);
            for &own in &self.digits[start..reach.end] {
                // A cell whose lowest digit is taken has the next that is free, and likewise from the top.
                let above = reach.available & !reach.lows & (own | own.wrapping_neg());
                let below = reach.available & !reach.highs & u16::MAX >> own.leading_zeros();
                if above == 0 || below == 0 {
                    return false;
                }
                let (low, high) = (lowest(above), highest(below));
                (reach.lows, reach.highs) = (reach.lows | 1 << (low - 1), reach.highs | 1 << (high - 1));
                (reach.raised, reach.lowered) = (reach.raised + low - lowest(own), reach.lowered + highest(own) - high);
                (least, most) = (least + low, most + high);
            }
            up -= i32::from(weight) * if weight > 0 { least } else { most };
            down += i32::from(weight) * if weight > 0 { most } else { least };
            available |= reach.available;
            self.reaches.push(reach);
            start = reach.end;
        }
        if up < 0 || down < 0 {
            return false;
        }
        // With this much slack no digit can go.
        if up.min(down) >= i32::from(self.terms[0].weight.abs()) * (highest(available) - lowest(available)) {
            self.len = 0;
            return true;
        }
        start = 0;
        for group in 0..self.reaches.len() {
            let Reach { end, available, lows, highs, raised, lowered } = self.reaches[group];
            let (rise, fall) = match i32::from(self.terms[start % 256].weight) {
                1 => (up, down),
                -1 => (down, up),
                weight @ 2.. => (up / weight, down / weight),
                weight => (down / -weight, up / -weight),
            };
            let allowed = between(lowest(highs) - fall, highest(lows) + rise);
            for (kept, &own) in self.kept[start..end].iter_mut().zip(&self.digits[start..end]) {
                *kept = own & allowed & between(highest(own) - fall - lowered, lowest(own) + rise + raised);
            }
            if end - start > 1 {
                // To do without one of the lowest digits, the group would have to take the lowest that is free.
                let low_ones = lows & between(1, lowest(available & !lows) - rise - 1);
                self.need(low_ones | highs & between(highest(available & !highs) + fall + 1, 16), start..end);
            }
            start = end;
        }
        true
    }
}
