//! Replays the evidence of chains, sets and proofs from the notes alone.
//!
//! It shares no code with the finders: it turns the board and the deduction into plain numbers, and has its own idea
//! of units and of what sees what. It never sees the solution.

mod chains;
mod proofs;

use sudokuru_core::grid::{Board, Candidate, Cell};
use sudokuru_core::strategies::{Deduction, Role, Strategy};

/// A cell from 0 to 80, and a digit from 1 to 9.
type Note = (usize, u8);
type Verdict = Result<(), String>;

struct Statement {
    role: Role,
    cells: Vec<usize>,
    digits: Vec<u8>,
    units: Vec<usize>,
}

/// A deduction and the notes that it is about.
struct Case {
    notes: Vec<Note>,
    strategy: Strategy,
    variant: u8,
    parts: Vec<Statement>,
    /// From, to, and whether strong.
    links: Vec<(usize, usize, bool)>,
    removals: Vec<Note>,
    placements: Vec<Note>,
}

/// Accepts a deduction only if its evidence proves all its effects, and has the shape that its strategy promises.
pub fn verify(board: &Board, deduction: &Deduction) -> Verdict {
    let plain = |notes: &[Candidate]| notes.iter().map(|note| (note.cell.index(), note.digit.value())).collect();
    let notes_of = |cell: Cell| board.candidates(cell).iter().map(move |digit| (cell.index(), digit.value()));
    let parts = deduction.parts.iter().map(|part| Statement {
        role: part.role,
        cells: part.cells.iter().map(|cell| cell.index()).collect(),
        digits: part.digits.iter().map(|digit| digit.value()).collect(),
        units: part.units.iter().map(|unit| unit.index()).collect(),
    });
    let case = Case {
        notes: Cell::all().flat_map(notes_of).collect(),
        strategy: deduction.strategy,
        variant: deduction.variant,
        parts: parts.collect(),
        links: deduction.links.iter().map(|link| (link.from.into(), link.to.into(), link.strong)).collect(),
        removals: plain(&deduction.removals),
        placements: plain(&deduction.placements),
    };

    ensure(!case.removals.is_empty() || !case.placements.is_empty(), "it has no effect")?;
    ensure(case.removals.iter().all(|note| case.notes.contains(note)), "it removes a note that is not there")?;
    ensure(case.removals.is_sorted_by(|a, b| a < b), "its removals are out of order")?;
    ensure(case.parts.len() >= 2, "it has no evidence")?;
    ensure(case.links.iter().all(|link| link.0.max(link.1) < case.parts.len()), "a link leads nowhere")?;
    for part in &case.parts {
        ensure(!part.notes().is_empty() && part.units.len() <= 1, "a part is malformed")?;
        let is_there = part.role == Role::Set || part.notes().iter().all(|note| case.notes.contains(note));
        ensure(is_there, "a part names a note that is not there")?;
    }
    match case.strategy {
        Strategy::SimpleColoring => chains::coloring(&case),
        Strategy::DeathBlossom => chains::blossom(&case),
        Strategy::ForcingChain | Strategy::ForcingNet | Strategy::Trial => proofs::proof(&case),
        _ => chains::chain(&case),
    }
}

fn ensure(holds: bool, fault: &str) -> Verdict {
    if holds { Ok(()) } else { Err(fault.to_string()) }
}

fn units_of(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

/// Whether two notes can't both be true.
fn clash(a: Note, b: Note) -> bool {
    if a.0 == b.0 { a.1 != b.1 } else { a.1 == b.1 && units_of(a.0).iter().any(|unit| units_of(b.0).contains(unit)) }
}

impl Statement {
    fn notes(&self) -> Vec<Note> {
        self.cells.iter().flat_map(|&cell| self.digits.iter().map(move |&digit| (cell, digit))).collect()
    }

    /// Whether `note` is false whichever of this statement's notes is true.
    fn rules_out(&self, note: Note) -> bool {
        self.notes().into_iter().all(|own| clash(own, note))
    }

    /// Whether the two can't both hold, in the unit or cell that `off` names.
    fn excludes(&self, off: &Self) -> bool {
        let is_inside =
            |&cell: &usize| off.units.first().map_or(cell == off.cells[0], |unit| units_of(cell).contains(unit));
        self.cells.iter().chain(&off.cells).all(is_inside) && off.notes().into_iter().all(|note| self.rules_out(note))
    }
}

impl Case {
    /// The notes of which one must be true: those of the part's digit in its unit, or else those of its first cell.
    fn house(&self, part: &Statement) -> Vec<Note> {
        let is_inside = |&(cell, digit): &Note| match part.units.first() {
            Some(unit) => digit == part.digits[0] && units_of(cell).contains(unit),
            None => cell == part.cells[0],
        };
        self.notes.iter().copied().filter(is_inside).collect()
    }

    /// Checks that nothing is placed, and that every removal is ruled out by each of `outcomes`.
    fn follows_from_each(&self, outcomes: &[&Statement]) -> Verdict {
        ensure(self.placements.is_empty(), "it places a digit without proof")?;
        let follows = |&note: &Note| outcomes.iter().all(|outcome| outcome.rules_out(note));
        ensure(self.removals.iter().all(follows), "a removal does not follow")
    }
}
