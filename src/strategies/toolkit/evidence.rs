use super::geometry::linking_groups;
use crate::strategies::clues::{by_rule, rule_between};
use crate::strategies::prelude::*;

/// The parts and links of a deduction, as they are written down.
pub(crate) struct Evidence<L: Layout> {
    pub parts: Vec<PartOf<L>>,
    links: Vec<Link>,
}

impl<L: Layout> Evidence<L> {
    pub fn new() -> Self {
        Self { parts: Vec::new(), links: Vec::new() }
    }

    /// Adds a part and gives its place.
    pub fn add(&mut self, part: PartOf<L>) -> usize {
        self.parts.push(part);
        self.parts.len() - 1
    }

    pub fn add_note(&mut self, role: Role, note: CandidateOf<L>, units: L::Units) -> usize {
        self.add(PartOf::new(role, L::Cells::only(note.cell), DigitSetOf::only(note.digit), units))
    }

    /// Adds a false node, with the weak link to it from the part at `cause`.
    pub fn add_ruled_out(&mut self, board: &BoardOf<L>, cause: usize, cells: L::Cells, digit: DigitOf<L>) -> usize {
        let part = self.add(PartOf::new(Role::Off, cells, DigitSetOf::only(digit), L::Units::EMPTY));
        self.link_weakly(board, cause, part);
        part
    }

    /// Adds a weak link, and gives the part that it leads to the groups or the rule through which it acts.
    pub fn link_weakly(&mut self, board: &BoardOf<L>, from: usize, to: usize) {
        let (cause, effect) = (self.parts[from], self.parts[to]);
        let note = |part: PartOf<L>| Some(CandidateOf::new(part.cells.single()?, part.digits.first()?));
        let rule = if L::IS_STANDARD {
            None
        } else {
            note(cause).zip(note(effect)).and_then(|(one, other)| rule_between(board, one, other))
        };
        self.parts[to] = match rule {
            Some(rule) => by_rule(effect, rule),
            None => PartOf::new(
                effect.role,
                effect.cells,
                effect.digits,
                linking_groups(board.layout(), cause.cells, effect.cells),
            ),
        };
        self.link(from, to, false);
    }

    pub fn link(&mut self, from: usize, to: usize, strong: bool) {
        self.links.push(Link { from: from as u16, to: to as u16, strong });
    }

    pub fn conclude(self, strategy: Strategy, form: impl Into<u8>, removals: &NoteSet<L>) -> DeductionOf<L> {
        let Self { parts, links } = self;
        DeductionOf {
            strategy,
            variant: form.into(),
            placements: Vec::new(),
            removals: removals.to_vec(),
            parts,
            links,
        }
    }
}
