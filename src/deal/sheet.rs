//! A grid with its notes, as plain arrays. It serves every size, and is quick as plain JavaScript too.

/// The most peers that a cell can have: in a row, a column, a region and two more units.
const MOST_PEERS: usize = 5 * 15;

/// The units of a grid. Cells are indices in reading order.
pub(super) struct Units {
    pub size: usize,
    /// Each unit's cells in turn: the rows, the columns, the regions and then any others.
    cells: Vec<u8>,
    /// For each cell, a bit for each unit that holds it.
    pub memberships: Vec<[u32; 2]>,
    peers: Vec<(u8, [u8; MOST_PEERS])>,
}

impl Units {
    pub fn new(size: usize, cells: Vec<u8>) -> Self {
        let count = size * size;
        let mut units = Self { size, cells: Vec::new(), memberships: vec![[0; 2]; count], peers: Vec::new() };
        units.peers.resize(count, (0, [0; MOST_PEERS]));
        for (number, unit) in cells.chunks(size).enumerate() {
            for &cell in unit {
                for &other in unit {
                    if other != cell && !units.share(cell.into(), other.into()) {
                        let (count, peers) = &mut units.peers[usize::from(cell)];
                        peers[usize::from(*count)] = other;
                        *count += 1;
                    }
                }
            }
            unit.iter().for_each(|&cell| units.memberships[usize::from(cell)][number / 32] |= 1 << (number % 32));
        }
        Self { cells, ..units }
    }

    pub fn all(&self) -> std::slice::Chunks<'_, u8> {
        self.cells.chunks(self.size)
    }

    pub fn unit(&self, number: usize) -> &[u8] {
        self.run(number, 1)
    }

    /// The cells of `count` units, from the `first`.
    pub fn run(&self, first: usize, count: usize) -> &[u8] {
        &self.cells[first * self.size..][..count * self.size]
    }

    pub fn peers(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        let (count, peers) = &self.peers[cell];
        peers[..usize::from(*count)].iter().map(|&peer| peer.into())
    }

    /// Whether two different cells share a unit.
    pub fn sees(&self, cell: usize, other: usize) -> bool {
        cell != other && self.share(cell, other)
    }

    fn share(&self, cell: usize, other: usize) -> bool {
        let ([a, b], [c, d]) = (self.memberships[cell], self.memberships[other]);
        a & c | b & d != 0
    }
}

/// A position. A set of digits has bit 0 for the digit 1.
#[derive(Clone)]
pub(super) struct Sheet<'a> {
    pub units: &'a Units,
    /// What each empty cell may hold.
    pub notes: [u16; 256],
    /// What each filled cell holds.
    pub digits: [u16; 256],
    pub empty: usize,
    /// Set by each change, so that a caller can tell whether a rule did anything.
    pub has_changed: bool,
}

impl<'a> Sheet<'a> {
    /// `values` has 0 for an empty cell.
    pub fn new(units: &'a Units, values: &[u8]) -> Self {
        let (notes, digits) = ([0; 256], [0; 256]);
        let mut sheet = Self { units, notes, digits, empty: 0, has_changed: false };
        for (cell, &value) in values.iter().enumerate().take(256) {
            if value == 0 {
                sheet.notes[cell] = sheet.all_digits();
                sheet.empty += 1;
            } else {
                sheet.digits[cell] = 1 << (value - 1);
            }
        }
        for unit in units.all() {
            let placed = sheet.digits_in(unit);
            unit.iter().for_each(|&cell| sheet.notes[usize::from(cell)] &= !placed);
        }
        sheet
    }

    pub fn cell_count(&self) -> usize {
        (self.units.size * self.units.size).min(256)
    }

    /// The inverse of [`Self::new`], but for the notes.
    pub fn values(&self) -> Vec<u8> {
        self.digits[..self.cell_count()].iter().map(|digit| 16 - digit.leading_zeros() as u8).collect()
    }

    pub fn all_digits(&self) -> u16 {
        u16::MAX >> (16 - self.units.size)
    }

    pub fn digits_in(&self, cells: &[u8]) -> u16 {
        cells.iter().fold(0, |digits, &cell| digits | self.digits[usize::from(cell)])
    }

    /// Whether a cell has no note, or a unit has no place for a digit. Only a wrong guess leads there.
    pub fn is_broken(&self) -> bool {
        let held = |cell: usize| self.notes[cell] | self.digits[cell];
        (0..self.cell_count()).any(|cell| held(cell) == 0)
            || self
                .units
                .all()
                .any(|unit| unit.iter().fold(0, |all, &cell| all | held(cell.into())) != self.all_digits())
    }

    pub fn remove(&mut self, cell: usize, digits: u16) {
        self.has_changed |= self.notes[cell] & digits != 0;
        self.notes[cell] &= !digits;
    }

    /// Removes `digits` from the cells that see each of `cells`.
    pub fn remove_where_seen(&mut self, cells: &[usize], digits: u16) {
        for peer in self.units.peers(cells[0]) {
            if self.notes[peer] & digits != 0 && cells[1..].iter().all(|&cell| self.units.sees(peer, cell)) {
                self.remove(peer, digits);
            }
        }
    }

    pub fn place(&mut self, cell: usize, digit: u16) {
        (self.notes[cell], self.digits[cell], self.has_changed) = (0, digit, true);
        self.empty -= 1;
        self.units.peers(cell).for_each(|peer| self.notes[peer] &= !digit);
    }

    /// Fills each cell that has one note.
    pub fn fill_obvious_singles(&mut self) {
        for cell in 0..self.cell_count() {
            let notes = self.notes[cell];
            if notes != 0 && notes & (notes - 1) == 0 {
                self.place(cell, notes);
            }
        }
    }

    /// Fills each digit that has one place in `unit`.
    pub fn fill_hidden_singles(&mut self, unit: &[u8]) {
        let (mut once, mut twice) = (0, 0);
        for &cell in unit {
            twice |= once & self.notes[usize::from(cell)];
            once |= self.notes[usize::from(cell)];
        }
        if once != twice {
            for &cell in unit {
                let alone = self.notes[usize::from(cell)] & !twice;
                if alone != 0 {
                    self.place(cell.into(), alone & alone.wrapping_neg());
                }
            }
        }
    }
}
