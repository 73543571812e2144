//! The `rules` of a stored position, kept as clauses.

use crate::sheet::{Clause, Topic};
use crate::state::saved;
use crate::text::{is_one_of, split_number};

/// More than the keys and numbers of the largest jigsaw killer.
const MAX_ITEMS: usize = 2000;
/// Stands for any value that is not a small whole number. No rule allows it.
const NOT_A_NUMBER: u16 = u16::MAX;

const KEYS: [(&[u8], Topic); 7] = [
    (b"size", Topic::Size),
    (b"box", Topic::Box),
    (b"regions", Topic::Regions),
    (b"diagonals", Topic::Diagonals),
    (b"windows", Topic::Windows),
    (b"sum", Topic::Sum),
    (b"cells", Topic::Cells),
];

#[derive(Default)]
pub struct StoredRules {
    pub line: u32,
    /// How many of its brackets are open.
    pub depth: usize,
    clauses: Vec<Clause>,
    items: usize,
}
saved!(StoredRules { line, depth, clauses, items });

impl StoredRules {
    pub fn new(line: u32) -> Self {
        Self { line, depth: 1, ..Self::default() }
    }

    pub fn key(&mut self, key: &[u8]) {
        let topic = KEYS.iter().find(|(name, _)| *name == key).map_or(Topic::Unknown, |&(_, topic)| topic);
        if self.has_room() {
            self.clauses.push(Clause { topic, values: Vec::new() });
        }
    }

    pub fn value(&mut self, value: &[u8]) {
        let number = match split_number(value) {
            Some((number, [] | b".0")) => number,
            _ if is_one_of(value, b"true") => 1,
            _ if is_one_of(value, b"false null none undefined") => return,
            _ => NOT_A_NUMBER,
        };
        if self.has_room()
            && let Some(clause) = self.clauses.last_mut()
        {
            clause.values.push(number);
        }
    }

    fn has_room(&mut self) -> bool {
        if self.items == MAX_ITEMS {
            self.clauses.push(Clause { topic: Topic::Unknown, values: vec![NOT_A_NUMBER] });
        }
        self.items = (self.items + 1).min(MAX_ITEMS + 1);
        self.items <= MAX_ITEMS
    }

    /// The clauses, unless the object has none of our keys: other programs keep their settings under that name.
    pub fn into_clauses(self) -> Vec<Clause> {
        if self.clauses.iter().all(|clause| clause.topic == Topic::Unknown) { Vec::new() } else { self.clauses }
    }
}
