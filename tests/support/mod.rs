//! What several test programs share.

use sudokuru_core::Random;
use sudokuru_core::deal::{Digger, Symmetry};
use sudokuru_core::grid::Grid;

/// A puzzle dug in random order, until it is minimal or has only `floor` givens.
pub fn dig(solution: &Grid, floor: usize, random: &mut Random) -> Grid {
    let mut groups = Symmetry::None.groups();
    random.shuffle(&mut groups);
    let mut digger = Digger::new(solution);
    digger.dig(&groups, floor);
    digger.puzzle()
}
