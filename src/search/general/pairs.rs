//! The laws on two cells, as links from each cell to the cells whose digits it limits.

use super::geometry::Term;
use crate::clues::Relation;
use crate::grid::lanes::{Lanes, Stored};

#[derive(Clone, Copy)]
pub struct Link {
    pub to: Term,
    table: u16,
    /// The next link from the same cell.
    pub next: u16,
}

#[derive(Clone, Copy)]
struct Start {
    first_link: u16,
    /// With more digits than this, the cell rules out nothing.
    most_digits: u16,
}

/// A relation as the search reads it, from each end in turn.
struct Known {
    relation: Relation,
    are_peers: bool,
    most_digits: [u16; 2],
}

#[derive(Default)]
pub struct Pairs {
    links: Vec<Link>,
    /// By slot.
    starts: Vec<Start>,
    /// For each digit of a link's far cell, the digits of its near cell that allow it. There are two for each `Known`.
    tables: Vec<[Stored; 2]>,
    known: Vec<Known>,
}

impl Pairs {
    pub fn add(&mut self, size: usize, ends: [Term; 2], relation: &Relation, are_peers: bool) {
        let is_same = |known: &Known| known.are_peers == are_peers && known.relation == *relation;
        let number = self.known.iter().rposition(is_same).unwrap_or_else(|| self.learn(size, relation, are_peers));
        for near in 0..2 {
            let start = &mut self.starts[usize::from(ends[near].slot)];
            start.most_digits = start.most_digits.max(self.known[number].most_digits[near]);
            let next = std::mem::replace(&mut start.first_link, self.links.len() as u16);
            self.links.push(Link { to: ends[1 - near], table: (2 * number + near) as u16, next });
        }
    }

    fn learn(&mut self, size: usize, relation: &Relation, are_peers: bool) -> usize {
        let (allowed, mut most_digits) = (if are_peers { relation.for_peers() } else { *relation }, [0; 2]);
        for (near, most) in most_digits.iter_mut().enumerate() {
            let mut table = [Stored::default(); 2];
            for (digit, &partners) in allowed.table(1 - near)[..size].iter().enumerate() {
                table[digit / 8].set(digit % 8, partners);
                *most = (size as u16 - partners.count_ones() as u16).max(*most);
            }
            self.tables.push(table);
        }
        self.starts.resize(256, Start { first_link: u16::MAX, most_digits: 0 });
        self.known.push(Known { relation: *relation, are_peers, most_digits });
        self.known.len() - 1
    }

    pub fn is_empty(&self) -> bool {
        self.links.is_empty()
    }

    /// The two cells of each pair.
    pub fn ends(&self) -> impl ExactSizeIterator<Item = [Term; 2]> {
        self.links.as_chunks().0.iter().map(|[there, back]: &[Link; 2]| [back.to, there.to])
    }

    /// The first link of the cell in this slot, unless it has too many digits for any to rule something out.
    #[inline(always)]
    pub fn first_link(&self, slot: usize, digits: u16) -> Option<Link> {
        let Start { first_link, most_digits } = self.starts[slot];
        self.link(if digits.count_ones() <= most_digits.into() { first_link } else { u16::MAX })
    }

    /// The link with this number, unless the cell has no more.
    #[inline(always)]
    pub fn link(&self, number: u16) -> Option<Link> {
        self.links.get(usize::from(number)).copied()
    }

    /// What a link's far cell may hold if its near cell holds one of `digits`. Each lane tries one digit.
    #[inline(always)]
    pub fn partners(&self, link: Link, digits: u16) -> u16 {
        let ([low, high], digits) = (&self.tables[usize::from(link.table)], Lanes::splat(digits));
        !((low.load() & digits).zero_lanes() | (high.load() & digits).zero_lanes() << 8) as u16
    }
}
