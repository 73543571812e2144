use std::ops::Range;

use super::house::House;
use crate::grid::{Board, Candidate, CellSet, UnitSet};
use crate::strategies::Role;
use crate::strategies::toolkit::Evidence;

/// Follows assumptions one single at a time, and keeps the reason for everything so that it can write the proof.
///
/// Of the singles on offer it always takes the one that rests on the fewest others, so the first contradiction that
/// it meets has a short proof.
pub(super) struct Prover<'a> {
    root: &'a Board,
    steps: Steps,
    pub state: State,
    lines: Vec<Line>,
    /// The ruled-out notes that lines rest on, each with the line that ruled it out.
    premises: Vec<(Candidate, u32)>,
}

/// What may make a note true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Steps {
    /// Being the last of a house that began with two notes, as in a chain.
    StrongLinks,
    /// Being the last of any house, as in a net.
    Singles,
}

/// What holds under the assumptions that are open.
#[derive(Clone)]
pub(super) struct State {
    /// A note that is taken to be true stays on this board, as the last of its houses.
    pub board: Board,
    /// The cells in which no note is yet taken to be true.
    pub open: CellSet,
    /// For each note that is off the board, the line that ruled it out.
    causes: [u32; Candidate::COUNT],
    /// Houses that are down to one note or none, each with the `support` that its line would have.
    pending: Vec<(House, CellSet)>,
}

struct Line {
    claim: Claim,
    premises: Range<usize>,
    /// The cells of the true notes that lead to this line, which measure its proof.
    support: CellSet,
}

#[derive(Clone, Copy)]
enum Claim {
    Assumed(Candidate),
    /// The last note of a house.
    Forced(Candidate, House),
    /// A house with no note left.
    Contradiction(House),
    /// The note is false, as assuming it at this line led to the contradiction just before.
    Refuted(Candidate, u32),
}

/// An assumption that is open, and the way back from it.
pub(super) struct Scope {
    before: State,
    note: Candidate,
    line: u32,
}

impl<'a> Prover<'a> {
    /// `singles` are the board's houses that have only one note to begin with.
    pub fn new(root: &'a Board, steps: Steps, singles: &[House]) -> Self {
        let pending = singles.iter().map(|&house| (house, CellSet::EMPTY)).collect();
        let state = State { board: root.clone(), open: root.empty_cells(), causes: [0; Candidate::COUNT], pending };
        Self { root, steps, state, lines: Vec::with_capacity(64), premises: Vec::with_capacity(128) }
    }

    /// The number of lines so far, needed or not.
    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn assume(&mut self, note: Candidate) -> Scope {
        let scope = Scope { before: self.state.clone(), note, line: self.lines.len() as u32 };
        self.lines.push(Line { claim: Claim::Assumed(note), premises: 0..0, support: CellSet::only(note.cell) });
        self.place(note);
        scope
    }

    /// Closes an assumption that has just led to a contradiction, and rules its note out.
    pub fn refute(&mut self, Scope { before, note, line }: Scope) {
        let support = self.lines.last().map_or(CellSet::EMPTY, |line| line.support);
        self.state = before;
        self.lines.push(Line { claim: Claim::Refuted(note, line), premises: 0..0, support });
        self.rule_out(note);
    }

    /// Follows singles until a contradiction, or else until `goal` is ruled out if there is one. Tells whether it
    /// got there.
    pub fn follow(&mut self, goal: Option<Candidate>) -> bool {
        while goal.is_none_or(|goal| self.state.board.candidates(goal.cell).contains(goal.digit)) {
            let pending = &mut self.state.pending;
            let Some(next) = (0..pending.len()).min_by_key(|&index| pending[index].1.len()) else { return false };
            let (house, support) = pending.remove(next);
            let (cells, digits) = house.on(&self.state.board);
            match (cells.first(), digits.first()) {
                (Some(cell), Some(digit)) if self.state.open.contains(cell) => {
                    let note = Candidate::new(cell, digit);
                    self.add_line(Claim::Forced(note, house), house, support.with(cell));
                    self.place(note);
                }
                // A house that was emptied while it waited is waiting again, at its new cost.
                (None, _) | (_, None) if goal.is_none() && support == self.support_of(house) => {
                    self.add_line(Claim::Contradiction(house), house, support);
                    return true;
                }
                _ => {}
            }
        }
        true
    }

    fn add_line(&mut self, claim: Claim, house: House, support: CellSet) {
        let start = self.premises.len();
        for note in house.notes(self.root) {
            if !self.state.board.candidates(note.cell).contains(note.digit) {
                self.premises.push((note, self.state.causes[note.index()]));
            }
        }
        self.lines.push(Line { claim, premises: start..self.premises.len(), support });
    }

    fn support_of(&self, house: House) -> CellSet {
        let mut support = CellSet::EMPTY;
        for note in house.notes(self.root) {
            if !self.state.board.candidates(note.cell).contains(note.digit) {
                support |= self.lines[self.state.causes[note.index()] as usize].support;
            }
        }
        support
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.state.open.remove(cell);
        for other in self.state.board.candidates(cell).without(digit) {
            self.rule_out(Candidate::new(cell, other));
        }
        for peer in self.state.board.places(digit) & cell.peers() {
            self.rule_out(Candidate::new(peer, digit));
        }
    }

    /// Rules a note out by the latest line.
    fn rule_out(&mut self, note: Candidate) {
        self.state.board.remove(note);
        self.state.causes[note.index()] = self.lines.len() as u32 - 1;
        for house in House::around(note) {
            if house.len(&self.state.board) > 1 || self.steps == Steps::StrongLinks && house.len(self.root) != 2 {
                continue;
            }
            let (cells, _) = house.on(&self.state.board);
            if cells.is_subset_of(self.state.open) {
                let support = self.support_of(house);
                self.state.pending.push((house, support));
            }
        }
    }

    /// Writes the latest line and just those that it rests on, and gives the note of the latest line that has one.
    pub fn write(&self, evidence: &mut Evidence) -> Option<Candidate> {
        let mut needed = vec![false; self.lines.len()];
        *needed.first_mut()? = true;
        *needed.last_mut()? = true;
        for (index, line) in self.lines.iter().enumerate().rev() {
            if !needed[index] {
                continue;
            }
            self.premises[line.premises.clone()].iter().for_each(|&(_, cause)| needed[cause as usize] = true);
            if let Claim::Refuted(_, assumption) = line.claim {
                needed[assumption as usize] = true;
                needed[index - 1] = true;
            }
        }

        let mut parts = vec![0; self.lines.len()];
        // The notes that the proof has ruled out under the assumptions still open, each with its part.
        let mut ruled_out: Vec<(Candidate, usize)> = Vec::new();
        let mut latest = None;
        for (index, line) in self.lines.iter().enumerate().filter(|&(index, _)| needed[index]) {
            let premises = &self.premises[line.premises.clone()];
            for &(note, cause) in premises {
                if ruled_out.iter().all(|&(other, _)| other != note) {
                    let part = evidence.add_ruled_out(parts[cause as usize], CellSet::only(note.cell), note.digit);
                    ruled_out.push((note, part));
                }
            }
            parts[index] = evidence.parts.len();
            match line.claim {
                Claim::Assumed(note) => {
                    evidence.add_note(Role::AssumedOn, note, UnitSet::EMPTY);
                    latest = Some(note);
                }
                Claim::Forced(note, house) => {
                    evidence.add_note(Role::On, note, house.units());
                    for &(other, part) in &ruled_out {
                        if premises.iter().any(|&(premise, _)| premise == other) {
                            evidence.link(part, parts[index], true);
                        }
                    }
                    latest = Some(note);
                }
                Claim::Contradiction(house) => _ = evidence.add(house.to_part(Role::Contradiction, self.root)),
                Claim::Refuted(note, assumption) => {
                    ruled_out.retain(|&(_, part)| part < parts[assumption as usize]);
                    ruled_out.push((note, evidence.add_note(Role::Off, note, UnitSet::EMPTY)));
                }
            }
        }
        latest
    }
}
