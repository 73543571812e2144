//! What laws rule out, under many assumptions at once.
//!
//! [`Law::narrow`](crate::clues::Law::narrow) serves one assumption at a time, and a sweep follows hundreds. So each law is spelt out as the
//! sets of digits that its open cells could hold, which can be tested in all lanes together.

use super::fillings::Fillings;
use super::spelling::{Draft, MOST_MEMBERS};
use crate::grid::Constraint as Rule;
use crate::strategies::clues::{by_rule, held};
use crate::strategies::killer::HiddenSum;
use crate::strategies::prelude::*;

/// Where a law comes from.
#[derive(Clone)]
pub(super) enum Origin<'a, L: Layout> {
    Stated(&'a Rule<L>),
    /// By the rule of 45, with its place among such.
    Hidden(&'a HiddenSum<L>, usize),
}

/// A law on the cells that are still open.
pub(super) struct OpenLaw<'a, L: Layout> {
    origin: Origin<'a, L>,
    pub open: L::Cells,
    /// The notes of the open cells.
    pub notes: Vec<CandidateOf<L>>,
    pub fillings: Fillings,
}

impl<'a, L: Layout> OpenLaw<'a, L> {
    /// The laws that have an empty cell, and then these hidden ones.
    pub fn all(board: &'a BoardOf<L>, hidden: &'a [HiddenSum<L>]) -> Vec<Self> {
        if L::IS_STANDARD {
            return Vec::new();
        }
        let stated = board.layout().constraints().iter().map(Origin::Stated);
        let origins = stated.chain(hidden.iter().enumerate().map(|(place, sum)| Origin::Hidden(sum, place)));
        origins.filter_map(|origin| Self::new(board, origin, board.empty_cells())).collect()
    }

    /// The law later on, when only the `open` cells are.
    pub fn narrowed(&self, board: &BoardOf<L>, open: L::Cells) -> Option<Self> {
        Self::new(board, self.origin.clone(), open)
    }

    /// None, unless some of its cells are `open`. The others count as filled, with their value or their one note.
    fn new(board: &BoardOf<L>, origin: Origin<'a, L>, open: L::Cells) -> Option<Self> {
        let (cells, open) = match origin {
            Origin::Stated(rule) => (&rule.cells, rule.set & open),
            Origin::Hidden(sum, _) => (&sum.cells.iter().collect(), sum.cells & open),
        };
        if open.is_empty() {
            return None;
        }
        let own = |&cell: &CellOf<L>| held(board, cell);
        let held: Vec<u16> = cells.iter().map(own).collect();
        let mut draft = Draft { law: Fillings::default(), starts: Vec::new(), open: Vec::new(), held };
        let mut notes = Vec::new();
        for (at, &cell) in cells.iter().enumerate() {
            draft.starts.push(notes.len());
            if open.contains(cell) {
                draft.open.push(at);
                notes.extend(board.candidates(cell).iter().map(|digit| CandidateOf::new(cell, digit)));
            }
        }
        match origin {
            Origin::Stated(rule) => draft.spell(board.layout(), rule, open),
            Origin::Hidden(sum, _) => draft.spell_sets(&sum.combinations),
        }
        board.layout().spend(1 + draft.law.cost() as u32 / 100);
        (draft.law.cost() <= MOST_MEMBERS).then_some(Self { origin, open, notes, fillings: draft.law })
    }

    /// For each note, whether it is possible while only those that `is_open` tells are.
    pub fn possible(
        &self,
        is_open: &dyn Fn(CandidateOf<L>) -> bool,
    ) -> impl Iterator<Item = (CandidateOf<L>, bool)> + use<'_, 'a, L> {
        let lanes = |&note: &CandidateOf<L>| if is_open(note) { Lanes::ALL } else { Lanes::NONE };
        let mut open: Vec<_> = self.notes.iter().map(lanes).collect();
        self.fillings.keep_possible(&mut open);
        self.notes.iter().copied().zip(open.into_iter().map(|lanes| !lanes.is_empty()))
    }

    /// A line that rests on the law: it rules out a note, or with none it is broken. A hidden law goes by a negative
    /// number, until [`tell_hidden_laws`].
    pub fn line(&self, note: Option<CandidateOf<L>>) -> PartOf<L> {
        let none = L::Units::EMPTY;
        let line = |cells| match note {
            Some(note) => PartOf::new(Role::Off, L::Cells::only(note.cell), DigitSetOf::only(note.digit), none),
            None => PartOf::new(Role::Contradiction, cells, DigitSetOf::EMPTY, none),
        };
        match self.origin {
            Origin::Stated(rule) => by_rule(line(rule.set), rule),
            Origin::Hidden(sum, place) => line(sum.cells).with_numbers(&[!(place as i32)]),
        }
    }
}

/// Appends the sum of each hidden law that `proof` uses, and links it to its lines.
pub(super) fn tell_hidden_laws<L: Layout>(hidden: &[HiddenSum<L>], proof: &mut DeductionOf<L>) {
    let mut starts = vec![None; hidden.len()];
    for line in 0..proof.parts.len() {
        let Some(place) = proof.parts[line].numbers().next().and_then(|number| usize::try_from(!number).ok()) else {
            continue;
        };
        let start = *starts[place].get_or_insert_with(|| {
            proof.parts.extend(&hidden[place].parts);
            proof.parts.len() - hidden[place].parts.len()
        });
        proof.parts[line] = proof.parts[line].with_numbers(&[0]);
        proof.links.push(Link { from: start as u16, to: line as u16, strong: false });
    }
}
