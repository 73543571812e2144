//! One form for all the disguises of a puzzle.
//!
//! The least solution starts `123456789`, whichever row comes first. Its second row is then a permutation of the
//! columns: it sends each to the column where the first row has the same digit. Once the two rows and the first three
//! columns are chosen, only one order of the other six can make that row least. So 36 × 18 arrangements stand for all
//! 3,359,232, and nearly all of those lose on the second row alone.

use super::Disguise;
use crate::Error;
use crate::grid::Grid;
use crate::search::unique_solution;

/// The one puzzle that stands for all the [`Disguise`]s of `puzzle`, which must have exactly one solution.
///
/// Write each disguise as 162 digits: its solution in reading order, then its givens with 0 for empty. The canonical
/// form is the disguise whose digits make the least number. This definition will never change.
///
/// ```
/// use sudokuru_core::rating::{Disguise, canonicalize};
/// use sudokuru_core::{Random, grid::Grid};
///
/// let puzzle: Grid = "31..84..22..15...657...3.1.4237.8.9576..3......9562.3..5...6.7...7...9.......15..".parse()?;
/// let twin = Disguise::random(&mut Random::from_seed("twin")).grid(&puzzle);
/// assert_eq!(canonicalize(&twin)?, canonicalize(&puzzle)?);
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub fn canonicalize(puzzle: &Grid) -> Result<Grid, Error> {
    Ok(Canonical::of(puzzle, &unique_solution(puzzle)?).puzzle)
}

/// A puzzle's canonical form.
pub(super) struct Canonical {
    pub puzzle: Grid,
    /// Makes the canonical form into the puzzle that it came from.
    pub back: Disguise,
}

/// A solution, each digit as its index.
type Rows = [[u8; 9]; 9];

const ORDERS: [[u8; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// The two top rows and the order of the columns, which settle everything else.
#[derive(Clone, Copy)]
struct Arrangement {
    transposed: bool,
    top: [u8; 2],
    columns: [u8; 9],
}

impl Canonical {
    pub fn of(puzzle: &Grid, solution: &Grid) -> Self {
        let values = solution.values();
        let sides: [Rows; 2] = [(9, 1), (1, 9)].map(|(down, across)| {
            std::array::from_fn(|row| std::array::from_fn(|column| values[row * down + column * across] - 1))
        });
        let mut least: Option<((Grid, Grid), Disguise)> = None;
        for arrangement in with_least_second_row(&sides) {
            let back = arrangement.back(&sides[usize::from(arrangement.transposed)]);
            let forth = back.inverse();
            let form = (forth.grid(solution), forth.grid(puzzle));
            if least.as_ref().is_none_or(|(least, _)| form < *least) {
                least = Some((form, back));
            }
        }
        let ((_, puzzle), back) = least.expect("every solution has an arrangement");
        Self { puzzle, back }
    }
}

fn with_least_second_row(sides: &[Rows; 2]) -> Vec<Arrangement> {
    let mut least = u32::MAX;
    let mut found = Vec::new();
    for (side, rows) in sides.iter().enumerate() {
        for first in 0..9 {
            let column_of = positions(&rows[usize::from(first)]);
            for second in [1, 2].map(|offset| first / 3 * 3 + (first + offset) % 3) {
                let next = rows[usize::from(second)].map(|digit| column_of[usize::from(digit)]);
                for stack in [0, 3, 6] {
                    for order in ORDERS {
                        let Some((row, columns)) = best_columns(&next, order.map(|slot| stack + slot)) else {
                            continue;
                        };
                        if row < least {
                            least = row;
                            found.clear();
                        }
                        if row == least {
                            found.push(Arrangement { transposed: side == 1, top: [first, second], columns });
                        }
                    }
                }
            }
        }
    }
    found
}

/// The order of columns that begins with `start` and makes the second row least, and that row as a number in base 9.
/// `next` sends each column to the one where the first row has the second row's digit.
fn best_columns(next: &[u8; 9], start: [u8; 3]) -> Option<(u32, [u8; 9])> {
    let target = |column: u8| next[usize::from(column)];
    let middle_stack = target(start[0]) / 3;
    // At least two columns of any stack lead to one stack, so the row can always begin with 4 and 5.
    if target(start[1]) / 3 != middle_stack {
        return None;
    }
    let mut columns = [start[0], start[1], start[2], 0, 0, 0, 0, 0, 0];
    let mut place_of = [u8::MAX; 9];
    (0..3).for_each(|place| place_of[usize::from(start[usize::from(place)])] = place);
    let mut free = [3, 6];
    let mut row = 0;
    for place in 0..9 {
        if place == 5 && free[0] == 5 {
            // Nothing has led to the middle stack's last column, so it takes the place that is left.
            columns[5] = middle_stack * 9 + 3 - columns[3] - columns[4];
            place_of[usize::from(columns[5])] = 5;
        }
        let column = target(columns[place]);
        if place_of[usize::from(column)] == u8::MAX {
            let free = &mut free[usize::from(column / 3 != middle_stack)];
            (place_of[usize::from(column)], columns[usize::from(*free)]) = (*free, column);
            *free += 1;
        }
        row = row * 9 + u32::from(place_of[usize::from(column)]);
    }
    Some((row, columns))
}

impl Arrangement {
    /// The disguise from this arrangement, with its lower rows in their least order, to the grid that `rows` solves.
    fn back(&self, rows: &Rows) -> Disguise {
        let [first, second] = self.top;
        let digits = self.columns.map(|column| rows[usize::from(first)][usize::from(column)]);
        let label = positions(&digits);
        // Rows differ in their first cell, so it alone puts them in order.
        let row_with = positions(&rows.map(|row| label[usize::from(row[usize::from(self.columns[0])])]));
        let top_band = first / 3;
        let mut order = [first, second, top_band * 9 + 3 - first - second, 0, 0, 0, 0, 0, 0];
        let mut free = [3, 6];
        for row in row_with.into_iter().filter(|row| row / 3 != top_band) {
            let free = if free[0] == 3 || row / 3 == order[3] / 3 { &mut free[0] } else { &mut free[1] };
            order[*free] = row;
            *free += 1;
        }
        Disguise::new(&order, &self.columns, &digits, self.transposed)
    }
}

/// The inverse of a permutation.
fn positions(items: &[u8; 9]) -> [u8; 9] {
    let mut positions = [0; 9];
    (0..9).for_each(|position| positions[usize::from(items[usize::from(position)])] = position);
    positions
}
