//! The depth-first search.

use super::candidates::{Candidates, Place, without_lowest};
use super::propagate::Outcome;
use super::stubborn::Failures;

/// Dead ends in a row after which the search changes how it guesses. The hardest proper puzzles seldom get this far.
const PATIENCE: u32 = 1000;

/// A search under way.
pub struct Search {
    limit: u32,
    pub count: u32,
    pub first: Option<Candidates>,
    /// Since the last solution.
    dead_ends: u32,
    failures: Failures,
}

impl Search {
    /// Counts up to `limit` ways to finish `start`.
    #[inline]
    pub fn run(mut start: Candidates, limit: u32) -> Self {
        let mut search = Self { limit, count: 0, first: None, dead_ends: 0, failures: Failures::NONE };
        search.descend(&mut start, Place::FIRST);
        search
    }

    /// Searches `state`, which a guess at `place` led to. Each level fills a cell, so the depth stays under 81.
    fn descend(&mut self, state: &mut Candidates, mut place: Place) {
        while self.count < self.limit {
            match state.propagate() {
                Outcome::Contradiction => return self.note_dead_end(place),
                Outcome::Solved => return self.note_solution(state),
                Outcome::Open => {}
            }
            let pair = if self.dead_ends < PATIENCE {
                state.best_pair()
            } else if state.units_can_be_filled() {
                None
            } else {
                return self.note_dead_end(place);
            };
            place = pair.unwrap_or_else(|| self.failures.most_troubled_cell(state));
            let slot = state.0[place.slot];
            let higher = without_lowest(slot);
            let mut guess = *state;
            guess.0[place.slot] = slot.without(higher & place.field());
            state.0[place.slot] = slot.without(place.field()) | higher;
            self.descend(&mut guess, place);
        }
    }

    fn note_solution(&mut self, solution: &Candidates) {
        self.count += 1;
        self.dead_ends = 0;
        self.first.get_or_insert(*solution);
    }

    #[inline(always)]
    fn note_dead_end(&mut self, place: Place) {
        self.dead_ends = self.dead_ends.saturating_add(1);
        if self.dead_ends >= PATIENCE {
            self.failures.blame(place);
        }
    }
}
