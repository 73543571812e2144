//! One form for all the disguises of a puzzle.
//!
//! The least solution starts `123456789`, whichever row comes first. Its second row is then a permutation of the
//! columns: it sends each to the column where the first row has the same digit. Once the two rows and the first three
//! columns are chosen, only one order of the other six can make that row least. So at most 36 × 18 arrangements stand for all
//! 3,359,232, and nearly all of those lose on the second row alone.

use std::cmp::Ordering;

use super::disguise::Disguise;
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

/// By their last member.
const ORDERS: [[u8; 3]; 6] = [[1, 2, 0], [2, 1, 0], [0, 2, 1], [2, 0, 1], [0, 1, 2], [1, 0, 2]];

/// The two top rows and the order of the columns, which settle everything else.
#[derive(Clone, Copy)]
struct Start {
    transposed: bool,
    top: [u8; 2],
    columns: [u8; 9],
}

/// For each row, column and digit of a disguise, the one that it comes from.
struct Arrangement {
    transposed: bool,
    rows: [u8; 9],
    columns: [u8; 9],
    digits: [u8; 9],
    /// The new name of each value, 0 included.
    names: [u8; 10],
}

impl Canonical {
    pub fn of(puzzle: &Grid, solution: &Grid) -> Self {
        let values = solution.values();
        let sides: [Rows; 2] = [(9, 1), (1, 9)].map(|(down, across)| {
            std::array::from_fn(|row| std::array::from_fn(|column| values[row * down + column * across] - 1))
        });
        let least = with_least_second_row(&sides)
            .iter()
            .map(|start| Arrangement::new(start, &sides[usize::from(start.transposed)]))
            .min_by(|a, b| a.compare(b, solution, 2).then_with(|| a.compare(b, puzzle, 0)))
            .expect("every solution has an arrangement");
        let back = Disguise::new(&least.rows, &least.columns, &least.digits, least.transposed);
        Self { puzzle: back.inverse().grid(puzzle), back }
    }
}

fn with_least_second_row(sides: &[Rows; 2]) -> Vec<Start> {
    let mut least = u32::MAX;
    let mut found = Vec::with_capacity(36);
    for (side, rows) in sides.iter().enumerate() {
        for first in 0..9 {
            let column_of = positions(&rows[usize::from(first)]);
            for second in [1, 2].map(|offset| first / 3 * 3 + (first + offset) % 3) {
                let next = rows[usize::from(second)].map(|digit| column_of[usize::from(digit)]);
                for stack in [0, 3, 6] {
                    for order in leading_orders(&next, stack) {
                        let Some((row, columns)) = best_columns(&next, order.map(|slot| stack + slot), least) else {
                            continue;
                        };
                        if row < least {
                            least = row;
                            found.clear();
                        }
                        found.push(Start { transposed: side == 1, top: [first, second], columns });
                    }
                }
            }
        }
    }
    found
}

/// The orders of a stack that can come first. At least two of its columns lead to one stack, and the second row begins
/// with 4 and 5 only if two such columns come first.
fn leading_orders(next: &[u8; 9], stack: u8) -> &'static [[u8; 3]] {
    let [a, b, c] = [0, 1, 2].map(|slot| next[usize::from(stack + slot)] / 3);
    let odd_one = usize::from(a == c) + 2 * usize::from(a == b);
    if odd_one == 3 { &ORDERS } else { &ORDERS[2 * odd_one..2 * odd_one + 2] }
}

/// The order of columns that begins with `start` and makes the second row least, and that row's last eight digits,
/// four bits each, unless they come to more than `limit`. `next` sends each column to the one where the first row has
/// the second row's digit.
fn best_columns(next: &[u8; 9], start: [u8; 3], limit: u32) -> Option<(u32, [u8; 9])> {
    let target = |column: u8| next[usize::from(column)];
    let [fourth, fifth, third_target] = start.map(target);
    let middle_stack = fourth / 3;
    let sixth = middle_stack * 9 + 3 - fourth - fifth;
    let mut columns = [start[0], start[1], start[2], fourth, fifth, sixth, third_target, 0, 0];
    let mut place_of = [u8::MAX; 9];
    let mut placed = if third_target == sixth { 6 } else { 7 };
    for place in 0..placed {
        place_of[usize::from(columns[usize::from(place)])] = place;
    }
    let mut row = 4 << 28 | u32::from(placed - 1) << 24;
    for place in 3..9 {
        // The last stack's columns take their places in the order that the row first leads to them.
        let column = target(columns[place]);
        if place_of[usize::from(column)] == u8::MAX {
            (place_of[usize::from(column)], columns[usize::from(placed)]) = (placed, column);
            placed += 1;
        }
        row |= u32::from(place_of[usize::from(column)]) << (4 * (8 - place));
        if row > limit {
            return None;
        }
    }
    Some((row, columns))
}

impl Arrangement {
    /// Completes `start` with the least order of the lower rows.
    fn new(&Start { transposed, top: [first, second], columns }: &Start, solution: &Rows) -> Self {
        let digits = columns.map(|column| solution[usize::from(first)][usize::from(column)]);
        let labels = positions(&digits);
        // Rows differ in their first cell, so it alone puts them in order.
        let row_with = positions(&solution.map(|row| labels[usize::from(row[usize::from(columns[0])])]));
        let top_band = first / 3;
        let mut rows = [first, second, top_band * 9 + 3 - first - second, 0, 0, 0, 0, 0, 0];
        let mut free = [3, 6];
        for row in row_with.into_iter().filter(|row| row / 3 != top_band) {
            let free = if free[0] == 3 || row / 3 == rows[3] / 3 { &mut free[0] } else { &mut free[1] };
            rows[*free] = row;
            *free += 1;
        }
        let names = std::array::from_fn(|value| value.checked_sub(1).map_or(0, |digit| labels[digit] + 1));
        Self { transposed, rows, columns, digits, names }
    }

    /// Compares what the two make of `grid`, in reading order from `first_row` on.
    fn compare(&self, other: &Self, grid: &Grid, first_row: usize) -> Ordering {
        let cells = first_row * 9..81;
        cells.clone().map(|cell| self.value(grid, cell)).cmp(cells.map(|cell| other.value(grid, cell)))
    }

    fn value(&self, grid: &Grid, cell: usize) -> u8 {
        let (row, column) = (self.rows[cell / 9], self.columns[cell % 9]);
        let source = if self.transposed { column * 9 + row } else { row * 9 + column };
        self.names[usize::from(grid.values()[usize::from(source)])]
    }
}

/// The inverse of a permutation.
fn positions(items: &[u8; 9]) -> [u8; 9] {
    let mut positions = [0; 9];
    (0..9).for_each(|position| positions[usize::from(items[usize::from(position)])] = position);
    positions
}
