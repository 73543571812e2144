//! The laws on two cells, as links from each cell to the cells whose digits it limits.

use super::geometry::Term;
use crate::clues::Relation;
use crate::grid::lanes::{Lanes, Stored};

#[derive(Clone, Copy)]
pub struct Link {
    pub from: Term,
    pub to: Term,
    pub table: u16,
    /// The next link from the same cell.
    pub next: u16,
}

#[derive(Default)]
pub struct Pairs {
    links: Vec<Link>,
    /// By cell.
    first_links: Vec<u16>,
    /// For each digit of a link's far cell, the digits of its near cell that allow it.
    tables: Vec<[Stored; 2]>,
    /// The relation of each two tables.
    relations: Vec<Relation>,
}

impl Pairs {
    pub fn add(&mut self, ends: [Term; 2], relation: &Relation) {
        let known = self.relations.iter().rposition(|known| known == relation).unwrap_or_else(|| {
            for far in [1, 0] {
                let mut table = [Stored::default(); 2];
                relation.table(far).iter().enumerate().for_each(|(digit, &near)| table[digit / 8].set(digit % 8, near));
                self.tables.push(table);
            }
            self.relations.push(*relation);
            self.relations.len() - 1
        });
        self.first_links.resize(256, u16::MAX);
        for near in 0..2 {
            let first = &mut self.first_links[usize::from(ends[near].cell)];
            let next = std::mem::replace(first, self.links.len() as u16);
            self.links.push(Link { from: ends[near], to: ends[1 - near], table: (2 * known + near) as u16, next });
        }
    }

    pub fn is_empty(&self) -> bool {
        self.links.is_empty()
    }

    #[inline(always)]
    pub fn first_link(&self, cell: usize) -> u16 {
        self.first_links[cell]
    }

    /// The link with this number, unless the cell has no more.
    #[inline(always)]
    pub fn link(&self, number: u16) -> Option<Link> {
        self.links.get(usize::from(number)).copied()
    }

    /// What a link's far cell may hold if its near cell holds one of `digits`. Each lane tries one digit.
    #[inline(always)]
    pub fn partners(&self, table: u16, digits: u16) -> u16 {
        let ([low, high], digits) = (&self.tables[usize::from(table)], Lanes::splat(digits));
        !((low.load() & digits).zero_lanes() | (high.load() & digits).zero_lanes() << 8) as u16
    }
}
