//! Looking at the laws that are due, and taking from the state what they rule out.

use super::combinations::narrow_distinct;
use super::equations::Scratch;
use super::geometry::{Geometry, Term};
use super::laws::{Laws, Method};
use super::state::{DeadEnd, State, Trail};
use crate::bits::bits;

/// What a look at laws did.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Effect {
    Nothing,
    RemovedNotes,
    LeftSingle,
}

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
        if std::mem::take(&mut self.has_reached_out) || is_stale {
            let mut changed = [0; 8];
            state.update_notes(geometry, trail, &mut changed);
            trail.ticks += 10;
            for (word, &slots) in changed.iter().enumerate() {
                self.changed[word] |= slots;
                for (due, watching) in self.due.iter_mut().zip(&self.watchers) {
                    bits(slots).for_each(|bit| *due |= watching[(32 * word + bit) % 256]);
                }
            }
        }

        let mut changed = false;
        loop {
            let mut effect =
                if self.pairs.is_empty() { Effect::Nothing } else { self.look_at_pairs(geometry, state, trail)? };
            let count = if effect == Effect::LeftSingle { 0 } else { self.in_use.min(self.sums.len()) };
            for word in 0..count.div_ceil(32) {
                let mut ahead = u32::MAX >> (32 * word + 32).saturating_sub(count);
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
            if effect != Effect::RemovedNotes || self.sums.is_empty() {
                return Ok(changed);
            }
        }
    }

    /// Follows the pairs of the cells that have changed, until each note has a partner in each of its pairs.
    fn look_at_pairs<const V: usize>(
        &mut self,
        geometry: &Geometry<V>,
        state: &mut State<V>,
        trail: &mut Trail,
    ) -> Result<Effect, DeadEnd> {
        let mut effect = Effect::Nothing;
        while let Some(word) = self.changed.iter().position(|&slots| slots != 0) {
            for slot in bits(std::mem::take(&mut self.changed[word])).map(|bit| 32 * word + bit) {
                let own = state.notes.get(slot as u8);
                let mut next = self.pairs.first_link(slot, own);
                while let Some(link) = next {
                    let theirs = state.notes.get(link.to.slot);
                    let kept = theirs & self.pairs.partners(link, own);
                    next = self.pairs.link(link.next);
                    trail.ticks += 1;
                    if kept == 0 {
                        return Err(DeadEnd::Pair(slot % 16 * geometry.size() + slot / 16, link.to.cell.into()));
                    } else if kept != theirs {
                        effect = effect.max(self.keep(geometry, state, link.to, kept));
                    }
                }
            }
        }
        Ok(effect)
    }

    #[inline(always)]
    fn look_at<const V: usize>(
        &mut self,
        index: usize,
        geometry: &Geometry<V>,
        state: &mut State<V>,
        trail: &mut Trail,
    ) -> Result<Effect, DeadEnd> {
        let (sum, open) = (&self.sums[index], &mut self.scratch);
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
            return Err(DeadEnd::Sum(index));
        }

        let mut effect = Effect::Nothing;
        for first in (0..self.scratch.len.div_ceil(32)).map(|chunk| 32 * chunk) {
            for at in self.scratch.those(first..self.scratch.len, |open, at| open.kept[at] != open.digits[at]) {
                let Scratch { terms, kept, .. } = &*self.scratch;
                if kept[at] == 0 {
                    return Err(DeadEnd::Sum(index));
                }
                effect = effect.max(self.keep(geometry, state, terms[at], kept[at]));
            }
        }
        let open = &self.scratch;
        for (digits, places) in &open.needed[..open.needs] {
            for digit in bits(*digits) {
                let mut seeing = state.open;
                for at in open.those(places.clone(), |open, at| open.kept[at] >> digit & 1 == 1) {
                    seeing.keep(&geometry.sites[usize::from(open.terms[at].cell)].peers);
                }
                let places = &mut state.planes[digit % 16].places;
                let reaches_out = places.meets(&seeing);
                self.has_reached_out |= reaches_out;
                effect = effect.max(if reaches_out { Effect::RemovedNotes } else { Effect::Nothing });
                places.remove(&seeing);
            }
        }
        Ok(effect)
    }

    /// Leaves a cell only the digits `kept`.
    #[inline(always)]
    fn keep<const V: usize>(&mut self, geometry: &Geometry<V>, state: &mut State<V>, term: Term, kept: u16) -> Effect {
        bits(state.notes.get(term.slot) ^ kept).for_each(|digit| state.forbid(geometry, term.cell.into(), digit));
        state.notes.set(term.slot, kept);
        self.changed[usize::from(term.slot / 32)] |= 1 << (term.slot % 32);
        for (due, watching) in self.due.iter_mut().zip(&self.watchers) {
            *due |= watching[usize::from(term.slot)];
        }
        if kept & (kept - 1) == 0 { Effect::LeftSingle } else { Effect::RemovedNotes }
    }
}
