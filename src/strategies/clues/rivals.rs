//! Weak links through a law: two notes in different cells that can't both be true.

use super::moves::*;

/// Calls `visit` with each note that `note` rules out through a rule whose only other empty cell has it.
pub(in crate::strategies) fn each_rival<'a, L: Layout>(
    board: &'a BoardOf<L>,
    note: CandidateOf<L>,
    visit: &mut dyn FnMut(CandidateOf<L>, &'a Constraint<L>),
) {
    for rule in board.layout().constraints_at(note.cell) {
        let Some(other) = (rule.set & board.empty_cells()).without(note.cell).single() else { continue };
        let place_of = |cell| rule.cells.iter().take_while(|&&own| own != cell).count();
        let mut notes = rule.notes(board);
        notes[place_of(note.cell)] = 1 << note.digit.index();
        // Trying each digit makes the answer exact, and so the same from both ends.
        for digit in board.candidates(other) {
            notes[place_of(other)] = 1 << digit.index();
            let are_peers = digit == note.digit && board.layout().sees(note.cell, other);
            if !are_peers && !rule.law.narrow(&mut notes.clone()) {
                visit(CandidateOf::new(other, digit), rule);
            }
        }
    }
}

/// The first rule through which one note rules out another.
pub(in crate::strategies) fn rule_between<L: Layout>(
    board: &BoardOf<L>,
    note: CandidateOf<L>,
    other: CandidateOf<L>,
) -> Option<&Constraint<L>> {
    let mut found = None;
    each_rival(board, note, &mut |rival, rule| found = found.or((rival == other).then_some(rule)));
    found
}
