use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::set::plain_value;
use super::{Cell, CellOf, Digit, DigitOf, DigitSet, Layout, Standard, Table};
use crate::{Error, ErrorCode};

/// The digits on a board: a puzzle, a solution or anything between. It may break the rules.
///
/// ```
/// use sudokuru_core::grid::{Cell, Digit, Grid};
///
/// let grid: Grid = "
///     31..84..2  2..15...6  57...3.1.
///     4237.8.95  76..3....  ..9562.3.
///     .5...6.7.  ..7...9..  .....15..
/// ".parse()?;
/// assert_eq!(grid.get(Cell::at(0, 4)), Digit::new(8));
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub type Grid = GridOf<Standard>;

/// The digits on a board of any layout. [`Layout::grid`] makes one from its values, and [`Layout::values`] reads them.
#[derive(Clone, PartialEq, Eq)]
pub struct GridOf<L: Layout>(L::PerCell<u8>);

plain_value!(GridOf, |grid| grid.0);

impl<L: Layout> GridOf<L> {
    /// No digit anywhere.
    pub const EMPTY: Self = Self(L::NO_VALUES);

    /// The digit in `cell`.
    #[inline]
    pub fn digit_in(&self, cell: CellOf<L>) -> Option<DigitOf<L>> {
        DigitOf::new(self.0[cell.slot()])
    }

    /// Writes a digit in `cell`, or empties it.
    #[inline]
    pub fn write(&mut self, cell: CellOf<L>, digit: Option<DigitOf<L>>) {
        self.0[cell.slot()] = digit.map_or(0, DigitOf::value);
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> L::Cells {
        L::filled(self)
    }
}

impl Grid {
    /// The grid with these values in reading order, 0 for empty, unless one is above 9.
    #[inline]
    pub fn from_values(values: [u8; 81]) -> Option<Self> {
        (values.iter().fold(0, |highest, &value| value.max(highest)) <= 9).then_some(Self(values))
    }

    /// The values in reading order, 0 for empty.
    #[inline]
    pub const fn values(&self) -> &[u8; 81] {
        &self.0
    }

    /// The digit in `cell`.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Writes `digit` in `cell`.
    #[inline]
    pub const fn set(&mut self, cell: Cell, digit: Digit) {
        self.0[cell.index()] = digit.value();
    }

    /// Empties `cell`.
    #[inline]
    pub const fn clear(&mut self, cell: Cell) {
        self.0[cell.index()] = 0;
    }

    /// The digits that stand in each unit, in unit order.
    pub fn digits_by_unit(&self) -> [DigitSet; 27] {
        let mut placed = [DigitSet::EMPTY; 27];
        for cell in Cell::all() {
            if let Some(digit) = self.get(cell) {
                for unit in cell.units() {
                    placed[unit.index()].insert(digit);
                }
            }
        }
        placed
    }

    /// For each empty cell the digits that no peer holds, and for each filled cell none.
    pub fn candidates(&self) -> [DigitSet; 81] {
        let placed = self.digits_by_unit();
        let mut candidates = [DigitSet::EMPTY; 81];
        for cell in !self.filled() {
            let [row, column, box_] = cell.units();
            candidates[cell.index()] = !(placed[row.index()] | placed[column.index()] | placed[box_.index()]);
        }
        candidates
    }

    fn with_text<T>(&self, reader: impl FnOnce(&str) -> T) -> T {
        reader(&self.0.iter().map(|&value| char::from(b'0' + (value & 15))).collect::<String>())
    }
}

/// Reads 81 characters, `0` or `.` for empty, and skips white space. [`crate::formats`] reads much more.
impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let invalid = |message: String| Error::new(ErrorCode::InvalidInput, message);
        let value = |mark: char| match mark {
            '.' => Ok(0),
            '0'..='9' => Ok(mark as u8 - b'0'),
            _ => Err(invalid(format!("A grid holds digits and dots, not \"{mark}\"."))),
        };
        let values = text.chars().filter(|mark| !mark.is_whitespace()).map(value).collect::<Result<Vec<_>, _>>()?;
        let count = values.len();
        values.try_into().map(Self).map_err(|_| invalid(format!("A grid has 81 cells, not {count}.")))
    }
}

/// As 81 characters, `0` for empty.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_text(|text| f.write_str(text))
    }
}

impl<L: Layout> fmt::Debug for GridOf<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .items()
            .iter()
            .try_for_each(|&value| write!(f, "{}", char::from(b"0123456789ABCDEFG"[usize::from(value)])))
    }
}

/// As it displays.
impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.with_text(|text| serializer.serialize_str(text))
    }
}
