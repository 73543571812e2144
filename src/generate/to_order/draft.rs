use crate::Random;
use crate::generate::{Digger, Symmetry, random_solution};
use crate::grid::{Cell, CellSet};

/// A puzzle that a search can nudge. It always has its symmetry and one solution.
#[derive(Clone)]
pub(super) struct Draft {
    pub digger: Digger,
    symmetry: Symmetry,
    fewest_givens: usize,
}

impl Draft {
    /// A new puzzle, dug as far as it will go.
    pub fn new(symmetry: Symmetry, fewest_givens: usize, random: &mut Random) -> Self {
        let mut draft = Self { digger: Digger::new(&random_solution(random)), symmetry, fewest_givens };
        draft.dig(CellSet::ALL, random);
        draft
    }

    /// Gives one of the empty `cells` with its mirror images, which makes the puzzle easier.
    pub fn give_one_of(&mut self, cells: CellSet, random: &mut Random) {
        if let Some(cell) = pick(cells, random) {
            self.digger.restore(self.symmetry.group_of(cell));
        }
    }

    /// Trades some givens for others, which keeps much of the puzzle's character. Says whether any given went.
    pub fn trade(&mut self, random: &mut Random) -> bool {
        let before = self.digger.givens();
        for _ in 0..2 {
            self.give_one_of(!self.digger.givens(), random);
        }
        self.dig(before, random);
        self.dig(self.digger.givens() - before, random);
        self.digger.givens() != before
    }

    fn dig(&mut self, cells: CellSet, random: &mut Random) {
        let mut groups = self.symmetry.groups();
        groups.retain(|group| group.intersects(cells));
        random.shuffle(&mut groups);
        self.digger.dig(&groups, self.fewest_givens);
    }
}

/// A random member, if there is any.
pub(super) fn pick(cells: CellSet, random: &mut Random) -> Option<Cell> {
    cells.iter().nth(random.below(cells.len().max(1) as u32) as usize)
}
