//! The kinds of grid that can be ordered, and full grids of each.

use super::paced::Meter;
use crate::deal::Jigsaw;
use crate::generate::aim::Aim;
use crate::generate::resumable::not_reached;
use crate::grid::Rules;
use crate::rating::Level;
use crate::search::general::Solver;
use crate::strategies::{Needs, Strategy};
use crate::{Error, ErrorCode, Random};

/// A kind of grid. Unlike [`Rules`], it leaves a jigsaw's pieces and a killer's cages to the generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The number of rows, of columns and of digits.
    pub size: usize,
    /// The height of a box, if it is not that of [`Rules::of_size`].
    pub box_height: Option<usize>,
    /// Whether new irregular pieces take the place of the boxes.
    pub jigsaw: bool,
    /// Whether the long diagonals hold each digit once.
    pub diagonals: bool,
    /// Whether windoku's four windows do.
    pub windows: bool,
    /// Whether new cages cover the grid.
    pub killer: bool,
}

/// Ordinary 9×9 Sudoku.
impl Default for Shape {
    fn default() -> Self {
        Self { size: 9, box_height: None, jigsaw: false, diagonals: false, windows: false, killer: false }
    }
}

/// A solution, and its rules but for any cages.
pub(super) struct FullGrid {
    pub rules: Rules,
    pub solution: Vec<u8>,
}

/// How many layouts may fail before the shape is taken to have none.
const MOST_LAYOUTS: usize = 2000;

impl Shape {
    /// The same with what `strategy` needs, if that is missing: cages, or a jigsaw's pieces.
    pub fn for_strategy(self, strategy: Strategy) -> Self {
        match strategy.needs() {
            _ if self.allows(strategy) => self,
            Needs::Cages => Self { killer: true, ..self },
            _ => Self { jigsaw: true, ..self },
        }
    }

    fn allows(self, strategy: Strategy) -> bool {
        match strategy.needs() {
            Needs::Nothing => true,
            Needs::Cages => self.killer,
            Needs::Jigsaw => self.jigsaw,
            Needs::Variant => self.killer || self.jigsaw || self.diagonals || self.windows,
        }
    }

    /// Fails if no puzzle of this shape can meet the aim.
    pub(super) fn check_can_have(self, aim: Aim) -> Result<(), Error> {
        if let Some(strategy) = aim.strategy.filter(|&strategy| !self.allows(strategy)) {
            let needed = if strategy.needs() == Needs::Cages { "a killer" } else { "a jigsaw" };
            return Err(not_reached(format!("A puzzle that needs {} must be {needed}.", strategy.id())));
        }
        let hardest = self.hardest_level();
        if aim.lowest > *hardest.ratings().end() {
            let (size, level) = (self.size, hardest.id());
            return Err(not_reached(format!(
                "A {size}×{size} with those rules is too small to be harder than {level}."
            )));
        }
        Ok(())
    }

    /// A 4×4 leaves no room for the harder patterns: long searches have met no puzzle above these levels.
    fn hardest_level(self) -> Level {
        match self.size {
            4 if self.killer || self.jigsaw && self.diagonals => Level::Hard,
            4 => Level::Easy,
            _ => Level::Extreme,
        }
    }

    /// The same with the default box spelt out, so that equal shapes are equal. Fails if no rules fit the shape.
    pub(super) fn checked(self) -> Result<Self, Error> {
        let invalid = |message: String| Err(Error::new(ErrorCode::InvalidInput, message));
        let Self { size, box_height, jigsaw, .. } = self;
        let rules = match box_height {
            _ if !Rules::SIZES.contains(&size) => Rules::of_size(size),
            Some(_) if jigsaw => invalid("A jigsaw has no boxes, so it takes no box.".into()),
            Some(height) if !size.is_multiple_of(height) => {
                invalid(format!("A grid of size {size} can't be cut into boxes of height {height}."))
            }
            Some(height) => Rules::of_boxes(height, size / height),
            None if jigsaw => Rules::of_regions(size, Jigsaw::plain(size).regions()),
            None => Rules::of_size(size).or_else(|_| {
                invalid(format!("A grid of size {size} can't be cut into boxes, so it must be a jigsaw."))
            }),
        };
        Ok(Self { box_height: self.with_extra_units(rules?)?.box_shape().map(|(height, _)| height), ..self })
    }

    fn with_extra_units(self, rules: Rules) -> Result<Rules, Error> {
        let rules = if self.diagonals { rules.with_diagonals() } else { rules };
        if self.windows { rules.with_windows() } else { Ok(rules) }
    }

    /// A random solution for a [`checked`](Self::checked) shape, with new pieces if it is a jigsaw.
    pub(super) async fn fill(self, meter: &Meter, random: &mut Random) -> Result<FullGrid, Error> {
        let (size, cells) = (self.size, self.size * self.size);
        // The freer the pieces, the harder they are to fill. So the walk goes only as far as the solver can follow,
        // and does the rest of its bending around the solution.
        let mut free_walk = if size <= 11 { 8 * cells } else { size };
        for _ in 0..MOST_LAYOUTS {
            let mut jigsaw = Jigsaw::plain(size);
            let rules = self.with_extra_units(match self.box_height {
                Some(height) => Rules::of_boxes(height, size / height)?,
                None => {
                    jigsaw.walk(free_walk, None, random);
                    Rules::of_regions(size, jigsaw.regions())?
                }
            })?;
            let mut solver = Solver::new(&rules);
            solver.set_max_work(10 * cells as u32);
            let filled = solver.random_solution(random);
            meter.solved(solver.work()).await;
            let Ok(Some(solution)) = filled else {
                free_walk = if filled.is_ok() { free_walk * 15 / 16 } else { free_walk / 2 };
                continue;
            };
            if !self.jigsaw {
                return Ok(FullGrid { rules, solution });
            }
            for round in 0..3 * size {
                jigsaw.walk(cells, Some(&solution), random);
                meter.end_try(size as u32 / 8).await;
                if round >= size / 2 && jigsaw.is_irregular() {
                    let rules = self.with_extra_units(Rules::of_regions(size, jigsaw.regions())?)?;
                    return Ok(FullGrid { rules, solution });
                }
            }
        }
        Err(not_reached(format!("No grid of size {size} turned up that has all of those rules. Leave one out.")))
    }
}
