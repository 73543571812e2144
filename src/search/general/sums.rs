//! What follows from cages, and from the sums derived from them.

use std::ops::Range;

use super::combinations::{list_combinations, narrow_by_bounds, narrow_distinct};
use super::derive::{Equation, derive};
use super::geometry::Geometry;
use super::state::{DeadEnd, State, Trail, occupied};
use crate::clues::Law;
use crate::grid::Rules;
use crate::grid::bits::bits;
use crate::grid::lanes::Stored;

/// A bit for each sum.
type SumSet = [u32; 16];

const MOST_SUMS: usize = 512;

#[derive(Clone, Copy, Default)]
#[repr(align(4))]
struct Term {
    cell: u8,
    row: u8,
    column: u8,
    sign: i8,
}

/// The cells of a sum that have several digits left, and those digits.
#[derive(Default)]
struct Open {
    terms: [Term; 16],
    signs: [i8; 16],
    digits: [u16; 16],
    len: usize,
}

impl Open {
    /// The places that pass a test, which is made for all before any is given, so that it needs no branch.
    #[inline(always)]
    fn those<Test: Fn(usize) -> bool>(&self, test: Test) -> impl Iterator<Item = usize> + use<Test> {
        bits((0..self.len.min(16)).fold(0, |passed, at| passed | u32::from(test(at)) << at)).map(|at| at % 16)
    }
}

/// What a look at sums did.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Effect {
    Nothing,
    RemovedNotes,
    LeftSingle,
}

struct Sum {
    terms: [Term; 16],
    len: usize,
    total: i32,
    /// If its cells all see each other, where its sets of digits lie in `Sums::combinations`.
    combinations: Option<Range<usize>>,
}

#[derive(Default)]
pub struct Sums {
    sums: Vec<Sum>,
    combinations: Vec<Stored>,
    /// The sums that each cell is in.
    watchers: Vec<SumSet>,
    /// The sums whose cells have changed since they were last looked at.
    due: SumSet,
    /// How many of the sums the search looks at, or more than there are.
    in_use: usize,
    stated: usize,
    plain: Vec<(Law, Vec<Term>)>,
}

impl Sums {
    pub fn new<const V: usize>(rules: &Rules, geometry: &Geometry<V>) -> Self {
        let mut sums = Self::default();
        rules.each_law(&mut |_, cells, law| {
            sums.watchers.resize(rules.cell_count(), SumSet::default());
            if let Law::Combination { total } = law {
                sums.add(geometry, cells, cells.len(), *total);
            } else {
                let term = |&cell: &u8| {
                    let site = &geometry.sites[usize::from(cell)];
                    Term { cell, row: site.row, column: site.column, sign: 1 }
                };
                sums.plain.push((*law, cells.iter().map(term).collect()));
            }
        });
        sums.stated = sums.sums.len();
        sums
    }

    pub fn begin(&mut self) {
        self.wake(self.stated);
    }

    /// Brings in the derived sums for the rest of this search, unless it has them. Tells whether it did.
    pub fn deepen<const V: usize>(&mut self, rules: &Rules, geometry: &Geometry<V>, trail: &mut Trail) -> bool {
        if self.sums.is_empty() || self.in_use > self.stated {
            return false;
        }
        if self.sums.len() == self.stated {
            for Equation { cells, added, total } in
                derive(rules, &geometry.units).iter().take(MOST_SUMS - self.sums.len())
            {
                self.add(geometry, cells.as_slice(), *added, *total);
            }
        }
        trail.ticks += (geometry.size() * geometry.size() * rules.cages().len()) as u32;
        self.wake(MOST_SUMS);
        true
    }

    fn add<const V: usize>(&mut self, geometry: &Geometry<V>, cells: &[u8], added: usize, total: i32) {
        let index = self.sums.len();
        let mut terms = [Term::default(); 16];
        let mut distinct = added == cells.len() && added > 0;
        for (at, &cell) in cells.iter().enumerate() {
            let site = &geometry.sites[usize::from(cell)];
            terms[at] = Term { cell, row: site.row, column: site.column, sign: if at < added { 1 } else { -1 } };
            self.watchers[usize::from(cell)][index / 32] |= 1 << (index % 32);
            distinct = distinct && cells[..at].iter().all(|&other| geometry.are_peers(cell, other));
        }
        let combinations = distinct.then(|| {
            let start = self.combinations.len();
            list_combinations(geometry.size(), added, &Law::Combination { total }, &mut self.combinations);
            start..self.combinations.len()
        });
        self.sums.push(Sum { terms, len: cells.len(), total, combinations });
    }

    pub fn is_empty(&self) -> bool {
        self.watchers.is_empty()
    }

    pub fn cells_of(&self, sum: usize) -> impl Iterator<Item = usize> {
        self.sums[sum].terms[..self.sums[sum].len].iter().map(|term| term.cell.into())
    }

    /// Starts to use the first `count` sums, of which the cages come first.
    pub fn wake(&mut self, count: usize) {
        self.rest();
        self.in_use = count;
        (0..self.sums.len()).for_each(|sum| self.due[sum / 32] |= 1 << (sum % 32));
    }

    /// Makes no sum due, for a return to a state that was settled.
    pub fn rest(&mut self) {
        self.due = SumSet::default();
    }

    /// Looks at the sums whose cells have changed, in rounds, until a round leaves a single or changes nothing. Tells
    /// whether any note went.
    pub fn narrow<const V: usize>(
        &mut self,
        geometry: &Geometry<V>,
        state: &mut State<V>,
        trail: &mut Trail,
    ) -> Result<bool, DeadEnd> {
        let notes = state.current_notes(geometry, trail);
        trail.ticks += 10;
        for column in 0..geometry.size() {
            let changed = [0, 1].map(|half| notes.0[column][half].load() ^ state.notes.0[column][half].load());
            for row in bits(occupied(changed) & !(u32::MAX << geometry.size())) {
                self.touch(row * geometry.size() + column);
            }
        }
        state.notes = notes;

        let mut changed = false;
        for (law, terms) in &self.plain {
            let mut kept: Vec<_> = terms.iter().map(|term| notes.get(term.row, term.column)).collect();
            trail.ticks += 2 * kept.len() as u32;
            if !law.narrow(&mut kept) {
                return Err(DeadEnd::Cell(terms[0].cell.into()));
            }
            for (term, kept) in terms.iter().zip(kept) {
                for digit in bits(notes.get(term.row, term.column) ^ kept) {
                    state.forbid(geometry, term.cell.into(), digit);
                    changed = true;
                }
            }
        }
        loop {
            let mut effect = Effect::Nothing;
            for word in 0..self.in_use.min(self.sums.len()).div_ceil(32) {
                let mut ahead = u32::MAX >> (32 * word + 32).saturating_sub(self.in_use);
                while self.due[word] & ahead != 0 {
                    let bit = (self.due[word] & ahead).trailing_zeros();
                    ahead &= !1 << bit;
                    let own = self.look_at(32 * word + bit as usize, geometry, state, trail)?;
                    // After a single the sum stays due, since one look need not prove that its singles add up.
                    self.due[word] &= !(u32::from(own != Effect::LeftSingle) << bit);
                    effect = effect.max(own);
                }
            }
            changed |= effect != Effect::Nothing;
            if effect != Effect::RemovedNotes {
                return Ok(changed);
            }
        }
    }

    #[inline(always)]
    fn look_at<const V: usize>(
        &mut self,
        index: usize,
        geometry: &Geometry<V>,
        state: &mut State<V>,
        trail: &mut Trail,
    ) -> Result<Effect, DeadEnd> {
        let sum = &self.sums[index];
        let (mut open, mut fixed, mut total) = (Open::default(), 0, sum.total);
        for term in &sum.terms[..sum.len] {
            let own = state.notes.get(term.row, term.column);
            let is_single = own & own.wrapping_sub(1) == 0;
            fixed |= if is_single { own } else { 0 };
            total -= i32::from(is_single) * i32::from(term.sign) * (own.trailing_zeros() as i32 + 1);
            let at = open.len % 16;
            (open.terms[at], open.signs[at], open.digits[at]) = (*term, term.sign, own);
            open.len += usize::from(!is_single);
        }
        trail.ticks += 8;
        let (digits, mut kept) = (&open.digits[..open.len], [0; 16]);
        let needed = match &sum.combinations {
            _ if digits.is_empty() => (total == 0).then_some(0),
            Some(range) => {
                trail.ticks += (range.len() * digits.len() / 2) as u32;
                narrow_distinct(digits, fixed, &self.combinations[range.clone()], &mut kept)
            }
            None => narrow_by_bounds(digits, &open.signs[..open.len], total, &mut kept).then_some(0),
        };
        let needed = needed.ok_or(DeadEnd::Sum(index))?;

        let mut effect = Effect::Nothing;
        for at in open.those(|at| kept[at] != open.digits[at]) {
            let Term { cell, row, column, .. } = open.terms[at];
            if kept[at] == 0 {
                return Err(DeadEnd::Sum(index));
            }
            state.notes.set(row, column, kept[at]);
            bits(open.digits[at] ^ kept[at]).for_each(|digit| state.forbid(geometry, cell.into(), digit));
            self.touch(cell.into());
            effect = effect.max(if kept[at] & (kept[at] - 1) == 0 { Effect::LeftSingle } else { Effect::RemovedNotes });
        }
        for digit in bits(needed) {
            let mut seeing = state.open;
            for at in open.those(|at| kept[at] >> digit & 1 == 1) {
                seeing.keep(&geometry.sites[usize::from(open.terms[at].cell)].peers);
            }
            let places = &mut state.planes[digit % 16].places;
            effect = effect.max(if places.meets(&seeing) { Effect::RemovedNotes } else { Effect::Nothing });
            places.remove(&seeing);
        }
        Ok(effect)
    }

    #[inline(always)]
    fn touch(&mut self, cell: usize) {
        for (due, watching) in self.due.iter_mut().zip(&self.watchers[cell]) {
            *due |= watching;
        }
    }
}
