//! Cells as they were written, and what a square of them means.
//!
//! The shape comes first and the meaning second. Any square of symbols is found by the same code, so a map of regions or
//! a grid of sums can't be passed over for not being a puzzle.

use std::rc::Rc;

use super::pieces;
use super::sheet::{
    CELLS, Find, LARGEST, Leftover, Role, STANDARD, Sheet, Slot, fault, malformed, place, size_for, stray,
};
use super::text::{base_36, count, is_digit, is_mark, is_one_of, is_symbol, occurrences, split_number, trim};
use crate::grid::Rules;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    /// A numeral, a letter, a mark for an empty cell, or a stray character.
    Char(u8),
    /// A digit that is marked as a player's entry.
    Entry(u8),
    /// Several characters, as a number and as a set of notes. Either is 0 if they are none.
    Word { number: u8, notes: u16 },
}

/// A field with nothing in it.
pub const BLANK: Symbol = Symbol::Char(b' ');

/// The sum of a row of the largest grid. No label or sum is higher.
const HIGHEST_NUMBER: usize = LARGEST * (LARGEST + 1) / 2;

impl Symbol {
    /// A cell that stands alone between separators: `5`, `.`, `-1`, `+5`, `u5`, `5.0`, `null`, `"5"`, `12` or `258`.
    pub fn of_field(field: &[u8]) -> Option<Self> {
        if let &[byte] = field
            && is_symbol(byte)
        {
            return Some(Self::Char(byte));
        }
        Some(match *trim(field, b" \t\"'`[](){}") {
            [] => BLANK,
            [byte] if is_symbol(byte) => Self::Char(byte),
            // Two places to a cell.
            [first, second] if first == second && is_mark(first) => Self::Char(first),
            [b'-', b'1', ref rest @ ..] if adds_nothing(rest) => Self::Char(b'-'),
            [b'u' | b'+', digit] if (1..=LARGEST as u8).contains(&base_36(digit)) => Self::Entry(base_36(digit)),
            [b'0', digit @ b'0'..=b'9'] => Self::Char(digit),
            [digit @ b'0'..=b'9', ref rest @ ..] if adds_nothing(rest) => Self::Char(digit),
            // A spreadsheet's `1.20E+01`.
            [b'1', b'.', digit @ b'0'..=b'6', ref rest @ .., b'0', b'1']
                if matches!(trim(rest, b"0"), b"E+" | b"e+") =>
            {
                Self::Word { number: 10 + digit - b'0', notes: 0 }
            }
            ref word if is_one_of(word, b"null none nil nan na") => Self::Char(b'.'),
            ref word => {
                let is_number = |&(number, rest): &_| number <= HIGHEST_NUMBER && word[0] != b'0' && adds_nothing(rest);
                let number = split_number(word).filter(is_number).map_or(0, |(number, _)| number as u8);
                let notes = set(trim(word, b"*#^")).filter(|notes| notes.count_ones() > 1).unwrap_or(0);
                (number > 0 || notes > 0).then_some(Self::Word { number, notes })?
            }
        })
    }

    /// A cell with these notes, of which a single one is its digit.
    pub fn of_notes(notes: u16) -> Self {
        match Slot::candidates(notes).value() {
            digit @ 1..=9 => Self::Char(b'0' + digit),
            digit @ 10.. => Self::Char(b'A' + digit - 10),
            0 => Self::Word { number: 0, notes },
        }
    }

    /// One symbol for each character.
    pub fn of_run(run: &[u8]) -> Vec<Self> {
        run.iter().map(|&byte| Self::Char(byte)).collect()
    }

    /// Its character, or 0 if it has several.
    pub fn byte(self) -> u8 {
        if let Self::Char(byte) = self { byte } else { 0 }
    }

    pub fn is_word(self) -> bool {
        matches!(self, Self::Word { .. })
    }

    /// Whether it is a letter that does not mark an empty cell.
    pub fn is_letter(self) -> bool {
        self.byte().is_ascii_alphabetic() && !is_mark(self.byte())
    }

    /// Whether it says in writing that its cell is empty.
    pub fn is_written_empty(self) -> bool {
        is_mark(self.byte()) || self.byte() == b'0'
    }

    /// Whether it can be a digit above 9.
    pub fn is_high(self) -> bool {
        self.is_letter() || matches!(self, Self::Word { number: 10.., .. } | Self::Word { notes: 512.., .. })
    }

    /// A number that tells it from other symbols, and counts up as numbers and letters do.
    pub fn label(self) -> usize {
        match self {
            Self::Char(byte @ b'0'..=b'9') => usize::from(byte - b'0'),
            Self::Char(byte) => 0x100 + usize::from(byte),
            Self::Entry(number) | Self::Word { number: number @ 1.., .. } => number.into(),
            Self::Word { notes, .. } => 0x200 + usize::from(notes),
        }
    }
}

/// The digits of `word`, if it has nothing else and none twice. An ordinary word such as `bad` is none.
pub fn set(word: &[u8]) -> Option<u16> {
    let is_prose = word.len() > 1 && count(word, |byte| byte.is_ascii_lowercase()) == word.len();
    word.iter().try_fold(0, |bits, &byte| {
        let bit = Slot::given(Some(base_36(byte)).filter(|&digit| usize::from(digit) <= LARGEST)?).bits();
        (bit & !bits != 0 && !is_prose).then_some(bits | bit)
    })
}

/// Whether a number keeps its value with `rest` after it, as in `5`, `5.0`, `5,00` and `5.0E+00`.
fn adds_nothing(rest: &[u8]) -> bool {
    matches!(rest, [] | [b'.' | b',', b'0', ..] | [b'e' | b'E', b'+' | b'0', ..])
        && rest.last().is_none_or(|&last| last == b'0')
        && trim(rest, b".,0eE+").is_empty()
        && occurrences(rest, b'.') + occurrences(rest, b',') < 2
}

/// How a grid writes its digits.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spelling {
    /// `1` to `9`, then `A` to `G`. Several in a cell are notes.
    Characters,
    /// `1` to `16`.
    Numbers,
    /// `A` to `P`.
    Letters,
}

impl Spelling {
    fn of(symbols: &[Symbol], size: usize, role: Role) -> Self {
        let any = |test: &dyn Fn(Symbol) -> bool| symbols.iter().any(|&symbol| test(symbol));
        if size <= STANDARD || role == Role::Notes {
            Self::Characters
        } else if !any(&|symbol| symbol.is_letter() || matches!(symbol, Symbol::Word { notes: 512.., .. })) {
            Self::Numbers
        } else if any(&|symbol| symbol.is_letter() && usize::from(base_36(symbol.byte())) > size)
            && !any(&|symbol| matches!(symbol.byte(), 0 | b'1'..=b'9'))
        {
            Self::Letters
        } else {
            Self::Characters
        }
    }

    fn slot(self, symbol: Symbol, size: usize) -> Option<Slot> {
        let slot = match symbol {
            Symbol::Char(byte) if self == Self::Letters && (10..10 + size).contains(&base_36(byte).into()) => {
                Slot::Given(base_36(byte) - 9)
            }
            Symbol::Char(byte) if symbol == BLANK || is_mark(byte) => Slot::Empty,
            Symbol::Char(byte) if is_symbol(byte) => Slot::given(base_36(byte)),
            Symbol::Entry(digit) => Slot::Entry(digit),
            Symbol::Word { number: number @ 1.., .. } if self == Self::Numbers => Slot::Given(number),
            // A letter before a cell's notes only marks them for the reader.
            Symbol::Word { notes, .. } if size <= STANDARD && (notes >> STANDARD).is_power_of_two() => {
                Slot::candidates(notes % (1 << STANDARD))
            }
            Symbol::Word { notes: notes @ 1.., .. } => Slot::Notes(notes),
            _ => return None,
        };
        (usize::from(slot.value()) <= size && u32::from(slot.bits()) >> size == 0).then_some(slot)
    }
}

/// What a square of symbols is. `text` is the start of it, to be quoted.
pub fn spell(symbols: &[Symbol], role: Role, text: &[u8]) -> Find {
    let size = size_for(symbols.len()).unwrap_or(STANDARD);
    let spelling = Spelling::of(symbols, size, role);
    let (mut sheet, mut wrong, mut is_one_slip) = (Sheet::new(Vec::with_capacity(symbols.len())), None, true);
    for (cell, &symbol) in symbols.iter().enumerate() {
        let slot = spelling.slot(symbol, size);
        if slot.is_none() {
            is_one_slip &= symbols[*wrong.get_or_insert(cell)] == symbol;
        }
        sheet.slots.push(slot.unwrap_or_default());
    }
    // In a map most cells repeat a neighbour. No player's mistakes come near that.
    let repeats = if role == Role::Unnamed || role == Role::Beside { sheet.repeats(false).len() } else { 0 };
    let is_even = symbols.iter().all(|&symbol| symbol == symbols[0]);
    if !is_one_slip || (repeats >= size && repeats * 2 > sheet.count(Slot::is_given) && !is_even) {
        return Find::Leftover(Leftover { jigsaw: jigsaw(symbols, size).map(Rc::new), ..Leftover::of(text) });
    }
    match wrong {
        Some(cell) if symbols[cell].byte() == 0 || is_digit(symbols[cell].byte()) => {
            Find::Fault(fault(format_args!("{} holds no digit of a {size}x{size} grid", place(cell, size))))
        }
        Some(cell) => Find::Fault(stray(symbols[cell].byte())),
        None if spelling == Spelling::Letters || role == Role::Notes => Find::Grid(sheet),
        None => with_zeros(sheet, symbols, role),
    }
}

/// The first cell that makes [`spell`] give a fault, or 0.
pub fn first_misfit(symbols: &[Symbol], role: Role) -> usize {
    let size = size_for(symbols.len()).unwrap_or(STANDARD);
    let spelling = Spelling::of(symbols, size, role);
    symbols.iter().position(|&symbol| spelling.slot(symbol, size).is_none()).unwrap_or(0)
}

/// The jigsaw that these labels draw. A region may wrap round the edge, but a Latin square is no map.
fn jigsaw(symbols: &[Symbol], size: usize) -> Option<Rules> {
    let regions = pieces::numbered(&symbols.iter().map(|symbol| symbol.label()).collect::<Vec<_>>());
    (pieces::count(&pieces::connected(size, &regions)) <= 2 * size).then(|| Rules::of_regions(size, regions).ok())?
}

/// Decides whether `0` is an empty cell or the first digit, as it is in `0` to `F`.
fn with_zeros(sheet: Sheet, symbols: &[Symbol], role: Role) -> Find {
    let size = sheet.size();
    let zeros = symbols.iter().filter(|symbol| symbol.byte() == b'0').count();
    let has_marks = zeros < sheet.count(|slot| slot == Slot::Empty);
    if zeros == 0 || (size <= STANDARD && !has_marks) {
        return Find::Grid(sheet);
    }
    let can_shift = sheet.slots.iter().all(|slot| !slot.is_notes() && usize::from(slot.value()) < size);
    let mut shifted = sheet.clone();
    for (slot, symbol) in shifted.slots.iter_mut().zip(symbols).filter(|_| can_shift) {
        *slot = match *slot {
            Slot::Given(digit) => Slot::Given(digit + 1),
            Slot::Entry(digit) => Slot::Entry(digit + 1),
            _ => Slot::given((symbol.byte() == b'0').into()),
        };
    }
    let fits = can_shift && shifted.repeats(false).len() == sheet.repeats(false).len();
    match (size > STANDARD, has_marks) {
        (true, true) if can_shift => Find::Grid(shifted),
        (true, false) if fits && matches!(role, Role::Unnamed | Role::Solution | Role::Beside) => Find::Grid(shifted),
        (large, true) if large || (fits && zeros > 1) => {
            Find::Fault(malformed("the grid has zeros as well as marks for empty cells, so 0 may be a digit or not"))
        }
        _ => Find::Grid(sheet),
    }
}

/// 81 digits, or 81 digits and dots, that are plainly no map. Large collections are such lines, so they skip [`spell`].
pub fn bare_puzzle(text: &[u8]) -> Option<Sheet> {
    let text: &[u8; CELLS] = text.try_into().ok()?;
    // A bit for each character that occurs, counted from the dot, and the top one for any other.
    const DIGITS: u32 = 0x3ff << (b'0' - b'.');
    const ZERO: u32 = 1 << (b'0' - b'.');
    let (mut slots, mut seen, mut last, mut twins) = (vec![Slot::Empty; CELLS], 0, 0, 0);
    for (slot, &byte) in slots.iter_mut().zip(text) {
        seen |= 1 << byte.wrapping_sub(b'.').min(31);
        twins += usize::from((byte == last) & (byte > b'0'));
        (*slot, last) = (Slot::from_byte(byte), byte);
    }
    ((seen & !DIGITS == 0 || seen & !(DIGITS - ZERO) == 1) && twins < FEWEST_TWINS).then(|| Sheet::new(slots))
}

/// A map has at least this many digits that repeat the one before.
const FEWEST_TWINS: usize = 6;
