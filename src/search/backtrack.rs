//! The depth-first search.

use super::candidates::{Candidates, Place};
use super::fields::{or_else, without_lowest};
use super::propagate::Outcome;
use super::wary::Failures;

/// Dead ends in a row after which the search turns wary. The hardest proper puzzles seldom get this far.
const PATIENCE: u32 = 2000;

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
            let word = parent[place];
            let options = or_else(word & self.guide[place], word);
            let digit = options & !without_lowest(options) & place.field();
            parent[place] = word & !place.field() | digit;
            self.descend(&parent, place);
            parent[place] = word & !digit;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;
    use crate::deal::random_solution;
    use crate::grid::{Cell, Digit};

    /// Few grids make the search wary by themselves, so here it starts that way.
    #[test]
    fn a_wary_search_counts_the_same() {
        let mut random = Random::from_seed("wary");
        let mut solvable = 0;
        for _ in 0..1500 {
            let mut grid = random_solution(&mut random);
            for cell in Cell::all().filter(|_| random.below(4) != 0) {
                grid.clear(cell);
            }
            grid.set(Cell::from_index(random.below(81) as usize), Digit::from_index(random.below(9) as usize));
            let start = Candidates::new(&grid);
            let mut wary = Search { dead_ends: PATIENCE, failures: Some(Failures::NONE), ..Search::new(50, &start) };
            assert_eq!(wary.run(&start), Search::new(50, &start).run(&start), "{grid}");
            solvable += u32::from(wary.count > 0);
        }
        assert!((300..1200).contains(&solvable), "{solvable}");
    }
}
