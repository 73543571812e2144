//! One grid as it was written, with whatever the text says about its rules.

use super::fault::Fault;
use super::slot::{LARGEST, SMALLEST, STANDARD, Slot};
use super::state::saved;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Sheet {
    /// In reading order. Their number is a square, or 0 where there is no grid.
    pub slots: Vec<Slot>,
    pub rules: Vec<Clause>,
}
saved!(Sheet { slots, rules });

/// One statement about the rules, as it was written. Only the reader of other grids decodes and checks it.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Clause {
    pub topic: Topic,
    pub values: Vec<u16>,
}
saved!(Clause { topic, values });

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Topic {
    Size,
    /// The height and the width.
    Box,
    Regions,
    Diagonals,
    Windows,
    /// Of the next cage.
    Sum,
    /// Of the next cage: a row and a column for each.
    Cells,
    /// The characters of a Solo game ID, as are the next two.
    SoloRegions,
    SoloCages,
    SoloSums,
    #[default]
    Unknown,
}
saved! { enum Topic { Size, Box, Regions, Diagonals, Windows, Sum, Cells, SoloRegions, SoloCages, SoloSums, Unknown } }

impl Clause {
    /// Whether it holds for ordinary Sudoku.
    pub fn is_standard(&self) -> bool {
        matches!((self.topic, &self.values[..]), (_, [] | [0]) | (Topic::Size, [9]) | (Topic::Box, [3, 3]))
    }
}

/// The size of a grid with this many cells.
pub fn size_for(cells: usize) -> Option<usize> {
    (SMALLEST..=LARGEST).find(|size| size * size == cells)
}

impl Sheet {
    pub fn new(slots: Vec<Slot>) -> Self {
        Self { slots, rules: Vec::new() }
    }

    /// Adds a clause.
    #[inline(never)]
    pub fn state(&mut self, topic: Topic, values: &[u16]) {
        self.rules.push(Clause { topic, values: values.to_vec() });
    }

    #[inline(never)]
    pub fn size(&self) -> usize {
        size_for(self.slots.len()).unwrap_or(0)
    }

    /// How many cells pass `test`.
    #[inline(never)]
    pub fn count(&self, test: fn(Slot) -> bool) -> usize {
        self.slots.iter().filter(|&&slot| test(slot)).count()
    }

    /// Whether every cell holds a given, as in a solution.
    #[inline(never)]
    pub fn is_full(&self) -> bool {
        self.slots.iter().all(|slot| slot.is_given())
    }

    /// Whether this keeps every given of `puzzle`, which has some or else has cages.
    #[inline(never)]
    pub fn keeps_givens(&self, puzzle: &Self) -> bool {
        let mut givens = puzzle.slots.iter().zip(&self.slots).filter(|(slot, _)| slot.is_given());
        let has_cages = puzzle.rules.iter().any(|clause| matches!(clause.topic, Topic::Sum | Topic::SoloCages));
        self.slots.len() == puzzle.slots.len()
            && givens.try_fold(has_cages && self.is_full(), |_, (given, digit)| (given == digit).then_some(true))
                == Some(true)
    }

    /// Two cells of a row, a column or a standard grid's box that hold the same given.
    #[inline(never)]
    pub fn repeated_given(&self) -> Option<(usize, usize)> {
        self.repeats().first().copied()
    }

    #[inline(never)]
    fn repeats(&self) -> Vec<(usize, usize)> {
        let (size, mut repeats) = (self.size(), Vec::new());
        // For each unit and digit, one more than the first cell that held it.
        let mut seen = [[0_u16; LARGEST]; 3 * LARGEST];
        for (cell, slot) in self.slots.iter().enumerate() {
            if let (&Slot::Given(digit), 1..) = (slot, size) {
                let mut first = cell;
                for unit in units(cell, size) {
                    match &mut seen[unit][usize::from(digit - 1) % LARGEST] {
                        unseen @ 0 => *unseen = cell as u16 + 1,
                        twin => first = first.min(usize::from(*twin) - 1),
                    }
                }
                if first < cell {
                    repeats.push((first, cell));
                }
            }
        }
        repeats
    }

    /// The digits that occur, as givens, entries or notes.
    #[inline(never)]
    pub fn digits(&self) -> u16 {
        self.slots.iter().fold(0, |bits, slot| bits | slot.bits())
    }

    /// Whether no digit is too high for the size.
    pub fn fits(&self) -> bool {
        u32::from(self.digits()) >> self.size() == 0
    }

    /// Whether the cells alone show that this is a grid of its size, and not a number or a piece of another grid.
    ///
    /// A proper puzzle uses all its digits but one. A small one must also have as many givens as any proper puzzle of
    /// its size has, and none twice, since the start of a 9×9 line would pass otherwise.
    #[inline(never)]
    pub fn is_evident(&self) -> bool {
        const FEWEST_GIVENS: [usize; STANDARD - SMALLEST] = [4, 4, 8, 8, 14];
        /// Among this many givens of a large grid, one may be a player's mistake. A hash repeats far more.
        const GIVENS_PER_REPEAT: usize = 8;
        let (size, givens, digits) = (self.size(), self.count(Slot::is_given), self.digits());
        let repeats = self.repeats().len();
        self.fits()
            && match size {
                ..SMALLEST => false,
                SMALLEST..STANDARD => {
                    repeats == 0 && givens >= FEWEST_GIVENS[size - SMALLEST] && digits.count_ones() as usize + 1 >= size
                }
                STANDARD => true,
                _ => digits >> STANDARD != 0 && repeats * GIVENS_PER_REPEAT <= givens,
            }
    }

    /// For each open cell of a standard grid the digits that no peer holds, and for each filled cell none.
    #[inline(never)]
    pub fn candidates(&self) -> Vec<u16> {
        let mut placed = [0; 3 * LARGEST];
        for (cell, slot) in self.slots.iter().enumerate().filter(|(_, slot)| slot.is_filled()) {
            units(cell, STANDARD).iter().for_each(|&unit| placed[unit] |= slot.bits());
        }
        let open = |cell| units(cell, STANDARD).iter().fold((1 << STANDARD) - 1, |open, &unit| open & !placed[unit]);
        self.slots.iter().enumerate().map(|(cell, slot)| if slot.is_filled() { 0 } else { open(cell) }).collect()
    }

    /// Writes in each open cell of a standard grid all its candidates but the `erased` ones.
    #[inline(never)]
    pub fn erase_notes(&mut self, erased: &[u16]) -> Result<(), Fault> {
        for (cell, (&candidates, erased)) in self.candidates().iter().zip(erased).enumerate() {
            if candidates & !erased == 0 && candidates != 0 {
                return Err(Fault::NoCandidate(Place::of(cell, STANDARD)));
            }
            if !self.slots[cell].is_filled() {
                self.slots[cell] = Slot::Notes(candidates & !erased);
            }
        }
        Ok(())
    }
}

/// A cell's row, column and box, numbered apart. Only the standard grid's boxes are known; others repeat the row.
fn units(cell: usize, size: usize) -> [usize; 3] {
    let (row, column) = (cell / size, cell % size);
    [row, LARGEST + column, 2 * LARGEST + if size == STANDARD { row / 3 * 3 + column / 3 } else { row }]
}

/// A cell of a grid of any size, for messages.
#[derive(Clone, Copy)]
pub struct Place {
    row: usize,
    column: usize,
}

impl Place {
    pub fn of(cell: usize, size: usize) -> Self {
        Self { row: cell / size.max(1), column: cell % size.max(1) }
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}
