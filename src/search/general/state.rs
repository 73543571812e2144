//! What is still possible at one point of a search, and what follows from units alone.

use super::geometry::{Cells, Geometry, unrolled};
use crate::bits::bits;
use crate::grid::lanes::{Lanes, Stored};

/// Where a contradiction showed.
#[derive(Clone, Copy)]
pub enum DeadEnd {
    Cell(usize),
    /// A unit has no place for a digit.
    Unit(usize, usize),
    Pair(usize, usize),
    Sum(usize),
}

/// Each cell's digits, a bit for each, by column and then row.
#[derive(Clone, Copy, Default)]
pub struct Notes(pub [[Stored; 2]; 16]);

impl Notes {
    /// The digits in a slot, which is 16 times the column plus the row.
    #[inline(always)]
    pub fn get(&self, slot: u8) -> u16 {
        self.0.as_flattened()[usize::from(slot / 8)].get(usize::from(slot % 8))
    }

    #[inline(always)]
    pub fn set(&mut self, slot: u8, digits: u16) {
        self.0.as_flattened_mut()[usize::from(slot / 8)].set(usize::from(slot % 8), digits);
    }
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
    pub planes: [Plane<V>; 16],
    /// The cells that are not filled.
    pub open: Cells<V>,
    /// The notes as the laws last saw them. Without laws they are brought up to date only to choose a guess.
    pub notes: Notes,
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
        let plane = Plane { places: geometry.all, wanted, unpaired: wanted };
        Self { planes: [plane; 16], open: geometry.all, notes: Notes::default() }
    }

    #[inline(always)]
    pub fn allows(&self, geometry: &Geometry<V>, cell: usize, digit: usize) -> bool {
        self.planes[digit % 16].places.meets(&geometry.sites[cell].itself)
    }

    #[inline(always)]
    pub fn place(&mut self, geometry: &Geometry<V>, trail: &mut Trail, cell: usize, digit: usize) {
        let (site, plane) = (&geometry.sites[cell], &mut self.planes[digit % 16]);
        plane.places.remove(&site.peers);
        unrolled!(word in 0..V.div_ceil(4), {
            plane.wanted[word] &= !site.units[word];
        });
        self.open.remove(&site.itself);
        trail.placed.set(site.column * 16 + site.row, 1 << digit);
    }

    #[inline(always)]
    pub fn forbid(&mut self, geometry: &Geometry<V>, cell: usize, digit: usize) {
        self.planes[digit % 16].places.remove(&geometry.sites[cell].itself);
    }

    /// As `clone_from`, but for the parts that this grid uses. It takes memory copies from 4% of the time to 2%.
    pub fn copy_from(&mut self, other: &Self, size: usize) {
        for at in 0..size.min(16) {
            (self.planes[at], self.notes.0[at]) = (other.planes[at], other.notes.0[at]);
        }
        self.open = other.open;
    }

    pub fn is_solved(&self) -> bool {
        !self.open.meets(&self.open)
    }

    /// Fills hidden and naked singles until there are none. Tells whether there were any.
    pub fn fill_singles(&mut self, geometry: &Geometry<V>, trail: &mut Trail) -> Result<bool, DeadEnd> {
        let (mut may_hide, mut changed) = (true, false);
        loop {
            let naked = self.naked_singles(geometry)?;
            if !may_hide && !(naked[0].load() | naked[1].load()).any() {
                return Ok(changed);
            }
            may_hide = false;
            trail.ticks += (geometry.size() * V / 4) as u32;
            for digit in 0..geometry.size().min(16) {
                unrolled!(word in 0..V.div_ceil(4), {
                    let plane = &self.planes[digit];
                    let mut due = 0;
                    unrolled!(vector in 4 * word..V.min(4 * word + 4), {
                        let mut places = plane.places.0[vector].load() & self.open.0[vector].load();
                        if let Some(naked) = naked.get(vector) {
                            places = places & (places & naked.load()).where_zero();
                        }
                        due |= places.without_lowest().zero_lanes() << (vector % 4 * 8);
                    });
                    due &= plane.wanted[word];
                    may_hide |= due != 0;
                    changed |= due != 0;
                    while due != 0 {
                        let unit = 32 * word + due.trailing_zeros() as usize;
                        let places = self.planes[digit].places.in_unit(unit) & self.open.in_unit(unit);
                        let forced = if unit < 16 { places & naked[unit / 8].get(unit % 8) } else { 0 };
                        let places = if forced != 0 { forced } else { places };
                        if places == 0 {
                            return Err(DeadEnd::Unit(unit, digit));
                        }
                        // Several places and no naked single: this digit has just taken that single's last note.
                        if forced != 0 || places & (places - 1) == 0 {
                            self.place(geometry, trail, geometry.units.first(unit, places), digit);
                        }
                        due &= (due - 1) & self.planes[digit].wanted[word];
                    }
                });
            }
        }
    }

    /// The open cells with one digit left, in the first two vectors.
    #[inline(always)]
    fn naked_singles(&self, geometry: &Geometry<V>) -> Result<[Stored; 2], DeadEnd> {
        let (mut once, mut twice) = ([Lanes::splat(0); 2], [Lanes::splat(0); 2]);
        for plane in &self.planes[..geometry.size()] {
            unrolled!(half in 0..2, {
                let places = plane.places.0[half].load();
                twice[half] = twice[half] | once[half] & places;
                once[half] = once[half] | places;
            });
        }
        let open = [self.open.0[0].load(), self.open.0[1].load()];
        let empty = [open[0] & !once[0], open[1] & !once[1]];
        if (empty[0] | empty[1]).any() {
            let unit = occupied(empty).trailing_zeros() as usize % 16;
            return Err(DeadEnd::Cell(geometry.units.first(unit, empty[unit / 8].store().get(unit % 8))));
        }
        Ok([(open[0] & !twice[0]).store(), (open[1] & !twice[1]).store()])
    }

    /// Where a digit has two places in a unit, clears it from the cells that see both. Tells whether any had it.
    pub fn lock(&mut self, geometry: &Geometry<V>, trail: &mut Trail) -> bool {
        let mut changed = false;
        trail.ticks += (geometry.size() * V / 4) as u32;
        for plane in &mut self.planes[..geometry.size()] {
            plane.places.keep(&self.open);
            let mut doomed = Cells::none();
            unrolled!(word in 0..V.div_ceil(4), {
                let mut pairs = 0;
                unrolled!(vector in 4 * word..V.min(4 * word + 4), {
                    let beyond_two = plane.places.0[vector].load().without_lowest().without_lowest();
                    pairs |= beyond_two.zero_lanes() << (vector % 4 * 8);
                });
                pairs &= plane.wanted[word] & plane.unpaired[word];
                plane.unpaired[word] &= !pairs;
                for unit in bits(pairs).map(|bit| 32 * word + bit) {
                    let places = plane.places.in_unit(unit);
                    let mut seeing = geometry.sites[geometry.units.first(unit, places)].peers;
                    seeing.keep(&geometry.sites[geometry.units.first(unit, places & (places - 1))].peers);
                    doomed.add(&seeing);
                }
            });
            changed |= plane.places.meets(&doomed);
            plane.places.remove(&doomed);
        }
        changed
    }

    /// The open cells with two digits left, by row.
    pub fn pair_cells(&self, geometry: &Geometry<V>) -> [Lanes; 2] {
        [0, 1].map(|half| {
            let [mut once, mut twice, mut thrice] = [Lanes::splat(0); 3];
            for plane in &self.planes[..geometry.size()] {
                let places = plane.places.0[half].load();
                thrice = thrice | twice & places;
                twice = twice | once & places;
                once = once | places;
            }
            self.open.0[half].load() & geometry.rows[half].load() & !thrice
        })
    }

    /// The digits that an open cell can take.
    pub fn digits_of(&self, geometry: &Geometry<V>, cell: usize) -> u16 {
        let site = &geometry.sites[cell];
        let planes = self.planes[..geometry.size()].iter().rev();
        planes.fold(0, |digits, plane| digits << 1 | plane.places.in_unit(site.row.into()) >> site.column & 1)
    }

    /// Brings the notes up to date, with its own digit for a filled cell, and adds the slots that change to `changed`.
    /// In each row's lane, this is a transposition of 16 by 16 bits.
    pub fn update_notes(&mut self, geometry: &Geometry<V>, trail: &Trail, changed: &mut [u32; 8]) {
        let size = geometry.size().min(16);
        for half in 0..size.div_ceil(8) {
            let open = self.open.0[half].load() & geometry.rows[half].load();
            let mut lines = [Lanes::splat(0); 16];
            unrolled!(digit in 0..16, {
                if digit < size {
                    lines[digit] = self.planes[digit].places.0[half].load() & open;
                }
            });
            swap_blocks::<8>(&mut lines, 0x00ff);
            swap_blocks::<4>(&mut lines, 0x0f0f);
            swap_blocks::<2>(&mut lines, 0x3333);
            swap_blocks::<1>(&mut lines, 0x5555);
            unrolled!(column in 0..16, {
                if column < size {
                    let line = lines[column] | lines[column].where_zero() & trail.placed.0[column][half].load();
                    let same = (line ^ self.notes.0[column][half].load()).zero_lanes();
                    changed[column / 2] |= (same ^ 0xff) << (column % 2 * 16 + half * 8);
                    self.notes.0[column][half] = line.store();
                }
            });
        }
    }
}

#[inline(always)]
fn swap_blocks<const WIDTH: usize>(lines: &mut [Lanes; 16], mask: u16) {
    unrolled!(pair in 0..8, {
        let upper = pair / WIDTH * 2 * WIDTH + pair % WIDTH;
        let moved = lines[upper].shifted_down(WIDTH as u32, mask) ^ lines[upper + WIDTH] & Lanes::splat(mask);
        lines[upper] = lines[upper] ^ moved.shifted_up(WIDTH as u32);
        lines[upper + WIDTH] = lines[upper + WIDTH] ^ moved;
    });
}

/// A bit for each of sixteen lanes that is not zero.
#[inline(always)]
pub fn occupied([low, high]: [Lanes; 2]) -> u32 {
    (low.zero_lanes() | high.zero_lanes() << 8) ^ 0xffff
}
