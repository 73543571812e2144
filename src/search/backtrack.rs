//! The depth-first search.

use super::candidates::{Candidates, ONES};
use super::propagate::Outcome;

/// A search under way.
pub struct Search {
    limit: u32,
    pub count: u32,
    pub first: Option<Candidates>,
}

impl Search {
    /// Counts up to `limit` ways to finish `start`.
    #[inline]
    pub fn run(mut start: Candidates, limit: u32) -> Self {
        let mut search = Self { limit, count: 0, first: None };
        search.descend(&mut start);
        search
    }

    /// Each level fills a cell, so the depth stays under 81.
    fn descend(&mut self, state: &mut Candidates) {
        while self.count < self.limit {
            match state.propagate() {
                Outcome::Contradiction => return,
                Outcome::Solved => {
                    self.count += 1;
                    self.first.get_or_insert(*state);
                    return;
                }
                Outcome::Open => {
                    let place = state.best_cell();
                    let slot = state.0[place.slot];
                    let higher = slot & (slot - ONES);
                    let mut guess = *state;
                    guess.0[place.slot] = slot.without(higher & place.field);
                    state.0[place.slot] = slot.without(place.field) | higher;
                    self.descend(&mut guess);
                }
            }
        }
    }
}
