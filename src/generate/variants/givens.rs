//! Puzzles that are set by choosing their givens.

use super::digger::Digger;
use super::paced::Meter;
use super::setter::{Miss, Setter};
use super::shape::FullGrid;
use crate::deal::Symmetry;
use crate::generate::aim::Aim;
use crate::grid::{BoardOf, CandidateOf, CellOf, DigitOf, General, Layout, Set};
use crate::rating::{Level, Path};
use crate::strategies::Tenths;
use crate::{Error, Random};

type Cells = <General as Layout>::Cells;

/// How many cells a trade gives, each with its mirror images, before it digs again.
const TRADED: usize = 3;

/// Its drafts are the given cells, which always have their symmetry and one solution.
pub(super) struct GivensSetter {
    digger: Digger,
    /// The cells that are given or empty together.
    groups: Vec<Cells>,
    fewest_givens: usize,
    highest: Tenths,
}

impl GivensSetter {
    pub fn new(FullGrid { rules, solution }: FullGrid, aim: Aim, symmetry: Symmetry) -> Self {
        let (size, cells) = (rules.size(), rules.cell_count());
        let percent_given = match aim.level {
            Some(Level::Beginner) if size > 9 => 55,
            Some(Level::Beginner) => 47,
            // With this many, a 4×4 is nearly always a beginner's.
            Some(Level::Easy) if rules.cages().is_empty() && size > 4 => 33,
            _ => 0,
        };
        // What the solver can't soon prove, a player of that level couldn't either.
        let work = match aim.lowest {
            ..50 => cells / 4,
            50..75 => cells,
            _ => 4 * cells,
        };
        let digger = Digger::new(&rules, solution, 20 + work as u32);
        let firsts = (0..cells).filter(|&cell| symmetry.images(cell, size).all(|image| image >= cell));
        let group_of = |cell| symmetry.images(cell, size).map(|image| digger.layout.cell(image)).collect();
        let groups = firsts.map(group_of).collect();
        Self { digger, groups, fewest_givens: (cells * percent_given).div_ceil(100), highest: aim.highest }
    }

    fn group_of(&self, cell: CellOf<General>) -> Cells {
        self.groups.iter().copied().find(|group| group.contains(cell)).unwrap_or_default()
    }

    fn board_of(&self, givens: Cells) -> Result<BoardOf<General>, Error> {
        let layout = &self.digger.layout;
        Ok(BoardOf::of_puzzle(layout, &layout.grid(&self.digger.values(givens))?))
    }

    /// Empties the groups among `cells` in a random order, unless that allows another solution.
    async fn dig(&mut self, mut givens: Cells, cells: Cells, meter: &Meter, random: &mut Random) -> Cells {
        let mut groups: Vec<_> = self.groups.iter().copied().filter(|group| group.intersects(cells)).collect();
        random.shuffle(&mut groups);
        for group in groups {
            if (givens - group).len() >= self.fewest_givens {
                let (is_needless, work) = self.digger.can_remove(givens, group);
                if is_needless {
                    givens -= group;
                }
                meter.solved(work).await;
            }
        }
        givens
    }

    /// Gives a cell of `trouble`, and then one wherever the path still needs too hard a step.
    async fn ease(
        &self,
        mut givens: Cells,
        mut trouble: Cells,
        meter: &Meter,
        random: &mut Random,
    ) -> Result<Cells, Error> {
        let Digger { layout, solution, .. } = &self.digger;
        let mut board = self.board_of(givens)?;
        while let Some(group) = random.pick(trouble).map(|cell| self.group_of(cell)) {
            givens |= group;
            for cell in group & board.empty_cells() {
                let digit = DigitOf::from_index(usize::from(solution[layout.index_of(cell)] - 1));
                board.place(CandidateOf::new(cell, digit));
            }
            let mut path = Path::new(board, self.highest);
            while let Some((rating, _)) = path.advance(self.highest) {
                meter.looked_for_step(layout, rating).await;
            }
            meter.looked_for_step(layout, self.highest).await;
            board = path.board;
            trouble = board.empty_cells();
        }
        Ok(givens)
    }
}

impl Setter for GivensSetter {
    type Draft = Cells;

    async fn fresh(&mut self, meter: &Meter, random: &mut Random) -> Result<Cells, Error> {
        let all = self.digger.layout.all_cells();
        Ok(self.dig(all, all, meter, random).await)
    }

    /// A draft that is too hard may be eased. Any other trades givens, which keeps much of its character.
    async fn nudge(&mut self, &draft: &Cells, miss: &Miss, meter: &Meter, random: &mut Random) -> Result<Cells, Error> {
        if !miss.trouble.is_empty() && (self.fewest_givens > 0 || random.below(2) != 0) {
            return self.ease(draft, miss.trouble, meter, random).await;
        }
        let mut fuller = draft;
        for _ in 0..TRADED {
            if let Some(cell) = random.pick(self.digger.layout.all_cells() - fuller) {
                fuller |= self.group_of(cell);
            }
        }
        let givens = self.dig(fuller, draft, meter, random).await;
        Ok(self.dig(givens, fuller - draft, meter, random).await)
    }

    async fn start(&mut self, &draft: &Cells, _: &Meter) -> Result<Result<BoardOf<General>, Miss>, Error> {
        self.board_of(draft).map(Ok)
    }
}
