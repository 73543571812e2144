use super::NoteSet;
use super::geometry::shared_unit;
use crate::grid::{Candidate, CellSet, Digit, DigitSet, UnitSet};
use crate::strategies::{Deduction, Link, Part, Role, Strategy};

/// The parts and links of a deduction, as they are written down.
///
/// Writing is rare beside searching, so nothing here is inlined: that keeps the WebAssembly small.
#[derive(Default)]
pub(crate) struct Evidence {
    pub parts: Vec<Part>,
    links: Vec<Link>,
}

impl Evidence {
    /// Adds a part and gives its place.
    #[inline(never)]
    pub fn add(&mut self, part: Part) -> usize {
        self.parts.push(part);
        self.parts.len() - 1
    }

    #[inline(never)]
    pub fn add_note(&mut self, role: Role, note: Candidate, units: UnitSet) -> usize {
        self.add(Part::new(role, CellSet::only(note.cell), DigitSet::only(note.digit), units))
    }

    /// Adds a false node, with the weak link to it from the part at `cause`.
    #[inline(never)]
    pub fn add_ruled_out(&mut self, cause: usize, cells: CellSet, digit: Digit) -> usize {
        let units = shared_unit(self.parts[cause].cells | cells);
        let part = self.add(Part::new(Role::Off, cells, DigitSet::only(digit), units));
        self.link(cause, part, false);
        part
    }

    #[inline(never)]
    pub fn link(&mut self, from: usize, to: usize, strong: bool) {
        self.links.push(Link { from: from as u16, to: to as u16, strong });
    }

    #[inline(never)]
    pub fn conclude(self, strategy: Strategy, variant: u8, removals: &NoteSet) -> Deduction {
        let Self { parts, links } = self;
        Deduction { strategy, variant, placements: Vec::new(), removals: removals.to_vec(), parts, links }
    }
}
