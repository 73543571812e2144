//! Cells joined by one digit's strong links take two colours by turns, and one colour holds the digit throughout.
//!
//! There is a part for each cell, `On` or `Off` by its colour, and each after the first has a strong link from an
//! earlier one, in the part's unit. Variant 0 removes the notes that see both colours. Variant 1 removes the colour
//! `On`, and its last part is the `Contradiction`: cells of that colour in one unit.

use std::ops::ControlFlow;

use super::toolkit::geometry::{cells_of, shared_unit, units_with_two};
use super::toolkit::{Evidence, NoteSet, Shortlist};
use super::{Deduction, Findings, Part, Role, Strategy};
use crate::grid::{Board, Candidate, Cell, CellSet, Digit, DigitSet, UnitSet};

pub(super) fn simple(board: &Board, findings: &mut Findings) -> ControlFlow<()> {
    let mut found = Shortlist::unbounded();
    for digit in Digit::all() {
        let places = board.places(digit);
        let links = units_with_two(places);
        if links.len() < 3 {
            continue;
        }
        let mut left = places & cells_of(links);
        while let Some(start) = left.first() {
            let cluster = Cluster::grow(places, links, start, None);
            left -= cluster.cells();
            if let Some(deduction) = cluster.deduce(digit, places, links) {
                found.offer_by_size(deduction);
            }
        }
    }
    found.report(findings)
}

struct Cluster {
    colors: [CellSet; 2],
    /// The cells that see each colour.
    seen: [CellSet; 2],
}

impl Cluster {
    /// Colours outwards from `start`, which takes the first colour, and adds each link to `evidence`, if there is
    /// any, in which `start` must be the only part.
    #[inline(never)]
    fn grow(places: CellSet, links: UnitSet, start: Cell, mut evidence: Option<&mut Evidence>) -> Self {
        let mut cluster = Self { colors: [CellSet::only(start), CellSet::EMPTY], seen: [CellSet::EMPTY; 2] };
        let (mut frontier, mut color) = (CellSet::only(start), 0);
        while !frontier.is_empty() {
            for cell in std::mem::take(&mut frontier) {
                cluster.seen[color] |= cell.peers();
                for unit in cell.units().into_iter().filter(|&unit| links.contains(unit)) {
                    if let Some(partner) = ((places & unit.cells()) - cluster.cells()).first() {
                        cluster.colors[1 - color].insert(partner);
                        frontier.insert(partner);
                        if let Some(evidence) = &mut evidence {
                            let from = evidence.parts.iter().take_while(|part| !part.cells.contains(cell)).count();
                            let role = [Role::Off, Role::On][color];
                            let to = evidence.add(Part::new(
                                role,
                                CellSet::only(partner),
                                evidence.parts[0].digits,
                                UnitSet::only(unit),
                            ));
                            evidence.link(from, to, true);
                        }
                    }
                }
            }
            color = 1 - color;
        }
        cluster
    }

    fn cells(&self) -> CellSet {
        self.colors[0] | self.colors[1]
    }

    fn deduce(&self, digit: Digit, places: CellSet, links: UnitSet) -> Option<Deduction> {
        let clash = (0..2).find_map(|color| Some((color, (self.colors[color] & self.seen[color]).first()?)));
        let trapped = (places & self.seen[0] & self.seen[1]) - self.cells();
        if self.cells().len() < 4 || clash.is_none() && trapped.is_empty() {
            return None;
        }
        let on = self.colors[clash.map_or(0, |(color, _)| color)];
        let start = clash.map(|(_, cell)| cell).or(on.first())?;
        let mut evidence = Evidence::default();
        evidence.add_note(Role::On, Candidate::new(start, digit), UnitSet::EMPTY);
        Self::grow(places, links, start, Some(&mut evidence));
        if clash.is_some() {
            let cells = CellSet::only(start).with((on & start.peers()).first()?);
            let (digits, units) = (DigitSet::only(digit), shared_unit(cells));
            evidence.add(Part { role: Role::Contradiction, cells, digits, units });
        }
        let removals = NoteSet::of(digit, if clash.is_some() { on } else { trapped });
        Some(evidence.conclude(Strategy::SimpleColoring, u8::from(clash.is_some()), &removals))
    }
}
