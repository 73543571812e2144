use crate::grid::scan::alone_in_a_unit;
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid};

/// The simulated player's board. A filled cell keeps its notes here, and they still hide singles from the player.
///
/// A cell's *single* is its only note; or else, in its row, column or box, the only one of its notes that is *lone*:
/// in no other cell of that unit. A move changes the places of just one digit, so only that digit is rescanned.
#[derive(Clone)]
pub(super) struct Player {
    places: [CellSet; 9],
    /// By digit, the places that are alone in some unit.
    lone: [CellSet; 9],
    /// By digit, the peers of cells where it was written without being taken from their notes.
    blocked: [CellSet; 9],
    /// Each cell's number of notes in binary, lowest bit first.
    note_counts: [CellSet; 4],
    ever_lone: CellSet,
    /// Cells that have lost a lone note or gained a second. Only a wrong digit leads to any.
    doubtful: CellSet,
    empty: CellSet,
}

impl Player {
    pub fn new(puzzle: &Grid) -> Self {
        let (none, empty) = (CellSet::EMPTY, !puzzle.filled());
        // Starting from nine notes everywhere lets one routine do all the counting.
        let mut player = Self {
            places: [empty; 9],
            lone: [none; 9],
            blocked: [none; 9],
            note_counts: [empty, none, none, empty],
            ever_lone: none,
            doubtful: none,
            empty,
        };
        let mut seen = [none; 10];
        for (cell, &value) in Cell::all().zip(puzzle.values()) {
            seen[usize::from(value)] |= cell.peers();
        }
        for digit in Digit::all() {
            player.remove_notes(digit, seen[usize::from(digit.value())]);
        }
        player
    }

    pub fn empty(&self) -> CellSet {
        self.empty
    }

    pub fn notes(&self, cell: Cell) -> DigitSet {
        digits_at(&self.places, cell)
    }

    /// The empty cells that have a single.
    #[inline]
    pub fn singles(&self) -> CellSet {
        let mut singles = (self.ever_lone | self.with_one_note()) & self.empty;
        for cell in self.doubtful & self.empty {
            if self.single(cell).is_none() {
                singles.remove(cell);
            }
        }
        singles
    }

    #[inline]
    fn with_one_note(&self) -> CellSet {
        let [ones, twos, fours, eights] = self.note_counts;
        ones - (twos | fours | eights)
    }

    #[inline(never)]
    pub fn single(&self, cell: Cell) -> Option<Candidate> {
        let sure = digits_at(if self.with_one_note().contains(cell) { &self.places } else { &self.lone }, cell);
        let digit = if sure.len() <= 1 {
            sure.first()
        } else {
            cell.units().into_iter().find_map(|unit| {
                let is_lone = |digit: &Digit| (self.places[digit.index()] & unit.cells()).len() == 1;
                sure.iter().filter(is_lone).collect::<DigitSet>().single()
            })
        };
        digit.map(|digit| Candidate::new(cell, digit))
    }

    /// Fills a cell and takes the digit from its peers' notes. False if a unit now holds the digit twice.
    #[inline]
    pub fn put(&mut self, Candidate { cell, digit }: Candidate) -> bool {
        self.empty.remove(cell);
        self.remove_notes(digit, cell.peers());
        !self.blocked[digit.index()].contains(cell)
    }

    #[inline]
    pub fn put_right_digit(&mut self, cell: Cell, solution: &Grid) {
        if let Some(digit) = solution.get(cell) {
            self.put(Candidate::new(cell, digit));
        }
    }

    /// Fills a cell and changes no notes.
    pub fn write(&mut self, Candidate { cell, digit }: Candidate) {
        self.empty.remove(cell);
        self.blocked[digit.index()] |= cell.peers();
    }

    #[inline(never)]
    fn remove_notes(&mut self, digit: Digit, cells: CellSet) {
        let lost = self.places[digit.index()] & cells;
        let places = self.places[digit.index()] ^ lost;
        let mut borrow = lost;
        for bit in &mut self.note_counts {
            *bit ^= borrow;
            borrow &= *bit;
        }
        let lone = alone_in_a_unit(places);
        self.doubtful |= (lone ^ self.lone[digit.index()]) & self.ever_lone;
        self.ever_lone |= lone;
        (self.places[digit.index()], self.lone[digit.index()]) = (places, lone);
    }
}

#[inline]
fn digits_at(by_digit: &[CellSet; 9], cell: Cell) -> DigitSet {
    let (band, bit) = (cell.index() / 27, cell.index() % 27);
    let bits = by_digit.iter().rev().fold(0, |bits, cells| bits << 1 | (cells.band(band) >> bit & 1));
    DigitSet::from_bits(bits as u16)
}
