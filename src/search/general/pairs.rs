//! The laws on two cells, as links from each cell to the cells whose digits it limits.

use super::notes::{ByCell, Changes, Notes};
use super::state::DeadEnd;
use crate::clues::Relation;
use crate::grid::lanes::{Lanes, Stored};

/// What a cell gains in leverage for each partner that is open.
const LEVERAGE: u16 = 15;

/// Links are numbered from 1, and 0 stands for none.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct Link {
    from: u8,
    to: u8,
    table: u16,
    /// The next link from the same cell.
    next: u16,
}

#[derive(Clone, Copy, Default)]
#[repr(align(4))]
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

/// For each digit of a link's far cell, the digits of its near cell that allow it.
type Table = [Stored; 2];

pub struct Pairs {
    links: Vec<Link>,
    /// By cell.
    starts: [Start; 256],
    /// There are two for each `Known`.
    tables: Vec<Table>,
    known: Vec<Known>,
    /// A ring of the links to follow. Each change to the notes has at most one in it at a time.
    queue: Vec<u16>,
}

impl Default for Pairs {
    fn default() -> Self {
        let starts = [Start::default(); 256];
        Self { links: Vec::new(), starts, tables: Vec::new(), known: Vec::new(), queue: Vec::new() }
    }
}

impl Pairs {
    pub fn add(&mut self, size: usize, ends: [u8; 2], relation: &Relation, are_peers: bool) {
        let is_same = |known: &Known| known.are_peers == are_peers && known.relation == *relation;
        let number = self.known.iter().rposition(is_same).unwrap_or_else(|| self.learn(size, relation, are_peers));
        for near in 0..2 {
            let start = &mut self.starts[usize::from(ends[near])];
            start.most_digits = start.most_digits.max(self.known[number].most_digits[near]);
            let next = std::mem::replace(&mut start.first_link, self.links.len() as u16 + 1);
            self.links.push(Link { from: ends[near], to: ends[1 - near], table: (2 * number + near) as u16, next });
        }
    }

    fn learn(&mut self, size: usize, relation: &Relation, are_peers: bool) -> usize {
        let (allowed, mut most_digits) = (if are_peers { relation.for_peers() } else { *relation }, [1; 2]);
        for (near, most) in most_digits.iter_mut().enumerate() {
            let mut table = Table::default();
            for (digit, &partners) in allowed.table(1 - near)[..size].iter().enumerate() {
                table[digit / 8].set(digit % 8, partners);
                *most = (size as u16 - partners.count_ones() as u16).max(*most);
            }
            self.tables.push(table);
        }
        if self.known.is_empty() {
            self.links.reserve(4 * size * size);
            self.queue = vec![0; (size * size * (size + 1) + 2).next_power_of_two()];
        }
        self.known.push(Known { relation: *relation, are_peers, most_digits });
        self.known.len() - 1
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.links.is_empty()
    }

    /// Follows the changes from `first` on, until each note has a partner in each of its pairs. Gives the number of links
    /// that it took. One loop over a queue takes a fifth less time than a loop for each cell, which ends unpredictably.
    pub fn follow(&mut self, notes: &mut Notes, changes: &mut Changes, first: usize) -> Result<u32, DeadEnd> {
        let (queue, mut head, mut tail) = (&mut self.queue[..], 0, 0);
        let wrap = queue.len() - 1;
        for &(cell, _) in changes.since(first) {
            let start = self.starts[usize::from(cell)];
            queue[tail & wrap] = start.first_link;
            tail += usize::from(notes.get(cell).count_ones() <= start.most_digits.into());
        }
        while head != tail {
            let link = self.links[usize::from(queue[head & wrap]) - 1];
            head += 1;
            queue[tail & wrap] = link.next;
            tail += usize::from(link.next != 0);
            let theirs = notes.get(link.to);
            let lost = theirs & ruled_out(&self.tables[usize::from(link.table)], notes.get(link.from));
            if lost == theirs {
                return Err(DeadEnd::Pair(link.from, link.to));
            } else if lost != 0 {
                notes.set(link.to, theirs ^ lost);
                changes.add_if(true, link.to, lost);
                let start = self.starts[usize::from(link.to)];
                queue[tail & wrap] = start.first_link;
                tail += usize::from((theirs ^ lost).count_ones() <= start.most_digits.into());
            }
        }
        Ok(head as u32)
    }

    /// A digit must go in one of two cells. If they are a pair, calls `forbid` with each and the digits that it can't have
    /// either way. That saves a quarter of the guesses under the negative rule of white dots.
    #[inline(always)]
    pub fn lock(&self, digit: usize, [one, other]: [u8; 2], mut forbid: impl FnMut(u8, u16)) {
        let mut number = self.starts[usize::from(one)].first_link;
        while let Some(link) = self.links.get(usize::from(number).wrapping_sub(1)) {
            if link.to == other {
                for (cell, table) in [(other, link.table), (one, link.table ^ 1)] {
                    forbid(cell, ruled_out(&self.tables[usize::from(table)], 1 << digit) & !(1 << digit));
                }
            }
            number = link.next;
        }
    }

    /// Adds to each cell's leverage, and gives the ticks that it took.
    pub fn add_leverage(&self, notes: &Notes, leverage: &mut ByCell) -> u32 {
        for link in &self.links {
            let theirs = notes.get(link.to);
            leverage.add(link.from, if theirs & theirs.wrapping_sub(1) == 0 { 0 } else { LEVERAGE });
        }
        self.links.len() as u32 / 8
    }
}

/// What a link's far cell can't hold if its near cell holds one of `digits`. Each lane tries one digit.
#[inline(always)]
fn ruled_out([low, high]: &Table, digits: u16) -> u16 {
    let digits = Lanes::splat(digits);
    (low.load() & digits).zero_lanes_with(high.load() & digits) as u16
}
