//! The kinds of grid that can be ordered, and full grids of each.

use crate::clues::ClueKind;
use crate::deal::Jigsaw;
use crate::generate::search::{Bench, not_reached};
use crate::grid::{Flag, Rules};
use crate::search::general::Solver;
use crate::strategies::{Needs, Strategy};
use crate::{Error, ErrorCode};

/// A kind of grid. Unlike [`Rules`], it leaves a jigsaw's pieces, a killer's cages and the clues to the generator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The number of rows, of columns and of digits.
    pub size: usize,
    /// The height of a box, if it is not that of [`Rules::of_size`].
    pub box_height: Option<usize>,
    /// Whether new irregular pieces take the place of the boxes.
    pub jigsaw: bool,
    /// Whether new cages cover the grid.
    pub killer: bool,
    /// The rules that have no marks to place.
    pub flags: Vec<Flag>,
    /// The kinds whose negative rule holds.
    pub all_marked: Vec<ClueKind>,
    /// The kinds of clue to place. Each appears at least once.
    pub clues: Vec<ClueKind>,
}

/// Ordinary 9×9 Sudoku.
impl Default for Shape {
    fn default() -> Self {
        let (flags, all_marked, clues) = Default::default();
        Self { size: 9, box_height: None, jigsaw: false, killer: false, flags, all_marked, clues }
    }
}

/// How many jigsaws may prove to have no solution before the shape is taken to have none.
const MOST_LAYOUTS: usize = 2000;
/// The solver's work for one try at filling a grid, at most. More would make a slice too long.
const MOST_FILLING_WORK: u32 = 20_000;

/// Whether the flag is part of the grid's picture, as its boxes are.
pub(super) fn is_drawn(flag: Flag) -> bool {
    matches!(flag, Flag::Diagonals | Flag::Windows)
}

impl Shape {
    /// The same with what `strategy` needs added, if that is missing.
    pub fn for_strategy(mut self, strategy: Strategy) -> Self {
        let needs = strategy.needs();
        match needs {
            _ if self.lacks(strategy).is_none() => {}
            Needs::Cages | Needs::Sums => self.killer = true,
            Needs::Jigsaw | Needs::Variant => (self.jigsaw, self.box_height) = (true, None),
            // These are several times as common along a whisper as among dots.
            _ if matches!(strategy, Strategy::AlternatingSides | Strategy::SideCount | Strategy::SpoiledClue) => {
                self.clues.push(ClueKind::Whisper)
            }
            _ => self.clues.extend(needs.clue_kinds()),
        }
        if needs == Needs::Unmarked && self.all_marked.is_empty() {
            self.all_marked.extend(needs.clue_kinds());
        }
        self
    }

    /// What a grid must have for `strategy` to apply, if this one doesn't.
    pub(super) fn lacks(&self, strategy: Strategy) -> Option<&'static str> {
        let has = |test: &dyn Fn(ClueKind) -> bool| self.clues.iter().any(|&kind| test(kind));
        let has_sums = has(&|kind| matches!(kind, ClueKind::Arrow | ClueKind::LittleKiller));
        let (is_met, needed) = match strategy.needs() {
            Needs::Nothing => return None,
            Needs::Cages => (self.killer, "cages"),
            Needs::Sums => (self.killer || has_sums, "cages"),
            Needs::Jigsaw => (self.jigsaw, "a jigsaw's pieces"),
            Needs::Variant => {
                (self.killer || self.jigsaw || self.has_marks() || !self.flags.is_empty(), "further rules")
            }
            Needs::Unmarked => (!self.all_marked.is_empty(), "allMarked"),
            Needs::Clues => (has(&|kind| !kind.only_differs()) || !self.all_marked.is_empty(), "clues"),
            Needs::Pairs => {
                (has(&|kind| kind != ClueKind::Thermo && kind.relation(4, None).is_some()), "clues on pairs")
            }
            Needs::Arrows => (has_sums, "arrows or little killers"),
            needs => (has(&|kind| needs.clue_kinds().contains(&kind)), "its type of clue"),
        };
        (!is_met).then_some(needed)
    }

    /// Whether it has clues or a negative rule.
    pub(super) fn has_marks(&self) -> bool {
        !self.clues.is_empty() || !self.all_marked.is_empty()
    }

    /// Whether it has cages, clues or a negative rule.
    pub(super) fn has_constraints(&self) -> bool {
        self.killer || self.has_marks()
    }

    /// Whether it has rules that the givens must not make needless.
    pub(super) fn has_further_rules(&self) -> bool {
        self.has_marks() || !self.flags.iter().all(|&flag| is_drawn(flag))
    }

    /// The rules but for cages and clues, with a jigsaw's pieces not yet bent. Fails if no rules fit the shape.
    pub fn plain_rules(&self) -> Result<Rules, Error> {
        let invalid = |message: String| Err(Error::new(ErrorCode::InvalidInput, message));
        let size = self.size;
        let rules = match self.box_height {
            _ if !Rules::SIZES.contains(&size) => Rules::of_size(size),
            Some(_) if self.jigsaw => invalid("A jigsaw has no boxes, so it takes no box.".into()),
            Some(height) if !size.is_multiple_of(height) => {
                invalid(format!("A grid of size {size} can't be cut into boxes of height {height}."))
            }
            Some(height) => Rules::of_boxes(height, size / height),
            None if self.jigsaw => Rules::of_regions(size, Jigsaw::plain(size).regions()),
            None => Rules::of_size(size).or_else(|_| {
                invalid(format!("A grid of size {size} can't be cut into boxes, so it must be a jigsaw."))
            }),
        };
        self.flags.iter().copied().try_fold(rules?, Rules::with)?.with_all_marked(self.all_marked.clone())
    }

    /// A random solution and its rules, with new pieces if it is a jigsaw.
    pub(super) async fn fill(&self, bench: &mut Bench) -> Result<(Rules, Vec<u8>), Error> {
        let (size, cells) = (self.size, self.size * self.size);
        let plain = self.plain_rules()?;
        let rules_of = |jigsaw: &Jigsaw| match self.jigsaw {
            true => plain.with_regions(jigsaw.regions()),
            false => Ok(plain.clone()),
        };
        // Where a kind is placed, its marks go wherever the solution wants them. Only the others bind the solution.
        let never_marked: Vec<_> = self.all_marked.iter().copied().filter(|kind| !self.clues.contains(kind)).collect();
        // The freer the pieces, the harder they are to fill. So the walk goes only as far as the solver can follow,
        // and does the rest of its bending around the solution.
        let mut free_walk = if size <= 11 { 8 * cells } else { size };
        let mut layouts_left = if self.jigsaw { MOST_LAYOUTS } else { 1 };
        let mut work = 10 * cells as u32;
        while layouts_left > 0 {
            let mut jigsaw = Jigsaw::plain(size);
            if self.jigsaw {
                jigsaw.walk(free_walk, None, &mut bench.random);
                bench.spend(free_walk as u32 / 4).await;
            }
            let mut solver = Solver::new(&rules_of(&jigsaw)?.with_all_marked(never_marked.clone())?);
            solver.set_max_work(work);
            let filled = solver.random_solution(&mut bench.random);
            bench.spend(solver.work() + cells as u32 / 4).await;
            let solution = match filled {
                Ok(Some(solution)) => solution,
                Ok(None) => {
                    layouts_left -= 1;
                    // A small grid with diagonals can be filled only in a few layouts, which a short walk never reaches.
                    free_walk = (free_walk * 15 / 16).max(if size <= 6 { cells } else { 0 });
                    continue;
                }
                Err(_) => {
                    (free_walk, work) = (free_walk / 2, MOST_FILLING_WORK.min(work + work / 2));
                    continue;
                }
            };
            let is_done = !self.jigsaw || jigsaw.bend_around(&solution, &mut bench.random);
            bench.spend(if self.jigsaw { (size * cells / 5) as u32 } else { 0 }).await;
            if is_done {
                return Ok((rules_of(&jigsaw)?.with_all_marked(self.all_marked.clone())?, solution));
            }
        }
        Err(not_reached(format!("No grid of size {size} turned up that has all of those rules. Leave one out.")))
    }
}
