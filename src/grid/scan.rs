//! What a player sees on scanning the board for one digit, worked out for all units at once.
//!
//! A band has 27 bits, three rows of three triads. Each function folds three bits into the lowest of them: one apart
//! to sum up a triad, three apart to go on to a row, nine apart for a box or a column.

use super::{CellSet, Set, UnitSet};

const TRIAD_STARTS: u32 = 0o111_111_111;
const ROW_STARTS: u32 = 0o001_001_001;
const BOX_STARTS: u32 = 0o111;
const TRIAD: u32 = 0o7;
const ROW: u32 = 0o777;
const BOX: u32 = 0o007_007_007;

/// For each bit, whether it stands for at least one place, and for at least two.
#[derive(Clone, Copy)]
struct Count {
    any: u32,
    several: u32,
}

impl Count {
    fn of(bits: u32) -> Self {
        Self { any: bits, several: 0 }
    }

    fn sum([a, b, c]: [Self; 3]) -> Self {
        let several = a.several | b.several | c.several | (a.any & b.any) | ((a.any | b.any) & c.any);
        Self { any: a.any | b.any | c.any, several }
    }

    fn fold(self, apart: u32) -> Self {
        let shifted = |by: u32| Self { any: self.any >> by, several: self.several >> by };
        Self::sum([self, shifted(apart), shifted(2 * apart)])
    }

    fn one(self) -> u32 {
        self.any & !self.several
    }
}

#[inline]
fn narrow(places: CellSet, mask_of_band: impl Fn(u32) -> u32) -> CellSet {
    let [top, middle, bottom] = places.bands();
    places & CellSet::from_bands([mask_of_band(top), mask_of_band(middle), mask_of_band(bottom)])
}

/// Those of a digit's places that are alone in their box.
pub fn alone_in_box(places: CellSet) -> CellSet {
    narrow(places, |band| (Count::of(band).fold(1).fold(9).one() & BOX_STARTS) * BOX)
}

/// Those that are alone in their row.
pub fn alone_in_row(places: CellSet) -> CellSet {
    narrow(places, |band| (Count::of(band).fold(1).fold(3).one() & ROW_STARTS) * ROW)
}

/// Those that are alone in their column.
pub fn alone_in_column(places: CellSet) -> CellSet {
    let [top, middle, bottom] = places.bands();
    let columns = Count::sum([Count::of(top), Count::of(middle), Count::of(bottom)]).fold(9).one() & ROW;
    narrow(places, |_| columns * ROW_STARTS)
}

/// Those that are alone in their box, row or column.
#[inline]
pub fn alone_in_a_unit(places: CellSet) -> CellSet {
    alone_in_box(places) | alone_in_row(places) | alone_in_column(places)
}

/// Given each digit's places, the cells with at least one, two, three and four digits.
#[inline]
pub(crate) fn with_at_least<T, S: Set<T>>(by_digit: &[S]) -> [S; 4] {
    let [mut one, mut two, mut three, mut four] = [S::EMPTY; 4];
    for &places in by_digit {
        four |= three & places;
        three |= two & places;
        two |= one & places;
        one |= places;
    }
    [one, two, three, four]
}

/// The places left once every pointing pair and triplet has cleared the rest of its line.
pub fn after_pointing(places: CellSet) -> CellSet {
    let [top, middle, bottom] = places.bands().map(|band| {
        let triads = Count::of(band).fold(1);
        let open_boxes = triads.fold(9).several & BOX_STARTS;
        let across = triads.any & TRIAD_STARTS & ((Count::of(triads.any).fold(9).one() & open_boxes) * ROW_STARTS);
        let cleared = ((Count::of(across).fold(3).any & ROW_STARTS) * ROW) & !(across * TRIAD);
        let columns = Count::of(band).fold(9).any & ROW;
        let down = columns & ((Count::of(columns).fold(1).one() & open_boxes) * TRIAD);
        (cleared, down * ROW_STARTS)
    });
    places
        - CellSet::from_bands([top.0 | middle.1 | bottom.1, top.1 | middle.0 | bottom.1, top.1 | middle.1 | bottom.0])
}

/// For each row, the columns in which it has one of `cells`.
#[inline]
pub(super) fn rows_of(cells: CellSet) -> [u16; 9] {
    let bands = cells.bands();
    std::array::from_fn(|row| (bands[row / 3] >> (row % 3 * 9) & ROW) as u16)
}

/// The units that hold exactly two of `cells`.
pub(super) fn units_with_two(cells: CellSet) -> UnitSet {
    let (mut rows, mut once, mut twice, mut thrice) = (0, 0, 0, 0);
    for (number, row) in rows_of(cells).into_iter().enumerate() {
        rows |= u32::from(row.count_ones() == 2) << number;
        thrice |= twice & row;
        twice |= once & row;
        once |= row;
    }
    let mut boxes = 0;
    for (band, bits) in cells.bands().into_iter().enumerate() {
        for stack in 0..3 {
            boxes |= u32::from((bits & BOX << (3 * stack)).count_ones() == 2) << (3 * band + stack);
        }
    }
    UnitSet::from_bits(rows | u32::from(twice & !thrice) << 9 | boxes << 18)
}

/// The boxes whose places lie on one line that has more, and the lines whose places lie in one box that has more.
pub(super) fn confining_units(places: CellSet) -> UnitSet {
    // Each overlap of a box and a line is one bit of a word laid out like a band: in `rows` at the overlap's first
    // cell, in `columns` at its band and column. Turning a word twice meets the other overlaps of a box or a line.
    let beside = |bits: u32| (bits >> 1 & 0o333_333_333) | (bits << 2 & 0o444_444_444);
    let next_stack = |bits: u32| (bits >> 3 & 0o077_077_077) | (bits << 6 & 0o700_700_700);
    let below = |bits: u32| (bits >> 9 | bits << 18) & 0o777_777_777;
    let (mut boxes, mut lines, mut columns) = (0, 0, 0);
    for (band, bits) in (0..).zip(places.bands()) {
        columns |= (Count::of(bits).fold(9).any & ROW) << (band * 9);
        let rows = Count::of(bits).fold(1).any & TRIAD_STARTS;
        let more_in_line = next_stack(rows | next_stack(rows));
        let more_in_box = below(rows | below(rows));
        let mut found = rows & (more_in_line ^ more_in_box);
        while found != 0 {
            let bit = found.trailing_zeros();
            found &= found - 1;
            boxes |= (more_in_line >> bit & 1) << (band * 3 + bit % 9 / 3);
            lines |= (more_in_box >> bit & 1) << (band * 3 + bit / 9);
        }
    }
    let more_in_line = below(columns | below(columns));
    let more_in_box = beside(columns | beside(columns));
    let mut found = columns & (more_in_line ^ more_in_box);
    while found != 0 {
        let bit = found.trailing_zeros();
        found &= found - 1;
        boxes |= (more_in_line >> bit & 1) << (bit / 3);
        lines |= (more_in_box >> bit & 1) << (9 + bit % 9);
    }
    UnitSet::from_bits(boxes << 18 | lines)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;
    use crate::deal::random_solution;
    use crate::grid::{Cell, Digit, General, Layout, Rules, Unit};

    /// The nine true places of a digit, among false ones.
    fn samples() -> impl Iterator<Item = CellSet> {
        let mut random = Random::from_seed("scan");
        (0..2000).map(move |round| {
            let solution = random_solution(&mut random);
            Cell::all()
                .filter(|&cell| solution.get(cell) == Digit::new(1) || random.below(2 + round % 9) == 0)
                .collect()
        })
    }

    #[test]
    fn finds_the_places_that_are_alone() {
        for places in samples() {
            let alone = |unit: fn(Cell) -> Unit| -> CellSet {
                places.iter().filter(|&cell| (places & unit(cell).cells()).len() == 1).collect()
            };
            assert_eq!(alone_in_box(places), alone(Cell::box_));
            assert_eq!(alone_in_row(places), alone(Cell::row));
            assert_eq!(alone_in_column(places), alone(Cell::column));
        }
    }

    #[test]
    fn agrees_with_the_plain_scans_of_the_general_layout() {
        let general = General::new(&Rules::standard());
        for places in samples() {
            let wide = places.iter().map(|cell| general.cell(cell.index())).collect();
            let shown = |set: &dyn std::fmt::Debug| format!("{set:?}").replace("region", "box");
            assert_eq!(shown(&alone_in_a_unit(places)), shown(&general.alone_in_a_unit(wide)));
            assert_eq!(shown(&units_with_two(places)), shown(&general.units_with_two(wide)));
            let confining = confining_units(places).iter().filter(|unit| (places & unit.cells()).len() > 1);
            let plain = general.confining_units(wide, true) | general.confining_units(wide, false);
            assert_eq!(shown(&confining.collect::<UnitSet>()), shown(&plain));
            assert_eq!(rows_of(places), General::rows_of(wide)[..9]);
        }
    }

    #[test]
    fn clears_the_lines_that_boxes_point_along() {
        for places in samples() {
            let mut left = places;
            for box_ in UnitSet::BOXES {
                let own = places & box_.cells();
                for line in (!UnitSet::BOXES).iter().filter(|line| own.len() > 1 && own.is_subset_of(line.cells())) {
                    left -= line.cells() - own;
                }
            }
            assert_eq!(after_pointing(places), left);
        }
    }
}
