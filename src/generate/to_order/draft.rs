use super::tridagon;
use crate::Random;
use crate::generate::{Digger, Symmetry, random_solution};
use crate::grid::{Cell, CellSet, Digit, Grid, Unit};
use crate::strategies::Strategy::{self, *};

/// How many cells a trade gives, each with its mirror images, before it digs again.
const TRADED: usize = 3;

/// A puzzle that a search can nudge. It always has its symmetry and one solution.
#[derive(Clone)]
pub(super) struct Draft {
    pub digger: Digger,
    symmetry: Symmetry,
    fewest_givens: usize,
    /// The cells that are dug first and never given back.
    room: CellSet,
}

impl Draft {
    /// A new puzzle, dug as far as it will go, with room for the pattern of `strategy`.
    pub fn new(symmetry: Symmetry, fewest_givens: usize, strategy: Option<Strategy>, random: &mut Random) -> Self {
        let (digger, room, first) = if strategy == Some(Trial) {
            let (digger, room) = tridagon::plant(symmetry, random);
            (digger, room, !tridagon::corner_boxes())
        } else {
            let solution = random_solution(random);
            let room = strategy.map_or(CellSet::EMPTY, |strategy| room_for(strategy, &solution, random));
            let room = symmetry.with_images(room);
            (Digger::new(&solution), room, room)
        };
        let mut draft = Self { digger, symmetry, fewest_givens, room };
        draft.dig(first, random);
        draft.dig(!first, random);
        draft
    }

    /// Gives one of the empty `cells` with its mirror images, which makes the puzzle easier.
    pub fn give_one_of(&mut self, cells: CellSet, random: &mut Random) {
        if let Some(cell) = pick(cells - self.room, random) {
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
        let mut groups = self.symmetry.groups_meeting(cells);
        random.shuffle(&mut groups);
        self.digger.dig(&groups, self.fewest_givens);
    }
}

/// A set or a fish has a twin in the rest of its unit or of its digit's lines. A large one is the simpler of the two
/// only if that unit or digit is nearly empty.
fn room_for(strategy: Strategy, solution: &Grid, random: &mut Random) -> CellSet {
    match strategy {
        HiddenTriplet | ObviousQuadruplet | HiddenQuadruplet => Unit::box_(random.below(9) as usize).cells(),
        Swordfish | Jellyfish | FinnedJellyfish => {
            let digit = Digit::from_index(random.below(9) as usize);
            Cell::all().filter(|&cell| solution.get(cell) == Some(digit)).collect()
        }
        _ => CellSet::EMPTY,
    }
}

/// A random member, if there is any.
pub(super) fn pick(cells: CellSet, random: &mut Random) -> Option<Cell> {
    cells.iter().nth(random.below(cells.len().max(1) as u32) as usize)
}
