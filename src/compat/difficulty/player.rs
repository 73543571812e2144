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
        let none = CellSet::EMPTY;
        let mut player = Self {
            places: [none; 9],
            lone: [none; 9],
            blocked: [none; 9],
            note_counts: [none; 4],
            ever_lone: none,
            doubtful: none,
            empty: !puzzle.filled(),
        };
        // Starting from nine notes everywhere lets one routine do all the counting.
        player.places = [player.empty; 9];
        player.note_counts = [player.empty, none, none, player.empty];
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
        let [ones, twos, fours, eights] = self.note_counts;
        let mut singles = (self.ever_lone | (ones - (twos | fours | eights))) & self.empty;
        for cell in self.doubtful & self.empty {
            if self.single(cell).is_none() {
                singles.remove(cell);
            }
        }
        singles
    }

    #[inline(never)]
    pub fn single(&self, cell: Cell) -> Option<Candidate> {
        let (notes, lone) = (self.notes(cell), digits_at(&self.lone, cell));
        let sure = if notes.len() == 1 { notes } else { lone };
        let digit = if sure.len() <= 1 {
            sure.first()
        } else {
            cell.units().into_iter().find_map(|unit| {
                let is_lone = |digit: &Digit| (self.places[digit.index()] & unit.cells()).len() == 1;
                lone.iter().filter(is_lone).collect::<DigitSet>().single()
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
        let lone = lone_places(places);
        self.doubtful |= (lone ^ self.lone[digit.index()]) & self.ever_lone;
        self.ever_lone |= lone;
        (self.places[digit.index()], self.lone[digit.index()]) = (places, lone);
    }
}

#[inline]
fn digits_at(by_digit: &[CellSet; 9], cell: Cell) -> DigitSet {
    let (band, bit) = (cell.index() / 27, cell.index() % 27);
    let bits = by_digit.iter().rev().fold(0, |bits, cells| bits << 1 | (cells.bands()[band] >> bit & 1));
    DigitSet::from_bits(bits as u16)
}

/// For nine bits in three triples, those that are alone in their triple.
static ALONE_IN_TRIPLE: [u16; 512] = {
    let mut table = [0; 512];
    let mut bits: u16 = 0;
    while bits < 512 {
        let mut triple = 0o7;
        while triple < 512 {
            if (bits & triple).count_ones() == 1 {
                table[bits as usize] |= bits & triple;
            }
            triple <<= 3;
        }
        bits += 1;
    }
    table
};

/// The cells of `places` that are alone in their row, column or box.
#[inline]
fn lone_places(places: CellSet) -> CellSet {
    const ROW: u32 = 0o777;
    let (mut columns_once, mut columns_twice) = (0, 0);
    let mut alone = [(0, 0); 3];
    for (band, alone) in places.bands().into_iter().zip(&mut alone) {
        let [a, b, c] = [band & ROW, band >> 9 & ROW, band >> 18];
        let (once, twice) = (a | b | c, (a & b) | (c & (a | b)));
        columns_twice |= twice | (columns_once & once);
        columns_once |= once;
        let if_alone = |row: u32| if row & row.wrapping_sub(1) == 0 { row } else { 0 };
        let in_box = u32::from(ALONE_IN_TRIPLE[(once & ROW) as usize]) & !twice;
        *alone = (if_alone(a) | if_alone(b) << 9 | if_alone(c) << 18, in_box);
    }
    let in_column = columns_once & !columns_twice;
    let spread = |(in_row, in_box): (u32, u32)| {
        let columns = in_box | in_column;
        in_row | columns | columns << 9 | columns << 18
    };
    places & CellSet::from_bands(alone.map(spread))
}
