//! Full grids, each exactly as likely as any other.
//!
//! One try makes a fixed list of uniform choices:
//!
//! 1. the top band, out of 56 × 36 × 36 with the first box and the order of the columns fixed;
//! 2. which digits go in which column of the two lower bands, out of 56 for each stack;
//! 3. the rows of those digits, out of 288 proposals for each band, most of which break a rule.
//!
//! A try that breaks a rule is dropped whole; one in 74.5 gets through. Relabelling the digits and reordering the lines
//! that were held fixed then reaches every grid by exactly one list of choices, and all lists are equally likely.
//!
//! The grid for a seed is promised for good, so no choice here may change its meaning or its order.

mod lines;
#[cfg(test)]
mod tests;

use lines::{CROSSINGS, Lines, ORDERS, SPLITS, cross, dodge, line, meet, remainder, split};

use crate::Random;
use crate::grid::Grid;

/// The choices of [`propose_rows`].
const PROPOSALS: u32 = CROSSINGS * 8;

/// Three boxes side by side. A cell holds the one digit that its box's row and column share.
#[derive(Clone, Copy)]
struct Band {
    rows: [Lines; 3],
    columns: [Lines; 3],
}

/// A full grid, drawn uniformly from all 6,670,903,752,021,072,936,960. A seed gives the same grid in every release.
///
/// ```
/// use sudokuru_core::Random;
/// use sudokuru_core::deal::random_solution;
///
/// let grid = random_solution(&mut Random::from_seed("2027-01-01"));
/// assert_eq!((grid.filled().len(), grid.conflicts(&sudokuru_core::grid::Standard).count()), (81, 0));
/// ```
pub fn random_solution(random: &mut Random) -> Grid {
    let bands = loop {
        if let Some(bands) = try_bands(random) {
            break bands;
        }
    };
    let mut labels = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    random.shuffle(&mut labels);
    let mut line_orders = || [ORDERS[0], ORDERS[random.below(6) as usize], ORDERS[random.below(6) as usize]];
    let (rows, columns) = (line_orders(), line_orders());
    let mut values = [0; 81];
    for (cell, value) in values.iter_mut().enumerate() {
        let (band, stack) = (cell / 27, cell % 9 / 3);
        let in_row = line(bands[band].rows[stack], rows[band][cell / 9 % 3].into());
        let in_column = line(bands[band].columns[stack], columns[stack][cell % 3].into());
        *value = labels[(in_row & in_column).trailing_zeros() as usize];
    }
    Grid::from_values(values).expect("labels are digits")
}

#[inline(always)]
fn try_bands(random: &mut Random) -> Option<[Band; 3]> {
    const FIRST_ROWS: Lines = 0o007 | 0o070 << 10 | 0o700 << 20;
    const FIRST_COLUMNS: Lines = 0o111 | 0o222 << 10 | 0o444 << 20;

    let choice = random.below(SPLITS * CROSSINGS * CROSSINGS);
    let second_rows = split(FIRST_ROWS, choice % SPLITS);
    let rows = [FIRST_ROWS, second_rows, remainder(FIRST_ROWS, second_rows)];
    let top = [FIRST_COLUMNS, cross(rows[1], choice / SPLITS % CROSSINGS), cross(rows[2], choice / SPLITS / CROSSINGS)];

    let choice = random.below(SPLITS * SPLITS * SPLITS * PROPOSALS);
    let (splits, proposal) = (choice / PROPOSALS, choice % PROPOSALS);
    let middle = [
        split(top[0], splits % SPLITS),
        split(top[1], splits / SPLITS % SPLITS),
        split(top[2], splits / SPLITS / SPLITS),
    ];
    let middle_band = propose_rows(middle, proposal)?;

    let bottom = [remainder(top[0], middle[0]), remainder(top[1], middle[1]), remainder(top[2], middle[2])];
    Some([Band { rows, columns: top }, middle_band, propose_rows(bottom, random.below(PROPOSALS))?])
}

/// The band with these columns that `proposal` stands for, unless it breaks a rule. Every band whose first column is
/// in ascending order comes from exactly one proposal.
#[inline(always)]
fn propose_rows(columns: [Lines; 3], proposal: u32) -> Option<Band> {
    let left = cross(columns[0], proposal / 8);
    let middle = dodge(columns[1], left, proposal % 8);
    let right = remainder(left, middle);
    (meet(right, columns[2]) && meet(middle, columns[1]) && left & middle == 0)
        .then_some(Band { rows: [left, middle, right], columns })
}
