//! Turns what a [`Prover`] has followed into the evidence of a deduction.

use std::borrow::Cow;

use super::laws::OpenLaw;
use super::prover::{Line, Prover, Statement};
use crate::strategies::prelude::*;

/// A note that a line rests on, and the line that settled it.
type Premise<L> = (CandidateOf<L>, u32);

impl<L: Layout> Prover<'_, L> {
    /// Writes the latest line and just those that it rests on. Gives its note, if that is a true one.
    pub fn write(&self, evidence: &mut Evidence<L>) -> Option<CandidateOf<L>> {
        let mut parts = vec![0; self.lines.len()];
        // The notes that the proof has ruled out under the assumptions still open, each with its part.
        let mut ruled_out: Vec<(CandidateOf<L>, usize)> = Vec::new();
        for (index, premises) in self.needed_lines().into_iter().rev() {
            for &(note, cause) in premises.iter().filter(|premise| !self.is_true(premise)) {
                if ruled_out.iter().all(|&(other, _)| other != note) {
                    let (cause, cell) = (parts[cause as usize], L::Cells::only(note.cell));
                    ruled_out.push((note, evidence.add_ruled_out(self.root, cause, cell, note.digit)));
                }
            }
            let part = evidence.parts.len();
            parts[index] = part;
            let link_premises = |evidence: &mut Evidence<L>, strong| {
                for &(_, cause) in premises.iter().filter(|premise| self.is_true(premise)) {
                    evidence.link(parts[cause as usize], part, strong);
                }
                for &(_, from) in ruled_out.iter().filter(|(note, _)| premises.iter().any(|(other, _)| other == note)) {
                    evidence.link(from, part, strong);
                }
            };
            match self.lines[index].statement {
                Statement::Assumed(note) => _ = evidence.add_note(Role::AssumedOn, note, L::Units::EMPTY),
                Statement::Forced(note, constraint) => {
                    evidence.add_note(Role::On, note, constraint.units());
                    link_premises(evidence, true);
                }
                Statement::Contradiction(constraint) => {
                    _ = evidence.add(constraint.to_part(Role::Contradiction, self.root))
                }
                Statement::Refuted(note, assumption) => {
                    ruled_out.retain(|&(_, part)| part < parts[assumption as usize]);
                    ruled_out.push((note, evidence.add_note(Role::Off, note, L::Units::EMPTY)));
                }
                Statement::ByLaw(law, note) if !L::IS_STANDARD => {
                    evidence.add(self.laws[law].line(note));
                    link_premises(evidence, false);
                    ruled_out.extend(note.map(|note| (note, part)));
                }
                Statement::ByLaw(..) => {}
            }
        }
        self.lines.last().and_then(Line::true_note)
    }

    /// The latest line, those that it rests on, and the first; latest first, each with the premises that it needs.
    fn needed_lines(&self) -> Vec<(usize, Cow<'_, [Premise<L>]>)> {
        let mut is_needed = vec![false; self.lines.len()];
        let mut needed = Vec::new();
        for (index, line) in self.lines.iter().enumerate().rev() {
            if !is_needed[index] && index != 0 && index != self.lines.len() - 1 {
                continue;
            }
            let mut premises = Cow::Borrowed(&self.premises[line.premises.clone()]);
            match line.statement {
                Statement::Refuted(_, assumption) => {
                    is_needed[assumption as usize] = true;
                    is_needed[index - 1] = true;
                }
                Statement::ByLaw(law, note) if !L::IS_STANDARD => self.trim(premises.to_mut(), &self.laws[law], note),
                _ => {}
            }
            premises.iter().for_each(|&(_, cause)| is_needed[cause as usize] = true);
            needed.push((index, premises));
        }
        needed
    }

    /// Drops each premise without which the law still has no room for `goal`, or with none, for any note. False notes
    /// go before true ones, which say more, and late lines before early ones, which rest on less.
    fn trim(&self, premises: &mut Vec<Premise<L>>, law: &OpenLaw<L>, goal: Option<CandidateOf<L>>) {
        let layout = self.root.layout();
        let price = 1 + law.fillings.cost() / 50 + premises.len() * law.notes.len() / 1000;
        let mut doubtful = Shortlist::unbounded();
        for premise in premises.iter() {
            let order = if self.is_true(premise) { 2 } else { 1 } * self.lines.len() - premise.1 as usize;
            doubtful.offer(order, premise.0);
        }
        for dropped in doubtful.into_items().take_while(|_| !layout.is_spent()) {
            layout.spend(price as u32);
            let closes = |premise: &Premise<L>, note: CandidateOf<L>| {
                let known = premise.0;
                known != dropped && known.cell == note.cell && (known.digit == note.digit) != self.is_true(premise)
            };
            let mut possible = law.possible(&|note| !premises.iter().any(|premise| closes(premise, note)));
            if possible.all(|(note, is_possible)| !is_possible || goal.is_some_and(|goal| goal != note)) {
                drop(possible);
                premises.retain(|premise| premise.0 != dropped);
            }
        }
    }

    fn is_true(&self, &(note, cause): &Premise<L>) -> bool {
        !L::IS_STANDARD && self.lines[cause as usize].true_note() == Some(note)
    }
}

impl<L: Layout> Line<L> {
    fn true_note(&self) -> Option<CandidateOf<L>> {
        match self.statement {
            Statement::Assumed(note) | Statement::Forced(note, _) => Some(note),
            _ => None,
        }
    }
}
