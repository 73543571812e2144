//! What is still possible at one point of a search, and what follows from units alone.

use super::cells::{Cells, Sheet, unrolled};
use super::geometry::Geometry;
use super::notes::Notes;
use crate::bits::bits;
use crate::grid::lanes::Lanes;

/// Where a contradiction showed.
#[derive(Clone, Copy)]
pub enum DeadEnd {
    Cell(u8),
    /// A unit has no place for a digit.
    Unit(u8, u8),
    Pair(u8, u8),
    Sum(u16),
}

/// Where one digit can go.
#[derive(Clone, Copy)]
pub struct Plane<const V: usize> {
    /// Only its open cells mean anything.
    pub places: Cells<V>,
    /// A bit for each unit that lacks the digit.
    pub wanted: [u32; 2],
    /// A bit for each unit in which `lock` has yet to find the digit in two places.
    pub unpaired: [u32; 2],
}

#[derive(Clone)]
pub struct State<const V: usize> {
    /// Those beyond the grid's digits are empty.
    pub planes: [Plane<V>; 16],
    /// The cells that are not filled.
    pub open: Cells<V>,
    /// The notes as the laws last saw them. Without laws they are brought up to date only to choose a guess.
    pub notes: Notes,
    /// The digits that have lost places since their hidden singles were looked for.
    pub shrunk: u32,
}

/// What a search writes as it goes, and never has to undo.
#[derive(Default)]
pub struct Trail {
    /// The digit last placed in each cell, which for a filled cell is its own.
    pub placed: Notes,
    /// Work done, in about 10 ns as WebAssembly.
    pub ticks: u32,
}

impl<const V: usize> State<V> {
    pub fn new(geometry: &Geometry<V>) -> Self {
        let count = geometry.units.count as u32;
        let lowest = |count: u32| 1u32.checked_shl(count).map_or(u32::MAX, |bit| bit - 1);
        let wanted = [lowest(count), lowest(count.saturating_sub(32))];
        let mut planes = [Plane { places: Cells::none(), wanted: [0; 2], unpaired: [0; 2] }; 16];
        planes[..geometry.size()].fill(Plane { places: geometry.all, wanted, unpaired: wanted });
        Self { planes, open: geometry.all, notes: Notes::default(), shrunk: lowest(geometry.size() as u32) }
    }

    /// The digits that an open cell can take.
    #[inline(always)]
    pub fn digits_of(&self, cell: u8) -> u32 {
        let ((lane, bit), mut digits) = (Cells::<V>::in_sheet(cell), 0);
        unrolled!(rank in 0..Cells::<V>::DIGITS, {
            let plane = &self.planes[Cells::<V>::DIGITS.wrapping_sub(1 + rank)];
            digits = 2 * digits + (u32::from(plane.places.lane(lane)) & 1 << bit);
        });
        digits >> bit
    }

    /// Fills a cell that had these `digits`.
    #[inline(always)]
    pub fn place(&mut self, geometry: &Geometry<V>, trail: &mut Trail, cell: u8, digit: usize, digits: u32) {
        let (site, plane) = (geometry.site(cell), &mut self.planes[digit % 16]);
        plane.places.remove(&site.peers);
        unrolled!(word in 0..Cells::<V>::UNIT_WORDS, {
            plane.wanted[word] &= !site.units[word];
        });
        self.open.remove(&site.itself);
        self.shrunk |= digits;
        trail.placed.set(cell, 1 << digit);
    }

    #[inline(always)]
    pub fn forbid(&mut self, geometry: &Geometry<V>, cell: u8, digits: u16) {
        let itself = &geometry.site(cell).itself;
        for digit in bits(digits) {
            self.planes[digit % 16].places.remove(itself);
        }
        self.shrunk |= u32::from(digits);
    }

    /// As `clone_from`, but for the parts that this grid uses. It takes memory copies from 4% of the time to 2%.
    pub fn copy_from(&mut self, other: &Self, size: usize) {
        for at in 0..size.min(16) {
            self.planes[at] = other.planes[at];
        }
        for at in 0..(size * size).div_ceil(8).min(32) {
            self.notes.0[at] = other.notes.0[at].load().store();
        }
        (self.open, self.shrunk) = (other.open, other.shrunk);
    }

    pub fn is_solved(&self) -> bool {
        !self.open.sheet().any()
    }

    /// Fills naked and hidden singles until there are none. Tells whether there were any.
    pub fn fill_singles(&mut self, geometry: &Geometry<V>, trail: &mut Trail) -> Result<bool, DeadEnd> {
        let before = self.open.sheet();
        loop {
            let [mut once, mut twice] = [Sheet::splat(0); 2];
            unrolled!(digit in 0..Cells::<V>::DIGITS, {
                let places = self.planes[digit].places.sheet();
                twice = twice | once & places;
                once = once | places;
            });
            let naked = self.open.sheet().without(twice);
            if !naked.any() && self.shrunk == 0 {
                let filled = before.without(self.open.sheet());
                return Ok(filled.any());
            }
            for cell in naked.some_cells() {
                let digits = self.digits_of(cell);
                if digits == 0 {
                    return Err(DeadEnd::Cell(cell));
                }
                self.place(geometry, trail, cell, digits.trailing_zeros() as usize, digits);
            }
            trail.ticks += V as u32 + 2;
            let due = std::mem::take(&mut self.shrunk);
            for digit in bits(due) {
                self.shrunk &= !(1 << digit);
                self.fill_hidden(geometry, trail, digit % 16)?;
            }
        }
    }

    #[inline(always)]
    fn fill_hidden(&mut self, geometry: &Geometry<V>, trail: &mut Trail, digit: usize) -> Result<(), DeadEnd> {
        unrolled!(word in 0..Cells::<V>::UNIT_WORDS, {
            let plane = &self.planes[digit];
            let mut due = plane.places.scarce::<1>(&self.open, word) & plane.wanted[word];
            while due != 0 {
                let unit = 32 * word + due.trailing_zeros() as usize;
                let places = self.planes[digit].places.in_unit(unit) & self.open.in_unit(unit);
                if places == 0 {
                    return Err(DeadEnd::Unit(unit as u8, digit as u8));
                }
                let cell = geometry.units.first(unit, places);
                self.place(geometry, trail, cell, digit, self.digits_of(cell));
                due &= self.planes[digit].wanted[word];
            }
        });
        Ok(())
    }

    /// Where a digit newly has two places in a unit, clears it from the cells that see both, and tells `also` of them.
    #[inline(always)]
    pub fn lock(&mut self, geometry: &Geometry<V>, trail: &mut Trail, mut also: impl FnMut(&mut Self, usize, [u8; 2])) {
        trail.ticks += (geometry.size() * V / 4) as u32;
        for digit in 0..geometry.size().min(16) {
            for word in 0..Cells::<V>::UNIT_WORDS {
                let plane = &mut self.planes[digit];
                let pairs = plane.places.scarce::<2>(&self.open, word) & plane.wanted[word] & plane.unpaired[word];
                plane.unpaired[word] &= !pairs;
                for unit in bits(pairs).map(|bit| 32 * word + bit) {
                    let places = &mut self.planes[digit].places;
                    let both = places.in_unit(unit) & self.open.in_unit(unit);
                    // This pass may have taken one of them already, and the singles will see to that.
                    if both & both.wrapping_sub(1) == 0 {
                        continue;
                    }
                    let cells = [geometry.units.first(unit, both), geometry.units.first(unit, both & (both - 1))];
                    let (one, other) = (&geometry.site(cells[0]).peers, &geometry.site(cells[1]).peers);
                    if (one.sheet() & other.sheet() & places.sheet() & self.open.sheet()).any() {
                        let mut seeing = *one;
                        seeing.keep(other);
                        places.remove(&seeing);
                        self.shrunk |= 1 << digit;
                    }
                    also(self, digit, cells);
                }
            }
        }
    }

    /// Brings the notes up to date, with its own digit for a filled cell. Gives a bit for each cell that changes.
    pub fn update_notes(&mut self, trail: &Trail) -> [[u32; 4]; 2] {
        let mut changed = [[0; 4]; 2];
        for (half, changed) in changed[..Cells::<V>::SHEET].iter_mut().enumerate() {
            let (open, mut lines) = (self.open.0[half].load(), [Lanes::splat(0); 16]);
            unrolled!(digit in 0..Cells::<V>::DIGITS, {
                lines[digit] = self.planes[digit].places.0[half].load() & open;
            });
            *changed = self.notes.take::<V>(half, lines, &trail.placed);
        }
        changed
    }
}
