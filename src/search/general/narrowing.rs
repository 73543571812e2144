//! Looking at the laws that are due, and taking from the state what they rule out.

use super::cells::{Cells, Sheet};
use super::combinations::narrow_distinct;
use super::geometry::Geometry;
use super::laws::{Laws, Method};
use super::notes::Notes;
use super::state::{DeadEnd, State, Trail};
use crate::bits::bits;

impl Laws {
    /// Looks at the laws whose cells have changed, in rounds, until a round leaves a single or changes nothing. Tells
    /// whether any note went. `is_stale` says that the planes have changed since the last call.
    pub fn narrow<const V: usize>(
        &mut self,
        geometry: &Geometry<V>,
        state: &mut State<V>,
        trail: &mut Trail,
        is_stale: bool,
    ) -> Result<bool, DeadEnd> {
        self.changes.len = 0;
        if std::mem::take(&mut self.has_reached_out) || is_stale {
            let changed = state.update_notes(trail);
            trail.ticks += 10;
            for word in 0..Cells::<V>::DIGITS.pow(2).div_ceil(32) {
                for bit in bits(changed[word / 4][word % 4] & self.watched[word]) {
                    self.changes.add_if(true, (32 * word + bit) as u8, 0);
                }
            }
        }
        let from_planes = self.changes.len;
        let mut left_single = self.follow(0, &mut state.notes, trail)?;
        let count = self.in_use.min(self.sums.len());
        let mut last_round = usize::MAX;
        while !left_single && std::mem::replace(&mut last_round, self.changes.len) != self.changes.len {
            for word in 0..count.div_ceil(32) {
                let mut ahead = u32::MAX >> (32 * word + 32).saturating_sub(count);
                while self.due[word] & ahead != 0 {
                    let (bit, first) = ((self.due[word] & ahead).trailing_zeros(), self.changes.len);
                    ahead &= !1 << bit;
                    self.look_at(32 * word + bit as usize, geometry, state, trail)?;
                    let own = first < self.changes.len && self.follow(first, &mut state.notes, trail)?;
                    // After a single the sum stays due, since one look need not prove that its singles add up.
                    self.due[word] &= !(u32::from(!own) << bit);
                    left_single |= own;
                }
            }
        }
        for &(cell, lost) in self.changes.since(from_planes) {
            state.forbid(geometry, cell, lost);
        }
        Ok(state.shrunk != 0)
    }

    /// Follows the changes from `first` on through the pairs, and makes their sums due. Tells whether the sums should
    /// wait, because a law has left a cell one digit.
    fn follow(&mut self, first: usize, notes: &mut Notes, trail: &mut Trail) -> Result<bool, DeadEnd> {
        if !self.pairs.is_empty() {
            trail.ticks += self.pairs.follow(notes, &mut self.changes, first)?;
        }
        trail.ticks += (self.watchers.len() * (self.changes.len - first) / 8) as u32;
        let mut left_single = false;
        for (due, watching) in self.due.iter_mut().zip(&self.watchers) {
            for &(cell, lost) in self.changes.since(first) {
                let own = notes.get(cell);
                left_single |= (lost != 0) & (own & own.wrapping_sub(1) == 0);
                *due |= watching[usize::from(cell)];
            }
        }
        Ok(left_single)
    }

    #[inline(always)]
    fn look_at<const V: usize>(
        &mut self,
        index: usize,
        geometry: &Geometry<V>,
        state: &mut State<V>,
        trail: &mut Trail,
    ) -> Result<(), DeadEnd> {
        let (sum, open) = (&self.sums[index], &mut *self.scratch);
        let terms = &self.terms[sum.terms.clone()];
        trail.ticks += 8;
        open.needs = 0;
        let holds = match &sum.method {
            Method::Combinations(range) => {
                let fixed = open.gather(terms, &state.notes);
                trail.ticks += (range.len() * open.len / 2) as u32;
                let mut kept = [0; 16];
                let needed =
                    narrow_distinct(&open.digits[..open.len], fixed, &self.combinations[range.clone()], &mut kept);
                open.kept[..16].copy_from_slice(&kept);
                needed.map(|digits| open.need(digits, 0..open.len)).is_some()
            }
            Method::Equation(total) => {
                trail.ticks += terms.len() as u32;
                open.narrow_equation(terms, *total, &state.notes)
            }
            Method::Plain(law) => {
                // A sandwich's combinations double with each open cell, and from about eleven they are most of its time.
                open.gather(terms, &state.notes);
                trail.ticks += (8 * terms.len() as u32) << open.len.min(16).saturating_sub(11);
                open.narrow_plainly(terms, law, &state.notes)
            }
        };
        if !holds {
            return Err(DeadEnd::Sum(index as u16));
        }
        for at in 0..open.len.min(256) {
            let (cell, kept, digits) = (open.terms[at].cell, open.kept[at], open.digits[at]);
            if kept == 0 {
                return Err(DeadEnd::Sum(index as u16));
            }
            state.notes.set(cell, kept);
            self.changes.add_if(kept != digits, cell, digits ^ kept);
        }
        // A digit that must stand in one of some cells goes from the cells that see them all.
        for (digits, places) in &open.needed[..open.needs] {
            for digit in bits(*digits) {
                let holders = places.clone().map(|at| (open.kept[at % 256] >> digit & 1, open.terms[at % 256].cell));
                let plane = &mut state.planes[digit % 16].places;
                let mut doomed = state.open.sheet() & plane.sheet();
                for (holds, cell) in holders.clone() {
                    doomed = doomed & (geometry.site(cell).peers.sheet() | Sheet::splat(holds.wrapping_sub(1)));
                }
                if doomed.any() {
                    let mut seeing = state.open;
                    holders
                        .filter(|&(holds, _)| holds == 1)
                        .for_each(|(_, cell)| seeing.keep(&geometry.site(cell).peers));
                    plane.remove(&seeing);
                    (state.shrunk, self.has_reached_out) = (state.shrunk | 1 << digit, true);
                }
            }
        }
        Ok(())
    }
}
