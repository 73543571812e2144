use super::plan::Plan;
use crate::Random;
use crate::deal::{Digger, Symmetry};
use crate::grid::CellSet;
use crate::strategies::Strategy;

/// How many cells a trade gives, each with its mirror images, before it digs again.
const TRADED: usize = 3;

/// A puzzle that a search can nudge. It always has its symmetry and one solution.
#[derive(Clone)]
pub(super) struct Draft {
    pub digger: Digger,
    symmetry: Symmetry,
    fewest_givens: usize,
    /// As in the [`Plan`].
    room: CellSet,
    kept: CellSet,
}

impl Draft {
    /// A new puzzle, dug as far as it will go, with room for the pattern of `strategy`.
    pub fn new(symmetry: Symmetry, fewest_givens: usize, strategy: Option<Strategy>, random: &mut Random) -> Self {
        let Plan { digger, room, kept, first } = Plan::new(strategy, symmetry, random);
        let mut draft = Self { digger, symmetry, fewest_givens, room, kept };
        draft.dig(first, random);
        draft.dig(!first, random);
        draft
    }

    /// Gives one of the empty `cells` with its mirror images, which makes the puzzle easier.
    pub fn give_one_of(&mut self, cells: CellSet, random: &mut Random) {
        if let Some(cell) = random.pick(cells - self.room) {
            self.digger.restore(self.symmetry.group_of(cell));
        }
    }

    /// Trades some givens for others, which keeps much of the puzzle's character. Says whether any given went.
    pub fn trade(&mut self, random: &mut Random) -> bool {
        let before = self.digger.givens();
        for _ in 0..TRADED {
            self.give_one_of(!self.digger.givens(), random);
        }
        self.dig(before, random);
        self.dig(self.digger.givens() - before, random);
        self.digger.givens() != before
    }

    fn dig(&mut self, cells: CellSet, random: &mut Random) {
        let mut groups = self.symmetry.groups_meeting(cells - self.kept);
        random.shuffle(&mut groups);
        self.digger.dig(&groups, self.fewest_givens);
    }
}
