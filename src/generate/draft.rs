//! A puzzle in the making, and what a search asks of those who make one.

use super::order::{Aim, Order};
use super::search::Bench;
use crate::deal::Symmetry;
use crate::grid::{BoardOf, CellOf, GridOf, Layout, Set};
use crate::rating::Level;
use crate::strategies::Strategy;
use crate::tutor::RatedStepOf;
use crate::{Error, Random};

/// How many cells a trade gives, each with its mirror images, before it digs again.
const TRADED: usize = 3;

/// A kind of grid on which puzzles and drills can be ordered.
pub trait Orderable {
    /// What makes its drafts.
    type Setter: Setter;

    /// The setter for an order, and a sequence of random numbers that no other order gets from the same seed. Fails if
    /// it is known that no puzzle fills the order.
    #[doc(hidden)]
    fn setter(&self, order: &Order, is_drill: bool, random: &mut Random) -> Result<(Self::Setter, Random), Error>;
}

/// Makes and changes the drafts for one order.
#[allow(async_fn_in_trait, missing_docs, reason = "only this module implements or calls it")]
pub trait Setter: Sized + 'static {
    type Layout: Layout;
    type Rating;

    fn aim(&self) -> Aim;

    /// A draft unrelated to the earlier ones.
    async fn fresh(&mut self, bench: &mut Bench) -> Result<Draft<Self::Layout>, Error>;

    /// Empties those of `cells` that the draft can spare, in a random order.
    async fn dig(&mut self, draft: &mut Draft<Self::Layout>, cells: CellsOf<Self>, bench: &mut Bench);

    /// A neighbour of the draft that may be nearer to the aim, unless the change comes to nothing. `trouble` has the
    /// cells that are left where the draft is too hard.
    async fn nudge(
        &mut self,
        draft: &Draft<Self::Layout>,
        trouble: CellsOf<Self>,
        bench: &mut Bench,
    ) -> Result<Option<Draft<Self::Layout>>, Error>;

    /// The rating with its level and its hardest strategy, given the steps of the path on any grid but the standard
    /// one. There is none if the draft is unfit for another reason.
    async fn rate(
        &self,
        draft: &Draft<Self::Layout>,
        steps: Vec<RatedStepOf<Self::Layout>>,
        bench: &mut Bench,
    ) -> Option<(Self::Rating, Level, Strategy)>;
}

pub(super) type CellsOf<S> = <<S as Setter>::Layout as Layout>::Cells;

/// A puzzle that has its symmetry, and whose only solution is `solution`.
#[derive(Clone)]
pub struct Draft<L: Layout> {
    pub(super) layout: L,
    pub(super) solution: GridOf<L>,
    pub(super) givens: L::Cells,
    /// The cells that are never given, so that there is room for a pattern.
    pub(super) room: L::Cells,
    /// The cells that are never dug.
    pub(super) kept: L::Cells,
}

impl<L: Layout> Draft<L> {
    pub(super) fn new(layout: L, solution: GridOf<L>, givens: L::Cells) -> Self {
        Self { layout, solution, givens, room: L::Cells::EMPTY, kept: L::Cells::EMPTY }
    }

    pub(super) fn puzzle(&self) -> GridOf<L> {
        let mut puzzle = GridOf::EMPTY;
        self.givens.iter().for_each(|cell| puzzle.write(cell, self.solution.digit_in(cell)));
        puzzle
    }

    pub(super) fn board(&self) -> BoardOf<L> {
        BoardOf::of_puzzle(&self.layout, &self.puzzle())
    }

    /// The cells that are given or empty together with `cell`.
    fn group_of(&self, cell: CellOf<L>, symmetry: Symmetry) -> L::Cells {
        let layout = &self.layout;
        symmetry.images(layout.index_of(cell), layout.size()).map(|image| layout.cell(image)).collect()
    }

    /// The groups of givens among `cells` that may be dug, in a random order.
    pub(super) fn to_dig(&self, cells: L::Cells, symmetry: Symmetry, random: &mut Random) -> Vec<L::Cells> {
        let mut left = (cells & self.givens) - self.kept;
        let mut groups = Vec::with_capacity(left.len());
        while let Some(cell) = left.first() {
            let group = self.group_of(cell, symmetry);
            groups.push(group);
            left -= group;
        }
        random.shuffle(&mut groups);
        groups
    }

    /// Gives one of `cells` with its mirror images, and returns those, unless none may be given.
    pub(super) fn give_one_of(&mut self, cells: L::Cells, symmetry: Symmetry, random: &mut Random) -> Option<L::Cells> {
        let group = self.group_of(random.pick(cells - self.room)?, symmetry);
        self.givens |= group;
        Some(group)
    }

    /// Gives random cells in place of the givens, until there are at least `count`.
    pub(super) fn give_anew(&mut self, count: usize, symmetry: Symmetry, random: &mut Random) {
        self.givens = L::Cells::EMPTY;
        while self.givens.len() < count {
            self.give_one_of(self.layout.all_cells() - self.givens, symmetry, random);
        }
    }
}

/// Trades some givens for others, which keeps much of the draft's character, unless that comes to nothing.
pub(super) async fn trade<S: Setter>(
    setter: &mut S,
    before: &Draft<S::Layout>,
    bench: &mut Bench,
) -> Option<Draft<S::Layout>> {
    let mut draft = before.clone();
    for _ in 0..TRADED {
        draft.give_one_of(draft.layout.all_cells() - draft.givens, setter.aim().symmetry, &mut bench.random);
    }
    // The new givens are dug last, or they would simply go again.
    for cells in [before.givens, draft.givens - before.givens] {
        setter.dig(&mut draft, cells, bench).await;
    }
    (draft.givens != before.givens).then_some(draft)
}
