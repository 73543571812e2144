//! The depth-first search.

use super::candidates::{Candidates, Place, where_empty, without_lowest};
use super::propagate::Outcome;
use super::stubborn::Failures;

/// Dead ends in a row after which the search turns wary. The hardest proper puzzles seldom get this far.
const PATIENCE: u32 = 1000;

/// A search under way.
pub struct Search<'a> {
    limit: u32,
    /// The digits to guess first, where they are still candidates.
    guide: &'a Candidates,
    pub count: u32,
    pub first: Option<Candidates>,
    /// Since the last solution.
    dead_ends: u32,
    /// Only while the search is wary.
    failures: Option<Failures>,
}

impl<'a> Search<'a> {
    /// A search for up to `limit` solutions.
    #[inline]
    pub fn new(limit: u32, guide: &'a Candidates) -> Self {
        Self { limit, guide, count: 0, first: None, dead_ends: 0, failures: None }
    }

    /// Counts the ways to finish `start`.
    #[inline]
    pub fn run(&mut self, start: &Candidates) -> u32 {
        self.descend(start, Place::FIRST);
        self.count
    }

    /// Searches `start`, which a guess at `place` led to. Each level fills a cell, so the depth stays under 81.
    ///
    /// No state is copied: a level reads its parent's into registers, and writes its own only when it must guess.
    fn descend(&mut self, start: &Candidates, mut place: Place) {
        let mut state = *start;
        while self.count < self.limit {
            match state.propagate() {
                Outcome::Contradiction => return self.note_dead_end(place),
                Outcome::Solved => return self.note_solution(state),
                Outcome::Open => {}
            }
            let mut parent = state;
            place = match &self.failures {
                None => state.best_pair().unwrap_or_else(|| Failures::NONE.most_troubled_cell(&parent)),
                Some(failures) if parent.units_can_be_filled() => failures.most_troubled_cell(&parent),
                Some(_) => return self.note_dead_end(place),
            };
            let slot = parent.0[place.slot];
            let guided = slot & self.guide.0[place.slot];
            let options = guided | slot & where_empty(guided);
            let digit = options.without(without_lowest(options)) & place.field();
            parent.0[place.slot] = slot.without(place.field()) | digit;
            self.descend(&parent, place);
            parent.0[place.slot] = slot.without(digit);
            state = parent;
        }
    }

    #[inline(always)]
    fn note_solution(&mut self, solution: Candidates) {
        if self.count == 0 {
            self.first = Some(solution);
        }
        self.count += 1;
        (self.dead_ends, self.failures) = (0, None);
    }

    #[inline(always)]
    fn note_dead_end(&mut self, place: Place) {
        if self.dead_ends < PATIENCE {
            self.dead_ends += 1;
        } else {
            self.failures.get_or_insert(Failures::NONE).blame(place);
        }
    }
}
