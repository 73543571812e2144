//! Replays the evidence of chains, sets, proofs and moves on clues from the notes alone.
//!
//! It shares no code with the finders: it turns the board and the deduction into plain numbers, and works out what sees
//! what from the lists of each group's cells and what each rule means. It never sees the solution.

mod chains;
mod clues;
mod conditions;
mod proofs;
mod shape;
// Only its reader is used, and the killer's verifier loads the file for itself.
#[allow(dead_code, clippy::duplicate_mod)]
#[path = "../../killer/sums.rs"]
mod sums;

use std::rc::Rc;

use shape::{Shape, UNMARKED, given};
use sudokuru_core::grid::{BoardOf, CandidateOf, Layout, Set};
use sudokuru_core::strategies::{DeductionOf, Family, Role, Strategy};

/// A cell in reading order, and a digit from 1.
type Note = (usize, u8);
type Verdict = Result<(), String>;

struct Statement {
    shape: Rc<Shape>,
    role: Role,
    cells: Vec<usize>,
    digits: Vec<u8>,
    units: Vec<usize>,
    /// Whether it rests on a cage or a clue, which is then its unit.
    is_by_rule: bool,
}

/// A deduction and the notes that it is about.
struct Case {
    shape: Rc<Shape>,
    notes: Vec<Note>,
    strategy: Strategy,
    variant: u8,
    parts: Vec<Statement>,
    /// From, to, and whether strong.
    links: Vec<(usize, usize, bool)>,
    removals: Vec<Note>,
    placements: Vec<Note>,
    /// How the ends of a chain rule notes out through clues.
    covers: Vec<Statement>,
}

/// Accepts a deduction only if its evidence proves all its effects, and has the shape that its strategy promises.
pub fn verify<L: Layout>(board: &BoardOf<L>, deduction: &DeductionOf<L>) -> Verdict {
    let (layout, shape) = (board.layout(), Rc::new(Shape::of(board, deduction)?));
    let plain =
        |notes: &[CandidateOf<L>]| notes.iter().map(|note| (layout.index_of(note.cell), note.digit.value())).collect();
    let notes_of = |cell| board.candidates(cell).iter().map(move |digit| (layout.index_of(cell), digit.value()));
    let parts = deduction.parts.iter().map(|part| Statement {
        shape: shape.clone(),
        role: part.role,
        cells: part.cells.iter().map(|cell| layout.index_of(cell)).collect(),
        digits: part.digits.iter().map(|digit| digit.value()).collect(),
        units: match part.numbers().next().filter(|_| part.units.is_empty()) {
            Some(kind) => vec![UNMARKED + kind.unsigned_abs() as usize],
            None => part.units.iter().map(|unit| unit.slot()).collect(),
        },
        is_by_rule: part.numbers().next().is_some(),
    });
    let case = Case {
        shape: shape.clone(),
        notes: layout.all_cells().iter().flat_map(notes_of).collect(),
        strategy: deduction.strategy,
        variant: deduction.variant,
        parts: parts.collect(),
        links: deduction.links.iter().map(|link| (link.from.into(), link.to.into(), link.strong)).collect(),
        removals: plain(&deduction.removals),
        placements: plain(&deduction.placements),
        covers: Vec::new(),
    };
    let mut case = proofs::without_sums(case);

    ensure(!case.removals.is_empty() || !case.placements.is_empty(), "it has no effect")?;
    ensure(case.removals.iter().all(|note| case.notes.contains(note)), "it removes a note that is not there")?;
    ensure(case.removals.is_sorted_by(|a, b| a < b), "its removals are out of order")?;
    ensure(case.parts.len() >= 2, "it has no evidence")?;
    ensure(case.links.iter().all(|link| link.0.max(link.1) < case.parts.len()), "a link leads nowhere")?;
    if case.strategy.family() == Family::Clues {
        return clues::clue_move(&case);
    }
    case.covers = case.parts.extract_if(.., |part| part.role == Role::Cover).collect();
    for part in &case.parts {
        let is_end_of_weak_link = matches!(part.role, Role::Off | Role::AssumedOff);
        let is_broken_rule = part.role == Role::Contradiction && part.is_by_rule && part.digits.is_empty();
        ensure(!part.notes().is_empty() || is_broken_rule, "a part is empty")?;
        ensure(part.units.len() <= 1 || is_end_of_weak_link, "a part has several units")?;
        let is_there = part.role == Role::Set || part.notes().iter().all(|note| case.notes.contains(note));
        ensure(is_there, "a part names a note that is not there")?;
    }
    match case.strategy {
        Strategy::SimpleColoring | Strategy::Medusa => chains::coloring(&case),
        Strategy::DeathBlossom => chains::blossom(&case),
        Strategy::ForcingChain | Strategy::ForcingNet | Strategy::Trial => proofs::proof(&case),
        _ => chains::chain(&case),
    }
}

fn ensure(holds: bool, fault: &str) -> Verdict {
    if holds { Ok(()) } else { Err(fault.to_string()) }
}

impl Statement {
    fn notes(&self) -> Vec<Note> {
        self.cells.iter().flat_map(|&cell| self.digits.iter().map(move |&digit| (cell, digit))).collect()
    }

    /// Whether `note` is false whichever of this statement's notes is true.
    fn rules_out(&self, note: Note) -> bool {
        self.notes().into_iter().all(|own| self.shape.clash(own, note))
    }
}

impl Case {
    /// Whether the two can't both hold, in the cell, the groups or the rule that `off` names, or by a leap.
    fn excludes(&self, on: &Statement, off: &Statement) -> bool {
        let excludes = |one: Note, other: Note| {
            if off.is_by_rule {
                return !self.shape.can_keep(
                    off.units[0],
                    other.0,
                    &given(&given(&self.notes, one, true), other, true),
                );
            }
            let holds_both = |&group: &usize| self.shape.holds(group, one.0) && self.shape.holds(group, other.0);
            let is_told = off.units.iter().any(holds_both) || one.0 == other.0 && off.units.is_empty();
            self.shape.clash(one, other) && (is_told || self.shape.are_a_leap_apart(one.0, other.0))
        };
        on.notes().into_iter().all(|one| off.notes().into_iter().all(|other| excludes(one, other)))
    }

    /// The notes of which one must be true: those of the part's digit in its unit, or else those of its first cell.
    fn constraint(&self, part: &Statement) -> Vec<Note> {
        // A cage or a clue need not hold the digit, so it counts for nothing.
        let is_inside = |&(cell, digit): &Note| match part.units.first() {
            Some(&group) if !self.shape.is_unit(group) => true,
            Some(&unit) => digit == part.digits[0] && self.shape.holds(unit, cell),
            None => cell == part.cells[0],
        };
        self.notes.iter().copied().filter(is_inside).collect()
    }

    /// Checks that nothing is placed, and that every removal is ruled out by each of `outcomes`.
    fn follows_from_each(&self, outcomes: &[&Statement]) -> Verdict {
        ensure(self.placements.is_empty(), "it places a digit without proof")?;
        let follows = |&note: &Note| {
            let by_rule = |end: &Statement| {
                self.covers.iter().any(|cover| cover.notes() == [note] && cover.is_by_rule && self.excludes(end, cover))
            };
            outcomes.iter().all(|outcome| outcome.rules_out(note) || by_rule(outcome))
        };
        ensure(self.removals.iter().all(follows), "a removal does not follow")
    }
}
