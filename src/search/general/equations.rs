//! What one equation leaves of its cells' digits. It goes further than [`Law::narrow`], by knowing which cells differ.

use std::ops::Range;

use super::geometry::Term;
use super::state::Notes;
use crate::bits::{between, bits, highest, lowest};
use crate::clues::Law;

/// The most groups of one equation that report the digits that they must hold.
const MOST_NEEDS: usize = 8;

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
            let own = notes.get(term.slot);
            let is_single = own & own.wrapping_sub(1) == 0;
            fixed |= if is_single { own } else { 0 };
            (self.terms[len % 256], self.digits[len % 256]) = (term, own);
            len += usize::from(!is_single);
        }
        self.len = len;
        fixed
    }

    /// Those of the first 32 `places` that pass a test. It is made for all before any is given, so it needs no branch.
    #[inline(always)]
    pub fn those<T: Fn(&Self, usize) -> bool>(
        &self,
        places: Range<usize>,
        test: T,
    ) -> impl Iterator<Item = usize> + use<T> {
        let (first, mut passed) = (places.start, 0);
        for at in 0..places.len().min(32) {
            passed |= u32::from(test(self, (first + at) % 256)) << at;
        }
        bits(passed).map(move |at| (first + at) % 256)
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
            (self.terms[at], self.digits[at], self.kept[at]) = (term, notes.get(term.slot), notes.get(term.slot));
        }
        law.narrow(&mut self.kept[..self.len])
    }

    /// Tells whether the total is within reach.
    pub fn narrow_equation(&mut self, terms: &[Term], mut total: i32, notes: &Notes) -> bool {
        let mut len = 0;
        for &term in terms {
            let own = notes.get(term.slot);
            let is_single = own & own.wrapping_sub(1) == 0;
            total -= i32::from(is_single) * i32::from(term.weight) * lowest(own);
            (self.terms[len % 256], self.digits[len % 256]) = (term, own);
            len += usize::from(!is_single);
        }
        self.len = len;
        match len {
            0 => total == 0,
            2 | 3 if self.terms[len - 2].weight.abs() == 1 => self.narrow_exactly(total),
            _ => self.narrow_by_bounds(total),
        }
    }

    /// For two cells of weight 1 or -1, and perhaps one before them whose digits are tried in turn.
    fn narrow_exactly(&mut self, total: i32) -> bool {
        let at = self.len - 2;
        let (first, one, other) = (self.terms[0], self.terms[at], self.terms[at + 1]);
        let solve = |total: i32, mut ones: u16, others: u16| {
            // Each digit of one cell goes with exactly one of the other.
            let partners = |own: u16, term: Term| {
                let target = i32::from(term.weight) * total;
                let (own, shift) =
                    if one.weight == other.weight { (own.reverse_bits(), 32 - target) } else { (own, 15 - target) };
                if (0..32).contains(&shift) { (u32::from(own) << 15 >> shift) as u16 } else { 0 }
            };
            if one.group == other.group && total % 2 == 0 {
                let half = i32::from(one.weight) * total / 2;
                ones &= !between(half, half);
            }
            (ones & partners(others, one), others & partners(ones, other))
        };
        if at == 0 {
            (self.kept[0], self.kept[1]) = solve(total, self.digits[0], self.digits[1]);
            return true;
        }
        let (mut kept, mut untried) = ([0; 3], self.digits[0]);
        while untried != 0 {
            let digit = untried & untried.wrapping_neg();
            untried ^= digit;
            let left = |term: Term, own: u16| if term.group == first.group { own & !digit } else { own };
            let rest = total - i32::from(first.weight) * lowest(digit);
            let (ones, others) = solve(rest, left(one, self.digits[1]), left(other, self.digits[2]));
            kept = [kept[0] | if ones != 0 { digit } else { 0 }, kept[1] | ones, kept[2] | others];
        }
        self.kept[..3].copy_from_slice(&kept);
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
