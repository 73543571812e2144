//! An open bracket, and what its members make.

use crate::collector::Role;
use crate::fault::Fault;
use crate::sheet::{Sheet, Topic, size_for};
use crate::slot::{CELLS, LARGEST, SMALLEST, STANDARD, Slot};
use crate::state::saved;

/// A list is only counted beyond this many cells.
const MAX_CELLS: usize = LARGEST * LARGEST + 1;
/// A list with this many cells of a standard grid is a damaged one, unless it has the second number of other members.
const SUSPECT_CELLS: usize = 36;
const MANY_OTHERS: usize = 20;

#[derive(Default)]
pub struct List {
    pub line: u32,
    pub role: Role,
    /// Whether it is the value of a key.
    pub keyed: bool,
    /// Its own cells, and those of its rows.
    slots: Vec<Slot>,
    /// How many of those could be part of a standard grid.
    standard: usize,
    /// Its members that are rows of `width` cells.
    rows: usize,
    width: usize,
    /// Its members that are neither cells nor such rows, and the objects among them.
    others: usize,
    objects: usize,
    /// Whether a member has a key.
    pub is_object: bool,
}
saved!(List { line, role, keyed, slots, standard, rows, width, others, objects, is_object });

/// What a closed list is.
pub enum Shape {
    Grid(Sheet),
    Row(Vec<Slot>),
    /// The notes of one cell.
    Cell(Slot),
    Damaged(Fault),
    Other {
        is_object: bool,
    },
}

impl List {
    pub fn new(line: u32, role: Role, keyed: bool) -> Self {
        Self { line, role, keyed, ..Self::default() }
    }

    /// Whether it has as many cells as a row.
    pub fn has_many_cells(&self) -> bool {
        self.standard >= STANDARD
    }

    #[inline(never)]
    pub fn add(&mut self, member: &Shape) {
        match member {
            Shape::Cell(slot) => {
                self.standard = self.standard.saturating_add((usize::from(slot.value()) <= STANDARD).into());
                self.extend(&[*slot]);
            }
            Shape::Row(row) => {
                self.standard = self.standard.saturating_add(if row.len() == STANDARD { STANDARD } else { 0 });
                if self.rows == 0 || self.width == row.len() {
                    (self.rows, self.width) = (self.rows.saturating_add(1), row.len());
                    self.extend(row);
                } else {
                    self.others = self.others.saturating_add(1);
                }
            }
            other => {
                self.others = self.others.saturating_add(1);
                self.objects = self.objects.saturating_add(matches!(other, Shape::Other { is_object: true }).into());
            }
        }
    }

    fn extend(&mut self, slots: &[Slot]) {
        if self.slots.len() < MAX_CELLS {
            self.slots.extend_from_slice(slots);
        }
    }

    /// Closes it. `outer` is the role of the list around it, if there is one.
    pub fn close(self, outer: Option<Role>) -> Shape {
        let Self { role, keyed, mut slots, standard, rows, width, others, is_object, .. } = self;
        let (cells, is_flat) = (slots.len(), rows == 0 && others == 0 && !is_object);
        let is_member = outer.is_some() && !keyed;
        if is_flat && is_member && outer == Some(Role::Notes) && is_one_cell(&slots) {
            return Shape::Cell(Slot::Notes(slots.iter().fold(0, |bits, slot| bits | slot.bits())));
        }
        if role == Role::Notes && matches!(cells, STANDARD | CELLS) {
            slots.iter_mut().for_each(|slot| *slot = slot.as_two_notes());
        }
        if is_flat && is_member && (SMALLEST..=LARGEST).contains(&cells) {
            return Shape::Row(slots);
        }
        let is_square = rows > 0 && rows == width && others == 0 && cells == rows * width;
        if is_square || (is_flat && size_for(cells).is_some()) {
            let mut sheet = Sheet::new(slots);
            let is_named = role != Role::Unnamed;
            if sheet.fits() && (is_named || sheet.is_evident()) {
                if is_square && width != STANDARD {
                    sheet.state(Topic::Size, &[width as u16]);
                }
                return Shape::Grid(sheet);
            }
        }
        let is_large = rows > STANDARD && width > STANDARD && role != Role::Unnamed;
        let is_suspect = standard >= SUSPECT_CELLS && (others < MANY_OTHERS || rows > 0);
        if is_suspect || is_large || (role == Role::Notes && cells > STANDARD) {
            Shape::Damaged(Fault::BadList)
        } else {
            Shape::Other { is_object }
        }
    }

    /// Whether it has an object for each cell of a standard grid.
    pub fn has_object_for_each_cell(&self) -> bool {
        self.objects == CELLS
    }
}

/// Among notes: whether these are the digits of one cell, and not the cells of a row.
fn is_one_cell(slots: &[Slot]) -> bool {
    let is_large = slots.len() > STANDARD || slots.iter().any(|slot| usize::from(slot.value()) > STANDARD);
    let bits = slots.iter().fold(0, |bits, slot| bits | slot.bits());
    !slots.iter().any(|slot| slot.is_notes()) && (!is_large || bits.count_ones() as usize == slots.len())
}
