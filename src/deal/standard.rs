//! Puzzles on the standard grid: the first of a seeded series of dug puzzles that has the level.

use super::{Digger, Draw, Level, levels, random_solution};
use crate::grid::{Cell, CellSet, Grid};

/// A puzzle on the standard grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dealt {
    /// The givens, whose pattern is the same when turned by 180°.
    pub puzzle: Grid,
    /// Its only solution.
    pub solution: Grid,
}

/// The standard puzzle of a level, for a day or a seed.
pub fn standard(level: Level, draw: Draw) -> Dealt {
    let fewest_givens = match level {
        Level::Beginner => 44,
        Level::Easy => 30,
        _ => 0,
    };
    let mut random = draw.random(level);
    let solution = random_solution(&mut random);
    let full = Digger::new(&solution);
    let mut pairs: [CellSet; 41] =
        std::array::from_fn(|index| CellSet::from_iter([index, 80 - index].map(Cell::from_index)));
    loop {
        let mut digger = full.clone();
        random.shuffle(&mut pairs);
        digger.dig(&pairs, fewest_givens);
        let puzzle = digger.puzzle();
        if levels::has_level(&puzzle, level) {
            return Dealt { puzzle, solution };
        }
    }
}
