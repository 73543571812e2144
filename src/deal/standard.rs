//! Puzzles on the standard grid: the first of a seeded series of dug puzzles that has the level.

use super::patterns;
use super::sheet::{Sheet, Units};
use super::{Digger, Draw, Level, random_solution};
use crate::grid::{Cell, CellSet, Grid, Unit};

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
    let (full, units) = (Digger::new(&solution), standard_units());
    let mut pairs: [CellSet; 41] =
        std::array::from_fn(|index| CellSet::from_iter([index, 80 - index].map(Cell::from_index)));
    loop {
        let mut digger = full.clone();
        random.shuffle(&mut pairs);
        digger.dig(&pairs, fewest_givens);
        let puzzle = digger.puzzle();
        if has_level(&mut Sheet::new(&units, puzzle.values()), level) {
            return Dealt { puzzle, solution };
        }
    }
}

pub(super) fn standard_units() -> Units {
    Units::new(9, Unit::all().flat_map(|unit| unit.members().map(|cell| cell.index() as u8)).collect())
}

/// Whether the level's rules finish the puzzle, and from medium up those of the level below do not.
fn has_level(sheet: &mut Sheet, level: Level) -> bool {
    let finishes = |sheet: &mut Sheet, level| patterns::finishes(sheet, Level::Easy..=level, &[], &mut |_, _| {});
    if level > Level::Easy && level.below().is_some_and(|below| finishes(sheet, below)) {
        return false;
    }
    // Players know more hard strategies than those of the level, so an expert's puzzle must resist these too.
    let has_short_cut = |sheet: &Sheet| {
        let one_digit = &mut |sheet: &mut Sheet, stage| {
            if stage == Level::Hard && !sheet.has_changed {
                keep_whole_patterns(sheet);
            }
        };
        has_rectangle(sheet) || patterns::finishes(&mut sheet.clone(), Level::Hard..=Level::Hard, &[], one_digit)
    };
    finishes(&mut sheet.clone(), level) && !(level == Level::Expert && has_short_cut(sheet))
}

fn cells_where(test: &dyn Fn(usize) -> bool) -> CellSet {
    Cell::all().filter(|cell| test(cell.index())).collect()
}

/// Removes each note that is in no way of placing all nine of its digit. No reasoning on one digit can do more.
fn keep_whole_patterns(sheet: &mut Sheet) {
    for digit in (0..9).map(|index| 1 << index) {
        let places = cells_where(&|cell| sheet.notes[cell] & digit != 0);
        let missing = 9 - cells_where(&|cell| sheet.digits[cell] == digit).len();
        let used = cells_of_patterns(places, missing).unwrap_or(places);
        (places - used).iter().for_each(|cell| sheet.remove(cell.index(), digit));
    }
}

/// The cells of all the ways to fill `rows` rows from `open` with no two peers, if there is any.
fn cells_of_patterns(open: CellSet, rows: usize) -> Option<CellSet> {
    if rows == 0 {
        return Some(CellSet::EMPTY);
    }
    let choices = open & open.first()?.row().cells();
    let with = |cell: Cell| Some(cells_of_patterns(open.without(cell) - cell.peers(), rows - 1)?.with(cell));
    choices.iter().filter_map(with).reduce(|all, cells| all | cells)
}

/// Whether two digits are notes in all four corners of a rectangle in two boxes, and the only notes in two corners
/// that share a side. The usual arguments from uniqueness start there.
fn has_rectangle(sheet: &Sheet) -> bool {
    let links = cells_where(&|cell| sheet.notes[cell].count_ones() == 2);
    links.iter().any(|one| {
        let holders = cells_where(&|cell| sheet.notes[one.index()] & !sheet.notes[cell] == 0);
        (holders & links & one.peers()).iter().any(|two| {
            let ([row, column], [other_row, other_column]) = (place(one), place(two));
            (holders & one.peers()).without(two).iter().any(|three| {
                let four = match place(three) {
                    [across, at] if row == other_row && at == column => Cell::at(across, other_column),
                    [at, across] if column == other_column && at == row => Cell::at(other_row, across),
                    _ => return false,
                };
                holders.contains(four) && (one.box_() == two.box_()) != (one.box_() == three.box_())
            })
        })
    })
}

fn place(cell: Cell) -> [usize; 2] {
    [cell.index() / 9, cell.index() % 9]
}
