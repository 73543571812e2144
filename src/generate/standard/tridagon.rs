//! Plants a tridagon, since a random puzzle almost never resists forcing nets.
//!
//! Take a diagonal, wrapping round if need be, in each corner box, with an odd number of the four rising. Those twelve
//! cells can't all be filled from three digits, but singles don't show it, even after an assumption. Here three digits
//! fill eleven of them and are hardly ever given, so the twelfth cell tends to need one assumption inside another.

use crate::Random;
use crate::deal::Symmetry;
use crate::grid::{Board, Candidate, CellSet, Digit, Grid, Unit};
use crate::search::{UniquePuzzle, solve};

const CORNERS: [Unit; 4] = [Unit::box_(0), Unit::box_(2), Unit::box_(6), Unit::box_(8)];
const EDGES: [Unit; 4] = [Unit::box_(1), Unit::box_(7), Unit::box_(3), Unit::box_(5)];
/// The only box in which the three digits may be given.
const CENTRE: Unit = Unit::box_(4);
/// How many patterns compete for the fewest mirror images, which must be empty too.
const PATTERNS: usize = 10;
/// How many other digits are placed at random, since the solver would always fill the grid in the same way.
const SCATTERED: usize = 9;

/// The givens here keep the other digits out of the pattern, so they are best dug last.
pub(super) fn corner_boxes() -> CellSet {
    CORNERS.iter().fold(CellSet::EMPTY, |cells, corner| cells | corner.cells())
}

/// A solution with a tridagon, and cells that it can do without.
pub(super) fn plant(symmetry: Symmetry, random: &mut Random) -> (Grid, CellSet) {
    loop {
        let patterns = (0..PATTERNS).map(|_| random_pattern(random));
        let pattern = patterns.min_by_key(|&pattern| symmetry.with_images(pattern).len());
        if let Some(planted) = pattern.and_then(|pattern| try_to_plant(pattern, symmetry, random)) {
            return planted;
        }
    }
}

fn random_pattern(random: &mut Random) -> CellSet {
    let mut pattern = CellSet::EMPTY;
    let choice = random.below(8);
    let [a, b, c] = [1, 2, 4].map(|bit| choice & bit != 0);
    // The fourth makes the number of rising diagonals odd.
    for (corner, rises) in CORNERS.iter().zip([a, b, c, !(a ^ b ^ c)]) {
        let (start, slope) = (random.below(3) as usize, if rises { 2 } else { 1 });
        (0..3).for_each(|row| pattern.insert(corner.members()[3 * row + (start + slope * row) % 3]));
    }
    pattern
}

fn try_to_plant(pattern: CellSet, symmetry: Symmetry, random: &mut Random) -> Option<(Grid, CellSet)> {
    let mut digits = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(Digit::from_index);
    random.shuffle(&mut digits);
    let (three, others) = digits.split_at(3);
    let mut board = Board::new(&Grid::EMPTY);
    let mut room = symmetry.with_images(pattern);
    for unit in CORNERS.into_iter().chain(EDGES).chain([CENTRE]) {
        for &digit in three {
            let places = board.places_in(unit, digit);
            let best = [places & pattern, places & room].into_iter().find(|cells| !cells.is_empty());
            let cell = random.pick(best.unwrap_or(places))?;
            board.place(Candidate::new(cell, digit));
            if unit != CENTRE {
                room |= symmetry.group_of(cell);
            }
        }
        if unit == CORNERS[3] {
            (pattern & board.empty_cells()).single()?;
        }
    }
    for &digit in others.iter().cycle().take(SCATTERED) {
        board.place(Candidate::new(random.pick(board.places(digit))?, digit));
    }
    let solution = solve(board.values(), 1).first?;
    UniquePuzzle::new(&solution).survives_without(room).then_some((solution, room))
}
