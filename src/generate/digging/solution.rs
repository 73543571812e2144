use crate::Random;
use crate::grid::{Digit, Grid, Unit};
use crate::search::solve;

/// A random full grid.
pub fn random_solution(random: &mut Random) -> Grid {
    loop {
        let mut grid = Grid::EMPTY;
        for box_ in [0, 4, 8] {
            let mut digits: [Digit; 9] = std::array::from_fn(Digit::from_index);
            random.shuffle(&mut digits);
            for (&cell, digit) in Unit::box_(box_).members().iter().zip(digits) {
                grid.set(cell, digit);
            }
        }
        if let Some(solution) = solve(&grid, 1).first {
            return solution;
        }
    }
}
