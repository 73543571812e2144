//! One cell as it was written.

use super::text::{is_mark, is_one_of, occurrences, trim};
use crate::grid::{Cell, DigitSet, Grid, Position};

/// A set of digits in the low nine bits, and what they are: a given unless a flag says otherwise.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Slot(pub u16);

/// The 81 cells of one grid, as they were written.
pub type Sheet = [Slot; 81];

const ENTRY: u16 = 1 << 9;
const NOTES: u16 = 1 << 10;

impl Slot {
    pub const EMPTY: Self = Self(0);

    /// A digit, or empty for any other character.
    pub fn from_byte(byte: u8) -> Self {
        if matches!(byte, b'1'..=b'9') { Self(1 << (byte - b'1')) } else { Self::EMPTY }
    }

    /// Notes, even if there is only one.
    pub fn notes(bits: u16) -> Self {
        Self(bits | NOTES)
    }

    /// Notes, where the format can't tell a single note from a filled cell.
    pub fn candidates(bits: u16) -> Self {
        if bits.count_ones() > 1 { Self::notes(bits) } else { Self(bits) }
    }

    /// The same digit as a player's entry.
    pub fn entered(self) -> Self {
        Self(self.0 | ENTRY)
    }

    /// This cell of a puzzle, as it is `now` in the game.
    #[inline(never)]
    pub fn overlaid(self, now: Self) -> Self {
        match (self.is_filled(), now.is_filled()) {
            (true, _) => self,
            (false, true) => now.entered(),
            (false, false) => now,
        }
    }

    /// A cell that stands alone between separators: `5`, `.`, `+5`, `u5`, `5.0`, `null`, `"5"` or the notes `258`.
    #[inline(never)]
    pub fn from_field(field: &[u8]) -> Option<Self> {
        match trim(field, b" \t\"'`[](){}") {
            [] => Some(Self::EMPTY),
            &[mark] if is_mark(mark) => Some(Self::EMPTY),
            [digit @ b'0'..=b'9', rest @ ..] if adds_nothing(rest) => Some(Self::from_byte(*digit)),
            &[b'u' | b'+', digit @ b'1'..=b'9'] => Some(Self::from_byte(digit).entered()),
            word if is_one_of(word, b"null none nil nan na") => Some(Self::EMPTY),
            word => {
                // Forum posts flag the cells of a pattern.
                let mut bits = 0;
                for &byte in trim(word, b"*#^") {
                    let digit = Self::from_byte(byte).0;
                    if digit == 0 || bits & digit != 0 {
                        return None;
                    }
                    bits |= digit;
                }
                (bits.count_ones() > 1).then_some(Self::notes(bits))
            }
        }
    }

    pub fn digits(self) -> DigitSet {
        DigitSet::from_bits(self.0)
    }

    pub fn is_notes(self) -> bool {
        self.0 & NOTES != 0
    }

    pub fn is_given(self) -> bool {
        self.0 != 0 && self.0 < ENTRY
    }

    pub fn is_filled(self) -> bool {
        self.0 != 0 && !self.is_notes()
    }
}

/// Whether a digit keeps its value with `rest` after it, as in `5`, `5.0`, `5,00` and `5.0E+00`.
fn adds_nothing(rest: &[u8]) -> bool {
    matches!(rest, [] | [b'.' | b',', b'0', ..] | [b'e' | b'E', .., b'0'])
        && trim(rest, b".,0eE+").is_empty()
        && occurrences(rest, b'.') + occurrences(rest, b',') < 2
}

/// Whether every cell holds a given, as in a solution.
#[inline(never)]
pub fn is_full(sheet: &[Slot]) -> bool {
    sheet.iter().all(|slot| slot.is_given())
}

/// The position that `sheet` shows.
#[inline(never)]
pub fn to_position(sheet: &Sheet) -> Position {
    let mut position = Position::new(Grid::EMPTY);
    for (cell, slot) in Cell::all().zip(sheet) {
        if slot.is_notes() {
            position.notes[cell.index()] = slot.digits();
        } else if let Some(digit) = slot.digits().first() {
            position.values.set(cell, digit);
            if slot.is_given() {
                position.givens.set(cell, digit);
            }
        }
    }
    position
}

/// Two cells that see each other and hold the same given.
#[inline(never)]
pub fn repeated_given(sheet: &Sheet) -> Option<(usize, usize)> {
    Cell::all().filter(|cell| sheet[cell.index()].is_given()).find_map(|cell| {
        let twin = cell.peers().iter().find(|peer| sheet[peer.index()] == sheet[cell.index()])?;
        Some((cell.index(), twin.index()))
    })
}
