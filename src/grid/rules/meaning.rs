//! What rules ask, in three lists: groups whose cells differ, leaps between cells that differ, and laws.
//!
//! This is the one account of the units' geometry. The general layout and the general solver both index these lists.

use super::{Flag, GroupKind, Rules};
use crate::clues::{ClueKind, Law, Relation};

/// Where a law comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The cage or the clue with this index.
    Group(GroupKind, usize),
    /// Two neighbours have no mark, although all of this kind are marked.
    Unmarked(ClueKind),
}

/// A group of cells that hold different digits.
#[derive(Clone, Copy)]
pub(crate) struct StatedGroup<'a> {
    /// What it is.
    pub kind: GroupKind,
    /// Its place among those of its kind.
    pub number: usize,
    /// In reading order, but for a clue's.
    pub cells: &'a [u8],
    /// Whether it holds every digit, and asks nothing more.
    pub is_unit: bool,
}

/// The lines of windoku's windows, and those that they leave.
const WINDOW_LINES: [[usize; 3]; 3] = [[1, 2, 3], [5, 6, 7], [0, 4, 8]];

impl Flag {
    /// The moves, down and to the right, between two cells that differ under this rule.
    fn leaps(self) -> &'static [(usize, isize)] {
        match self {
            Self::AntiKnight => &[(1, -2), (1, 2), (2, -1), (2, 1)],
            Self::AntiKing => &[(1, -1), (1, 1)],
            _ => &[],
        }
    }
}

impl Rules {
    /// Calls `visit` with each group whose cells differ, in order of kind and number.
    pub(crate) fn each_group(&self, visit: &mut dyn FnMut(StatedGroup)) {
        let (size, mut units) = (self.size, [[0; 16]; 48]);
        self.write_basic_units(&mut units);
        for (kind, units) in [GroupKind::Row, GroupKind::Column, GroupKind::Region].into_iter().zip(units.chunks(size))
        {
            for (number, cells) in units.iter().enumerate() {
                visit(StatedGroup { kind, number, cells: &cells[..size], is_unit: true });
            }
        }
        self.each_further_group(&units, visit);
    }

    /// Writes the cells of the rows, then of the columns, and then of the regions. The solver wants them as a table.
    pub(crate) fn write_basic_units(&self, units: &mut [[u8; 16]]) {
        let (size, mut filled) = (self.size, [0; 16]);
        for (row, regions) in self.regions.chunks(size).enumerate() {
            for (column, &region) in regions.iter().enumerate() {
                let (cell, region) = ((row * size + column) as u8, usize::from(region));
                (units[row][column], units[size + column][row]) = (cell, cell);
                units[2 * size + region][filled[region]] = cell;
                filled[region] += 1;
            }
        }
    }

    /// Calls `visit` with the groups that come after those `basic` units.
    pub(crate) fn each_further_group(&self, basic: &[[u8; 16]], visit: &mut dyn FnMut(StatedGroup)) {
        let size = self.size;
        if self.has(Flag::Diagonals) {
            let cell_of = |number, row| row * size + if number == 0 { row } else { size - 1 - row };
            self.each_unit(GroupKind::Diagonal, 2, &cell_of, visit);
        }
        if self.has(Flag::Windows) {
            self.each_unit(GroupKind::Window, 4, &|number, place| window_cell(number / 2, number % 2, place), visit);
        }
        for (number, cage) in self.cages.iter().enumerate() {
            visit(StatedGroup { kind: GroupKind::Cage, number, cells: &cage.cells, is_unit: false });
        }
        if self.has(Flag::Disjoint) {
            self.each_unit(GroupKind::Disjoint, size, &|place, region| basic[2 * size + region][place].into(), visit);
        }
        for (number, clue) in self.clues.iter().enumerate().filter(|(_, clue)| clue.kind.differs()) {
            let is_unit = clue.kind.only_differs() && clue.cells.len() == size;
            visit(StatedGroup { kind: GroupKind::Clue, number, cells: &clue.cells, is_unit });
        }
    }

    /// Calls `visit` with the units that no rule states but that follow: windoku's windows leave five more sets of nine.
    pub(crate) fn each_implied_unit(&self, visit: &mut dyn FnMut(StatedGroup)) {
        if self.has(Flag::Windows) {
            let cell_of = |number: usize, place| window_cell([0, 1, 2, 2, 2][number], [2, 2, 0, 1, 2][number], place);
            self.each_unit(GroupKind::Window, 5, &cell_of, visit);
        }
    }

    fn each_unit(
        &self,
        kind: GroupKind,
        count: usize,
        cell_of: &dyn Fn(usize, usize) -> usize,
        visit: &mut dyn FnMut(StatedGroup),
    ) {
        let cells = &mut [0; 16][..self.size];
        for number in 0..count {
            cells.iter_mut().enumerate().for_each(|(place, cell)| *cell = cell_of(number, place) as u8);
            visit(StatedGroup { kind, number, cells, is_unit: true });
        }
    }

    /// Calls `visit` with each two cells that differ because a knight or a king can move between them.
    pub(crate) fn each_leap(&self, visit: &mut dyn FnMut(Flag, [u8; 2])) {
        for &flag in Flag::ALL.iter().filter(|&&flag| self.has(flag)) {
            self.each_pair(flag.leaps(), &mut |cells| visit(flag, cells));
        }
    }

    /// The rule by which two cells differ that are so many rows and columns apart, if it is a knight's or a king's.
    pub(crate) fn leap_over(&self, rows: usize, columns: usize) -> Option<Flag> {
        Flag::ALL.iter().copied().find(|&flag| self.has(flag) && flag.leaps().contains(&(rows, columns as isize)))
    }

    fn each_pair(&self, moves: &[(usize, isize)], visit: &mut dyn FnMut([u8; 2])) {
        let size = self.size;
        for &(down, right) in moves {
            for row in 0..size - down {
                for column in (0..size).filter(|column| column.wrapping_add_signed(right) < size) {
                    let cell = row * size + column;
                    visit([cell as u8, (cell + down * size).wrapping_add_signed(right) as u8]);
                }
            }
        }
    }

    /// Calls `visit` with each law and its cells: those of the cages, of the clues, and of the unmarked neighbours.
    pub(crate) fn each_law(&self, visit: &mut dyn FnMut(Origin, &[u8], &Law)) {
        let size = self.size;
        for (number, cage) in self.cages.iter().enumerate() {
            visit(Origin::Group(GroupKind::Cage, number), &cage.cells, &Law::Combination { total: cage.sum as i32 });
        }
        // A relation takes longer to work out than its clue takes to use, so clues of a kind share theirs.
        let mut known: Vec<(ClueKind, Option<u16>, Option<Relation>)> = Vec::new();
        for (number, clue) in self.clues.iter().enumerate() {
            let place = known.iter().position(|known| (known.0, known.1) == (clue.kind, clue.number));
            if place.is_none() {
                known.push((clue.kind, clue.number, clue.kind.relation(size, clue.number)));
            }
            let relation = known[place.unwrap_or(known.len() - 1)].2;
            clue.each_law_with(size, relation, &mut |cells, law| {
                visit(Origin::Group(GroupKind::Clue, number), cells, law)
            });
        }
        for &kind in &self.all_marked {
            let Some(law) = kind.relation(size, None).map(|relation| Law::Pair(relation.negated(size))) else {
                continue;
            };
            // By a pair's first cell, and whether the second is beside it.
            let mut marked = [[false; 2]; 256];
            for clue in self.clues.iter().filter(|clue| clue.kind.excuses(kind)) {
                let (first, second) = (clue.cells[0], clue.cells[1]);
                marked[usize::from(first.min(second))][usize::from(first.abs_diff(second) == 1)] = true;
            }
            self.each_pair(&[(0, 1), (1, 0)], &mut |cells| {
                if !marked[usize::from(cells[0])][usize::from(cells[1] - cells[0] == 1)] {
                    visit(Origin::Unmarked(kind), &cells, &law);
                }
            });
        }
    }

    /// Whether a full grid keeps every rule.
    pub fn is_obeyed_by(&self, values: &[u8]) -> bool {
        let note = |&cell: &u8| 1u16 << (values[usize::from(cell)] - 1);
        let differ =
            |cells: &[u8]| cells.iter().map(note).fold(0, |all, own| all | own).count_ones() as usize == cells.len();
        let mut is_obeyed = true;
        self.each_group(&mut |group| is_obeyed &= differ(group.cells));
        self.each_leap(&mut |_, cells| is_obeyed &= differ(&cells));
        self.each_law(&mut |_, cells, law| is_obeyed &= law.narrow(&mut cells.iter().map(note).collect::<Vec<_>>()));
        is_obeyed
    }
}

fn window_cell(band: usize, stack: usize, place: usize) -> usize {
    WINDOW_LINES[band][place / 3] * 9 + WINDOW_LINES[stack][place % 3]
}
