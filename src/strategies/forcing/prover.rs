use crate::strategies::prelude::*;
use std::ops::Range;

use super::constraint::Constraint;
use super::laws::OpenLaw;

/// Follows assumptions one single at a time, and keeps the reason for everything so that it can write the proof.
///
/// Of the singles on offer it always takes the one that rests on the fewest others, so the first contradiction that
/// it meets has a short proof.
pub(super) struct Prover<'a, L: Layout> {
    pub root: &'a BoardOf<L>,
    pub laws: &'a [OpenLaw<'a, L>],
    steps: Steps,
    /// How many lines are notes that a law rules out.
    barred: usize,
    pub state: State<L>,
    pub lines: Vec<Line<L>>,
    /// The notes that lines rest on, each with the line that ruled it out or, for a law, made it true.
    pub premises: Vec<(CandidateOf<L>, u32)>,
}

/// What may make a note true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Steps {
    /// Being the last of a constraint that began with two notes, as in a chain.
    StrongLinks,
    /// Being the last of any constraint, as in a net.
    Singles,
}

/// What holds under the assumptions that are open.
#[derive(Clone)]
pub(super) struct State<L: Layout> {
    /// A note that is taken to be true stays on this board, as the last of its constraints.
    pub board: BoardOf<L>,
    /// The cells in which no note is yet taken to be true.
    pub open: L::Cells,
    /// For each note that is off the board or taken to be true, the line that made it so.
    causes: Vec<u32>,
    /// Constraints that are down to one note or none, each with the `support` that its line would have.
    pending: Vec<(Constraint<L>, L::Cells)>,
    /// The laws whose cells have changed since they were last checked.
    unchecked: Vec<usize>,
}

pub(super) struct Line<L: Layout> {
    pub statement: Statement<L>,
    pub premises: Range<usize>,
    /// The cells of the true notes that lead to this line, which measure its proof.
    support: L::Cells,
}

pub(super) enum Statement<L: Layout> {
    Assumed(CandidateOf<L>),
    /// The last note of a constraint.
    Forced(CandidateOf<L>, Constraint<L>),
    /// A constraint with no note left.
    Contradiction(Constraint<L>),
    /// The note is false, as assuming it at this line led to the contradiction just before.
    Refuted(CandidateOf<L>, u32),
    /// The law at this place has no room for the note, or with none it can't be kept.
    ByLaw(usize, Option<CandidateOf<L>>),
}

/// An assumption that is open, and the way back from it.
pub(super) struct Scope<L: Layout> {
    before: State<L>,
    note: CandidateOf<L>,
    line: u32,
}

impl<'a, L: Layout> Prover<'a, L> {
    /// `singles` are the board's constraints that have only one note to begin with. Only these `laws` are checked.
    pub fn new(root: &'a BoardOf<L>, steps: Steps, singles: &[Constraint<L>], laws: &'a [OpenLaw<'a, L>]) -> Self {
        let pending = singles.iter().map(|&constraint| (constraint, L::Cells::EMPTY)).collect();
        let state = State {
            board: root.clone(),
            open: root.empty_cells(),
            causes: vec![0; root.layout().note_slots()],
            pending,
            unchecked: (0..laws.len()).collect(),
        };
        Self { root, laws, steps, barred: 0, state, lines: Vec::with_capacity(64), premises: Vec::with_capacity(128) }
    }

    /// The number of lines so far, needed or not. Like those that peers rule out, the notes that laws do are not counted.
    pub fn len(&self) -> usize {
        self.lines.len() - self.barred
    }

    pub fn assume(&mut self, note: CandidateOf<L>) -> Scope<L> {
        let scope = Scope { before: self.state.clone(), note, line: self.lines.len() as u32 };
        self.lines.push(Line {
            statement: Statement::Assumed(note),
            premises: 0..0,
            support: L::Cells::only(note.cell),
        });
        self.place(note);
        scope
    }

    /// Closes an assumption that has just led to a contradiction, and rules its note out.
    pub fn refute(&mut self, Scope { before, note, line }: Scope<L>) {
        let support = self.lines.last().map_or(L::Cells::EMPTY, |line| line.support);
        self.state = before;
        self.lines.push(Line { statement: Statement::Refuted(note, line), premises: 0..0, support });
        self.rule_out(note);
    }

    /// Follows singles until a contradiction, or else until `goal` is ruled out if there is one. Tells whether it
    /// got there.
    pub fn follow(&mut self, goal: Option<CandidateOf<L>>) -> bool {
        while goal.is_none_or(|goal| self.state.board.candidates(goal.cell).contains(goal.digit)) {
            if let Some(&law) = self.state.unchecked.first().filter(|_| !L::IS_STANDARD) {
                if self.check_law(law) {
                    continue;
                }
                return goal.is_none();
            }
            let pending = &mut self.state.pending;
            let Some(next) = (0..pending.len()).min_by_key(|&index| pending[index].1.len()) else { return false };
            let (constraint, support) = pending.remove(next);
            let (cells, digits) = constraint.on(&self.state.board);
            match (cells.first(), digits.first()) {
                (Some(cell), Some(digit)) if self.state.open.contains(cell) => {
                    let note = CandidateOf::new(cell, digit);
                    self.add_line(Statement::Forced(note, constraint), constraint, support.with(cell));
                    self.place(note);
                }
                // A constraint that was emptied while it waited is waiting again, at its new cost.
                (None, _) | (_, None) if goal.is_none() && support == self.support_of(constraint) => {
                    self.add_line(Statement::Contradiction(constraint), constraint, support);
                    return true;
                }
                _ => {}
            }
        }
        true
    }

    /// Rules out what the law at this place leaves no room for. Tells whether it can still be kept.
    fn check_law(&mut self, place: usize) -> bool {
        let (law, board) = (&self.laws[place], &self.state.board);
        board.layout().spend(1 + law.fillings.cost() as u32 / 50);
        let impossible = law.possible(&|note| board.has(note)).filter(|&(note, stays)| board.has(note) && !stays);
        let impossible: Vec<_> = impossible.map(|(note, _)| note).collect();
        let holds = impossible.len() < law.notes.iter().filter(|&&note| board.has(note)).count();
        if !impossible.is_empty() || !holds {
            let (premises, support) = self.add_premises_of(law);
            let line = |note| Line { statement: Statement::ByLaw(place, note), premises: premises.clone(), support };
            for note in impossible.into_iter().filter(|_| holds) {
                self.lines.push(line(Some(note)));
                self.barred += 1;
                self.rule_out(note);
            }
            self.lines.extend((!holds).then(|| line(None)));
        }
        self.state.unchecked.retain(|&other| other != place);
        holds
    }

    /// Records all that is known in a law's cells: the true notes, and the false ones of the other cells.
    fn add_premises_of(&mut self, law: &OpenLaw<L>) -> (Range<usize>, L::Cells) {
        let (start, mut support) = (self.premises.len(), L::Cells::EMPTY);
        for &note in &law.notes {
            if self.state.open.contains(note.cell) != self.state.board.has(note) {
                let cause = self.state.causes[note.slot()];
                self.premises.push((note, cause));
                support |= self.lines[cause as usize].support;
            }
        }
        (start..self.premises.len(), support)
    }

    fn add_line(&mut self, statement: Statement<L>, constraint: Constraint<L>, support: L::Cells) {
        let start = self.premises.len();
        for note in constraint.notes(self.root) {
            if !self.state.board.candidates(note.cell).contains(note.digit) {
                self.premises.push((note, self.state.causes[note.slot()]));
            }
        }
        self.lines.push(Line { statement, premises: start..self.premises.len(), support });
    }

    fn support_of(&self, constraint: Constraint<L>) -> L::Cells {
        let mut support = L::Cells::EMPTY;
        for note in constraint.notes(self.root) {
            if !self.state.board.candidates(note.cell).contains(note.digit) {
                support |= self.lines[self.state.causes[note.slot()] as usize].support;
            }
        }
        support
    }

    fn place(&mut self, CandidateOf { cell, digit }: CandidateOf<L>) {
        self.root.layout().spend(2);
        self.state.open.remove(cell);
        self.state.causes[CandidateOf::new(cell, digit).slot()] = self.lines.len() as u32 - 1;
        for other in self.state.board.candidates(cell).without(digit) {
            self.rule_out(CandidateOf::new(cell, other));
        }
        for peer in self.state.board.places(digit) & self.root.layout().peers(cell) {
            self.rule_out(CandidateOf::new(peer, digit));
        }
    }

    /// Rules a note out by the latest line.
    fn rule_out(&mut self, note: CandidateOf<L>) {
        self.state.board.remove(note);
        self.state.causes[note.slot()] = self.lines.len() as u32 - 1;
        for (place, law) in self.laws.iter().enumerate().filter(|_| !L::IS_STANDARD) {
            if law.open.contains(note.cell) && !self.state.unchecked.contains(&place) {
                self.state.unchecked.push(place);
            }
        }
        for constraint in Constraint::around(self.root.layout(), note) {
            if constraint.len(&self.state.board) > 1
                || self.steps == Steps::StrongLinks && constraint.len(self.root) != 2
            {
                continue;
            }
            let (cells, _) = constraint.on(&self.state.board);
            if cells.is_subset_of(self.state.open) {
                let support = self.support_of(constraint);
                self.state.pending.push((constraint, support));
            }
        }
    }
}
