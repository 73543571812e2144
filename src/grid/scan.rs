//! What a player sees on scanning the board for one digit, worked out for all units at once.
//!
//! A band has 27 bits, three rows of three triads. Each function folds three bits into the lowest of them: one apart
//! to sum up a triad, three apart to go on to a row, nine apart for a box or a column.

use crate::grid::CellSet;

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
pub(crate) fn with_at_least(by_digit: &[CellSet; 9]) -> [CellSet; 4] {
    let [mut one, mut two, mut three, mut four] = [CellSet::EMPTY; 4];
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;
    use crate::generate::random_solution;
    use crate::grid::{Cell, Digit, Unit, UnitSet};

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
