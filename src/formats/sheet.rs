//! One grid as it was written, and what else a text can hold.

use std::fmt::Arguments;
use std::rc::Rc;

use super::text::{is_one_of, quote, starts_with};
use crate::grid::Rules;
use crate::{Error, ErrorCode};

/// The size of ordinary Sudoku, and the highest digit that is written as a numeral.
pub const STANDARD: usize = 9;
/// The cells of a standard grid.
pub const CELLS: usize = STANDARD * STANDARD;
pub const SMALLEST: usize = *Rules::SIZES.start();
pub const LARGEST: usize = *Rules::SIZES.end();

/// For a written position's empty cells, the digits that their row, column and region lack. Filled cells have none.
pub fn candidates(rules: Rules, values: &[u8]) -> Vec<u16> {
    Sheet { rules: Some(Rc::new(rules)), ..Sheet::new(values.iter().map(|&value| Slot::given(value)).collect()) }
        .candidates()
}

/// What a heading or a key says about the grid under it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// Nothing.
    #[default]
    Unnamed,
    /// It is the puzzle.
    Givens,
    /// It is the givens and the player's entries.
    Progress,
    /// It is the player's notes.
    Notes,
    /// It is a solution, if it is full.
    Solution,
    /// It stands beside a named puzzle, and must agree with that.
    Beside,
    /// Its digits stand for colours.
    Colours,
}

impl Role {
    /// Every role, in the order of their discriminants.
    pub const ALL: [Self; 7] =
        [Self::Unnamed, Self::Givens, Self::Progress, Self::Notes, Self::Solution, Self::Beside, Self::Colours];

    pub(super) fn named(name: &[u8]) -> Self {
        if is_one_of(name, b"puzzle givens") {
            Self::Givens
        } else if is_one_of(name, b"state values progress") {
            Self::Progress
        } else if is_one_of(name, b"notes pencilmarks candidates") {
            Self::Notes
        } else if starts_with(name, b"solution") || starts_with(name, b"solved") || starts_with(name, b"answer") {
            Self::Solution
        } else {
            Self::Unnamed
        }
    }
}

/// Something in a text that has to be accounted for.
#[derive(Clone)]
pub enum Find {
    Grid(Sheet),
    /// It is no puzzle, but may be part of the one beside it.
    Leftover(Leftover),
    /// A damaged puzzle, which leaves its neighbours alone.
    Fault(Error),
    /// A link or packed JSON, which the host reads.
    Code(String),
}

#[derive(Clone)]
pub struct Leftover {
    /// A clause that quotes it.
    pub why: String,
    /// The jigsaw that it draws, if it is a map of regions.
    pub jigsaw: Option<Rc<Rules>>,
}

impl Leftover {
    pub fn of(text: &[u8]) -> Self {
        Self { why: format!("{} can't be accounted for", quote(text)), jigsaw: None }
    }
}

impl From<Result<Sheet, Error>> for Find {
    fn from(result: Result<Sheet, Error>) -> Self {
        result.map_or_else(Self::Fault, Self::Grid)
    }
}

/// An error whose message is a clause, to follow the number of its line.
pub fn fault(clause: Arguments) -> Error {
    Error::new(ErrorCode::InvalidInput, std::fmt::format(clause))
}

pub fn malformed(clause: &str) -> Error {
    Error::new(ErrorCode::InvalidInput, clause)
}

pub fn unread(what: &str) -> Error {
    fault(format_args!("this seems to be {what}, which is not supported"))
}

pub fn cell_count(cells: usize) -> Error {
    fault(format_args!("a puzzle has 81 cells, not {cells}"))
}

pub fn no_candidate(cell: usize) -> Error {
    fault(format_args!("{} is left with no candidate", place(cell, STANDARD)))
}

/// `owner` is nothing, or "the link's ".
pub fn packed(owner: &str, code: &[u8]) -> Error {
    fault(format_args!("{owner}{} is packed in a way that can't be read", quote(code)))
}

pub fn stray(byte: u8) -> Error {
    let name = if byte.is_ascii_graphic() { quote(&[byte]) } else { "a character".into() };
    fault(format_args!("{name} is neither a digit nor a mark for an empty cell"))
}

/// A cell's name for people, from `r1c1`.
pub fn place(cell: usize, size: usize) -> String {
    format!("r{}c{}", cell / size + 1, cell % size + 1)
}

/// The size of a grid with this many cells.
pub fn size_for(cells: usize) -> Option<usize> {
    (SMALLEST..=LARGEST).find(|size| size * size == cells)
}

/// What one cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Slot {
    /// Nothing, not even notes.
    #[default]
    Empty,
    /// A digit of the puzzle.
    Given(u8),
    /// A digit that the player has entered.
    Entry(u8),
    /// Bit 0 is the digit 1.
    Notes(u16),
}

impl Slot {
    /// A given, or empty for 0.
    pub(super) fn given(digit: u8) -> Self {
        if digit == 0 { Self::Empty } else { Self::Given(digit) }
    }

    /// A numeral, or empty for any other character.
    pub(super) fn from_byte(byte: u8) -> Self {
        if matches!(byte, b'1'..=b'9') { Self::Given(byte - b'0') } else { Self::Empty }
    }

    /// Notes, where the format can't tell a single note from a filled cell.
    pub(super) fn candidates(bits: u16) -> Self {
        if bits.is_power_of_two() { Self::Given(bits.trailing_zeros() as u8 + 1) } else { Self::Notes(bits) }
    }

    /// The same digit as a player's entry.
    pub(super) fn entered(self) -> Self {
        if let Self::Given(digit) = self { Self::Entry(digit) } else { self }
    }

    /// The digit that fills it, or 0.
    pub fn value(self) -> u8 {
        if let Self::Given(digit) | Self::Entry(digit) = self { digit } else { 0 }
    }

    /// Its digit or its notes, as a set.
    pub(super) fn bits(self) -> u16 {
        if let Self::Notes(bits) = self { bits } else { (1_u32 << self.value() >> 1) as u16 }
    }

    pub(super) fn is_notes(self) -> bool {
        matches!(self, Self::Notes(_))
    }

    pub(super) fn is_given(self) -> bool {
        matches!(self, Self::Given(_))
    }

    pub(super) fn is_filled(self) -> bool {
        self.value() != 0
    }
}

/// A grid of any size, with the player's entries and notes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    /// In reading order. Their number is a square, or 0 where there is no grid.
    pub slots: Vec<Slot>,
    /// What the text says of them. None means the usual boxes for its size, and nothing more.
    pub rules: Option<Rc<Rules>>,
    /// Whether its format states all its rules, so that nothing beside it can be part of it.
    pub(super) is_whole: bool,
    /// Whether its bounds were inferred, so that a repeated given is the sign of a misreading.
    pub(super) is_inferred: bool,
}

impl Sheet {
    pub(super) fn new(slots: Vec<Slot>) -> Self {
        Self { slots, ..Self::default() }
    }

    /// A puzzle in a format that states all its rules. No `slots` stand for no givens.
    pub(super) fn whole(mut slots: Vec<Slot>, rules: Rules) -> Result<Self, Error> {
        rules.check_total()?;
        slots.resize(rules.cell_count(), Slot::Empty);
        Ok(Self { slots, rules: Some(Rc::new(rules)), is_whole: true, is_inferred: false })
    }

    pub(super) fn size(&self) -> usize {
        size_for(self.slots.len()).unwrap_or(STANDARD)
    }

    /// How many cells pass `test`.
    pub(super) fn count(&self, test: fn(Slot) -> bool) -> usize {
        self.slots.iter().filter(|&&slot| test(slot)).count()
    }

    /// Whether every cell holds a given, as in a solution.
    pub(super) fn is_full(&self) -> bool {
        self.slots.iter().all(|slot| slot.is_given())
    }

    /// Whether this keeps every given of `puzzle`, which has some or else has cages.
    pub(super) fn keeps_givens(&self, puzzle: &Self) -> bool {
        let mut givens = puzzle.slots.iter().zip(&self.slots).filter(|(slot, _)| slot.is_given());
        let has_cages = puzzle.rules.as_ref().is_some_and(|rules| !rules.cages().is_empty());
        self.slots.len() == puzzle.slots.len()
            && givens.try_fold(has_cages && self.is_full(), |_, (given, digit)| (given == digit).then_some(true))
                == Some(true)
    }

    /// Adds the entries and notes of the game as it is `now`.
    pub(super) fn overlay(&mut self, now: &Self) {
        for (slot, now) in self.slots.iter_mut().zip(&now.slots).filter(|(slot, _)| !slot.is_filled()) {
            *slot = now.entered();
        }
    }

    /// A cell's row, column and region, numbered apart. Where the regions are not known, the row stands in.
    fn units(&self, cell: usize, size: usize, with_regions: bool) -> [usize; 3] {
        let (row, column) = (cell / size, cell % size);
        let region = match &self.rules {
            Some(rules) if with_regions => rules.regions()[cell].into(),
            None if with_regions && size == STANDARD => row / 3 * 3 + column / 3,
            _ => row,
        };
        [row, LARGEST + column, 2 * LARGEST + region]
    }

    /// Each given that repeats an earlier one of its row, its column or perhaps its region, after that one.
    pub(super) fn repeats(&self, with_regions: bool) -> Vec<(usize, usize)> {
        let (size, mut repeats) = (self.size(), Vec::new());
        // For each unit and digit, one more than the last cell that held it.
        let mut seen = [[0_u16; LARGEST]; 3 * LARGEST];
        for (cell, slot) in self.slots.iter().enumerate().filter(|(_, slot)| slot.is_given()) {
            let mut twin = 0;
            for unit in self.units(cell, size, with_regions) {
                twin = twin.max(std::mem::replace(&mut seen[unit][usize::from(slot.value() - 1)], cell as u16 + 1));
            }
            if twin > 0 {
                repeats.push((usize::from(twin) - 1, cell));
            }
        }
        repeats
    }

    /// Whether it has as many givens as any proper puzzle of its size has without further rules.
    pub(super) fn has_enough_givens(&self) -> bool {
        const FEWEST: [usize; 6] = [4, 4, 8, 8, 14, 17];
        self.count(Slot::is_given) >= FEWEST[self.size().min(STANDARD) - SMALLEST]
    }

    /// Whether the cells alone show that this is a grid of its size, and not a number or a piece of another grid.
    ///
    /// A proper puzzle uses all its digits but one. A small one must also stand alone, since the start of a 9×9 line
    /// would pass otherwise.
    pub(super) fn is_evident(&self) -> bool {
        /// Among this many givens of a large grid, one may be a player's mistake. A hash repeats far more.
        const GIVENS_PER_REPEAT: usize = 8;
        let (size, digits) = (self.size(), self.slots.iter().fold(0, |bits, slot| bits | slot.bits()));
        match size {
            ..STANDARD => {
                self.has_enough_givens() && self.repeats(true).is_empty() && digits.count_ones() as usize + 1 >= size
            }
            STANDARD => true,
            _ => digits >> STANDARD != 0 && self.repeats(false).len() * GIVENS_PER_REPEAT <= self.count(Slot::is_given),
        }
    }

    /// For each open cell the digits that its row, column and region lack, and for each filled cell none.
    pub(super) fn candidates(&self) -> Vec<u16> {
        let (size, mut placed) = (self.size(), [0; 3 * LARGEST]);
        for (cell, slot) in self.slots.iter().enumerate().filter(|(_, slot)| slot.is_filled()) {
            self.units(cell, size, true).iter().for_each(|&unit| placed[unit] |= slot.bits());
        }
        let all = u16::MAX >> (LARGEST - size);
        let open = |cell| self.units(cell, size, true).iter().fold(all, |open, &unit| open & !placed[unit]);
        self.slots.iter().enumerate().map(|(cell, slot)| if slot.is_filled() { 0 } else { open(cell) }).collect()
    }

    /// Writes in each open cell of a standard grid all its candidates but the `erased` ones.
    pub(super) fn erase_notes(&mut self, erased: &[u16]) -> Result<(), Error> {
        for (cell, (&candidates, erased)) in self.candidates().iter().zip(erased).enumerate() {
            if candidates & !erased == 0 && candidates != 0 {
                return Err(no_candidate(cell));
            }
            if !self.slots[cell].is_filled() {
                self.slots[cell] = Slot::Notes(candidates & !erased);
            }
        }
        Ok(())
    }
}
