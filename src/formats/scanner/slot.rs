//! One cell as it was written, and the symbols that a grid of some size is written in.

use super::state::{Saved, Tape};
use super::text::{cell_value, is_mark, is_one_of, occurrences, split_number, trim};

/// The size of ordinary Sudoku, and the highest digit that is written as a numeral.
pub const STANDARD: usize = 9;
/// The cells of a standard grid.
pub const CELLS: usize = STANDARD * STANDARD;
/// No standard puzzle has one solution with fewer givens.
pub const FEWEST_GIVENS: usize = 17;
pub const SMALLEST: usize = 4;
pub const LARGEST: usize = 16;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Slot {
    #[default]
    Empty,
    Given(u8),
    /// A digit that the player has entered.
    Entry(u8),
    /// Bit 0 is the digit 1.
    Notes(u16),
}

impl Slot {
    /// A given, or empty for 0.
    pub fn given(digit: u8) -> Self {
        if digit == 0 { Self::Empty } else { Self::Given(digit) }
    }

    /// A numeral, or empty for any other character.
    pub fn from_byte(byte: u8) -> Self {
        if matches!(byte, b'1'..=b'9') { Self::Given(byte - b'0') } else { Self::Empty }
    }

    /// Notes, where the format can't tell a single note from a filled cell.
    pub fn candidates(bits: u16) -> Self {
        if bits.is_power_of_two() { Self::Given(bits.trailing_zeros() as u8 + 1) } else { Self::Notes(bits) }
    }

    /// The same digit as a player's entry.
    pub fn entered(self) -> Self {
        if let Self::Given(digit) = self { Self::Entry(digit) } else { self }
    }

    /// What was taken for a number from 12 up, as the two notes that it spells.
    pub fn as_two_notes(self) -> Self {
        if let Self::Given(number @ 12..) = self { Self::Notes(1 | Self::Given(number - 10).bits()) } else { self }
    }

    /// This cell of a puzzle, as it is `now` in the game.
    pub fn overlaid(self, now: Self) -> Self {
        if self.is_filled() { self } else { now.entered() }
    }

    /// The digit that fills it, or 0.
    pub fn value(self) -> u8 {
        if let Self::Given(digit) | Self::Entry(digit) = self { digit } else { 0 }
    }

    /// Its digit or its notes, as a set.
    pub fn bits(self) -> u16 {
        if let Self::Notes(bits) = self { bits } else { (1_u32 << self.value() >> 1) as u16 }
    }

    pub fn is_notes(self) -> bool {
        matches!(self, Self::Notes(_))
    }

    pub fn is_given(self) -> bool {
        matches!(self, Self::Given(_))
    }

    pub fn is_filled(self) -> bool {
        self.value() != 0
    }
}

impl Saved for Slot {
    fn transfer(&mut self, tape: &mut Tape) {
        const ENTRY: u16 = 32;
        const NOTES: u16 = 64;
        let (mut code, mut bits) = match *self {
            Self::Empty => (0, 0),
            Self::Given(digit) => (digit.into(), 0),
            Self::Entry(digit) => (ENTRY + u16::from(digit), 0),
            Self::Notes(bits) => (NOTES, bits),
        };
        code.transfer(tape);
        let given = Self::given((code % ENTRY) as u8);
        *self = match code {
            ..ENTRY => given,
            ENTRY..NOTES => given.entered(),
            NOTES.. => {
                bits.transfer(tape);
                Self::Notes(bits)
            }
        };
    }
}

/// How the digits of a grid are spelled. Above 9 they are the letters A to G, or else numbers.
#[derive(Clone, Copy)]
pub struct Alphabet {
    pub size: usize,
    /// Whether `12` is twelve, and not the notes 1 and 2.
    pub numbers: bool,
}

impl Alphabet {
    /// Numerals and letters.
    pub const fn of(size: usize) -> Self {
        Self { size, numbers: false }
    }

    /// The alphabet that `text` is written in, if it is part of a grid of this size.
    #[inline(never)]
    pub fn used_in(text: &[u8], size: usize) -> Self {
        let letters = Self::of(size);
        let has_letter = |word: &[u8]| {
            word.iter().any(u8::is_ascii_alphabetic) && word.iter().all(|&byte| letters.digit(byte).is_some())
        };
        Self { size, numbers: size > STANDARD && !text.split(|byte| !byte.is_ascii_alphanumeric()).any(has_letter) }
    }

    /// The digit that `byte` stands for, which is 0 for `0`.
    pub fn digit(self, byte: u8) -> Option<u8> {
        cell_value(byte, self.size).filter(|_| !is_mark(byte))
    }

    /// The cell that `byte` stands for.
    pub fn cell(self, byte: u8) -> Option<Slot> {
        cell_value(byte, self.size).map(Slot::given)
    }

    /// The cells that the characters of `text` stand for. Other characters are left out.
    #[inline(never)]
    pub fn cells(self, text: &[u8]) -> Vec<Slot> {
        let mut slots = Vec::with_capacity(text.len());
        slots.extend(text.iter().filter_map(|&byte| self.cell(byte)));
        slots
    }

    /// A cell that stands alone between separators: `5`, `.`, `-1`, `+5`, `u5`, `5.0`, `null`, `"5"` or the notes `258`.
    #[inline(never)]
    pub fn field(self, field: &[u8]) -> Option<Slot> {
        let is_bare = matches!(*field, [byte] if self.cell(byte).is_some());
        match if is_bare { field } else { trim(field, b" \t\"'`[](){}") } {
            [] => Some(Slot::Empty),
            &[byte] => self.cell(byte),
            [b'-', b'1', rest @ ..] if adds_nothing(rest) => Some(Slot::Empty),
            [digit @ b'0'..=b'9', rest @ ..] if adds_nothing(rest) => self.cell(*digit),
            &[b'u' | b'+', digit] => self.cell(digit).filter(|slot| slot.is_given()).map(Slot::entered),
            word if is_one_of(word, b"null none nil nan na") => Some(Slot::Empty),
            // Two places to a cell.
            &[first, second] if self.numbers && first == second && is_mark(first) => Some(Slot::Empty),
            word => match split_number(word) {
                Some((number, rest)) if self.numbers && usize::from(number) <= self.size && adds_nothing(rest) => {
                    Some(Slot::given(number as u8))
                }
                _ => self.set(trim(word, b"*#^")).filter(|bits| bits.count_ones() > 1).map(Slot::Notes),
            },
        }
    }

    /// The digits of `word`, if it has nothing else and none twice.
    #[inline(never)]
    pub fn set(self, word: &[u8]) -> Option<u16> {
        word.iter().try_fold(0, |bits, &byte| {
            let bit = Slot::given(self.digit(byte)?).bits();
            (bit & !bits != 0).then_some(bits | bit)
        })
    }
}

/// Whether a digit keeps its value with `rest` after it, as in `5`, `5.0`, `5,00` and `5.0E+00`.
#[inline(never)]
fn adds_nothing(rest: &[u8]) -> bool {
    matches!(rest, [] | [b'.' | b',', b'0', ..] | [b'e' | b'E', b'+' | b'0', ..])
        && rest.last().is_none_or(|&last| last == b'0')
        && trim(rest, b".,0eE+").is_empty()
        && occurrences(rest, b'.') + occurrences(rest, b',') < 2
}
