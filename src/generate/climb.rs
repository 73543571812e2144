//! Climbing towards an order: a change to a draft stays unless it takes the draft further away, and a draft that
//! stops improving makes way for a new one.

use std::cmp::Reverse;

use crate::strategies::Tenths;

/// How near a draft is to the order, furthest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Nearness {
    /// Its cages are flawed, or allow another solution, in this many cells.
    Improper(Reverse<usize>),
    /// Its steps beyond singles are rated no higher than this.
    TooEasy(Tenths),
    /// A trial is wanted, and forcing nets finish it in this many rounds.
    Resists(u32),
    /// It needs too hard a step, and must be eased bit by bit. This much is left to solve.
    Stuck(Reverse<usize>),
    /// It needs too hard a step.
    TooHard,
    /// The strategy applies somewhere on the path, though a step with this rating goes first.
    Applies(Tenths),
    /// The strategy is on the path.
    Needed,
}

impl Nearness {
    /// How many changes in a row may fail to help before a new draft is the better bet.
    fn patience(self) -> u32 {
        match self {
            Self::TooEasy(0) | Self::Resists(0 | 1) => 0,
            Self::Improper(_) | Self::TooEasy(_) => 20,
            Self::Resists(rounds) => 2 * rounds * rounds,
            Self::Stuck(_) | Self::TooHard => 50,
            Self::Applies(_) | Self::Needed => 500,
        }
    }
}

/// The best draft so far.
pub(super) struct Climb<Draft> {
    best: Option<(Draft, Nearness)>,
    /// The tries since the last one that came nearer.
    failures: u32,
}

impl<Draft> Climb<Draft> {
    pub fn new() -> Self {
        Self { best: None, failures: 0 }
    }

    /// The draft that the next try should change, or none if it should start afresh.
    pub fn begin_try(&mut self) -> Option<&Draft> {
        self.best.take_if(|(_, nearness)| self.failures >= nearness.patience());
        self.failures += 1;
        self.best.as_ref().map(|(draft, _)| draft)
    }

    /// Keeps a draft that is at least as near as the best.
    pub fn offer(&mut self, draft: Draft, nearness: Nearness) {
        let before = self.best.as_ref().map(|&(_, nearness)| nearness);
        if Some(nearness) > before {
            self.failures = 0;
        }
        if Some(nearness) >= before {
            self.best = Some((draft, nearness));
        }
    }
}
