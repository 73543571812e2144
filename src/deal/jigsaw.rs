//! Jigsaw pieces, made by a random walk in which two pieces that touch exchange a cell each.

use super::square::neighbours;
use crate::Random;
use crate::grid::Rules;

/// A square cut into connected pieces with as many cells as it has rows. None lies within one line or is a snake.
pub(crate) struct Jigsaw {
    size: usize,
    /// Each cell's piece.
    owners: Vec<u8>,
    pieces: Vec<Piece>,
}

/// For each row, the piece's columns as bits.
#[derive(Clone, Copy, Default, PartialEq)]
struct Piece([u16; 16]);

impl Jigsaw {
    /// Bands of rows, each cut into pieces column by column. They are boxes where the size allows.
    pub fn plain(size: usize) -> Self {
        let boxes = Rules::of_size(size).ok().and_then(|rules| rules.box_shape());
        let bands = boxes.map_or((size + size.isqrt()).isqrt(), |(_, width)| width);
        let mut owners = Vec::with_capacity(size * size);
        for band in 0..bands {
            let (top, end) = (band * size / bands, (band + 1) * size / bands);
            for row in 0..end - top {
                owners.extend((0..size).map(|column| (top + (column * (end - top) + row) / size) as u8));
            }
        }
        let mut pieces = vec![Piece::default(); size];
        for (cell, &owner) in owners.iter().enumerate() {
            pieces[usize::from(owner)].toggle(cell, size);
        }
        Self { size, owners, pieces }
    }

    /// Each cell's piece, numbered in the order of their first cells.
    pub fn regions(&self) -> Vec<u8> {
        let mut met = Vec::with_capacity(self.size);
        let number = |owner: &u8| {
            if !met.contains(owner) {
                met.push(*owner);
            }
            met.iter().take_while(|&other| other != owner).count() as u8
        };
        self.owners.iter().map(number).collect()
    }

    /// Bends the pieces in ways that keep `solution`, and tells whether they then look like a jigsaw's.
    pub fn bend_around(&mut self, solution: &[u8], random: &mut Random) -> bool {
        (0..3 * self.size).any(|round| {
            self.walk(solution.len(), Some(solution), random);
            round >= self.size / 2 && self.is_irregular()
        })
    }

    /// Whether it looks like a jigsaw: few pieces are rectangles, and from 7×7 up no wall runs straight across.
    fn is_irregular(&self) -> bool {
        let size = self.size;
        let is_wall = |line: usize, across: usize, along: usize| {
            (0..size).map(|at| line * across + at * along).all(|cell| self.owners[cell] != self.owners[cell - across])
        };
        self.pieces.iter().filter(|piece| piece.is_rectangle()).count() <= size / 4
            && (size < 7 || !(1..size).any(|line| is_wall(line, size, 1) || is_wall(line, 1, size)))
    }

    /// Attempts this many exchanges. Given a solution, it exchanges only equal digits, so that the solution holds.
    pub fn walk(&mut self, attempts: usize, solution: Option<&[u8]>, random: &mut Random) {
        let size = self.size;
        for _ in 0..attempts {
            let cell = random.below(self.owners.len() as u32) as usize;
            let own = self.owners[cell];
            let across = neighbours(cell, size).map(|next| self.owners[next]).filter(|&other| other != own);
            let Some(other) = random.pick(across) else { continue };
            let fits = |&partner: &usize| {
                solution.is_none_or(|digits| digits[partner] == digits[cell])
                    && neighbours(partner, size).any(|next| next != cell && self.owners[next] == own)
            };
            if let Some(partner) = random.pick(self.pieces[usize::from(other)].cells(size).filter(fits)) {
                self.try_exchange([cell, partner]);
            }
        }
    }

    fn try_exchange(&mut self, cells: [usize; 2]) {
        let owners = cells.map(|cell| usize::from(self.owners[cell]));
        let mut after = owners.map(|owner| self.pieces[owner]);
        for piece in &mut after {
            cells.iter().for_each(|&cell| piece.toggle(cell, self.size));
        }
        // A snake has one joint fewer than cells, and each 2×2 block adds one.
        let fewest_joints = (self.size - 1 + (self.size - 4) / 3) as u32;
        if after.iter().all(|piece| piece.joints() >= fewest_joints && !piece.is_straight() && piece.is_connected()) {
            [self.pieces[owners[0]], self.pieces[owners[1]]] = after;
            self.owners.swap(cells[0], cells[1]);
        }
    }
}

impl Piece {
    fn toggle(&mut self, cell: usize, size: usize) {
        self.0[cell / size] ^= 1 << (cell % size);
    }

    fn rows(&self) -> impl Iterator<Item = (usize, u16)> + Clone {
        self.0.into_iter().enumerate().filter(|&(_, columns)| columns != 0)
    }

    fn cells(&self, size: usize) -> impl Iterator<Item = usize> + Clone {
        self.rows().flat_map(move |(row, columns)| {
            let span = columns.trailing_zeros() as usize..=columns.ilog2() as usize;
            span.filter(move |column| columns >> column & 1 == 1).map(move |column| row * size + column)
        })
    }

    /// The number of sides that its cells share with each other.
    fn joints(&self) -> u32 {
        let below = |row: usize| self.0.get(row + 1).copied().unwrap_or(0);
        self.rows()
            .map(|(row, columns)| (columns & columns >> 1).count_ones() + (columns & below(row)).count_ones())
            .sum()
    }

    fn is_rectangle(&self) -> bool {
        self.rows().zip(self.rows().skip(1)).all(|((_, above), (_, below))| above == below)
    }

    fn is_straight(&self) -> bool {
        self.rows().count() == 1 || self.0.iter().fold(0, |all, columns| all | columns).is_power_of_two()
    }

    fn is_connected(&self) -> bool {
        let mut reached = Self::default();
        if let Some((row, columns)) = self.rows().next() {
            reached.0[row] = 1 << columns.trailing_zeros();
        }
        loop {
            let before = reached;
            for (row, columns) in self.rows() {
                let [above, level, below] = [row.saturating_sub(1), row, (row + 1).min(15)].map(|row| reached.0[row]);
                reached.0[row] = columns & (above | below | level | level << 1 | level >> 1);
            }
            if reached == before {
                return reached == *self;
            }
        }
    }
}
