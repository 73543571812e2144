//! A note that fails at once: through its peers and the clues nearby, it leaves something with no room.
//!
//! Parts: the note as `AssumedOn`. Then, for each cell that a clue narrows, that clue and a `Cover` with the digits
//! left, or an `On` if there is one and it acts on its own peers. An `Off`, linked to one of those digits, has cells that
//! see it. Last comes a `Contradiction` as the [`SqueezeForm`] has it, or the move that breaks a clue.

use super::failures::{Failure, breaks_clue, lacks_room};
use super::moves::*;
use super::{pairs, sums};
use crate::strategies::Changes;

/// The most cells whose narrowing a player will keep in mind.
const MOST_EFFECTS: usize = 4;

/// How much of a note's effect is followed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
enum Reach {
    Peers,
    /// The clues on the note's own cell.
    Clues,
    /// A digit that those force acts on its peers too.
    ForcedDigits,
    /// Then each other clue that has lost a note acts once.
    Neighbours,
}

/// What a clue leaves one of its cells.
#[derive(Clone)]
struct Effect<'a, L: Layout> {
    rule: &'a Constraint<L>,
    cell: CellOf<L>,
    kept: u16,
    is_placed: bool,
}

/// Looks for a failure, given the board before and after, and the cells that have lost notes.
type Test<L> = fn(&BoardOf<L>, &BoardOf<L>, <L as Layout>::Cells) -> Option<Failure<L>>;

/// A cell, a digit of a unit or a few cells of a group have no room.
pub(in crate::strategies) fn squeeze<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    find(board, findings, Strategy::ClueSqueeze, &[Reach::Clues, Reach::ForcedDigits], lacks_room)
}

/// Some clue can't be kept.
pub(in crate::strategies) fn spoil<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    find(board, findings, Strategy::SpoiledClue, &[Reach::Peers, Reach::Clues, Reach::ForcedDigits], breaks_clue)
}

/// Either of those, by way of clues that the note only sees.
pub(in crate::strategies) fn knock_on<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let fails: Test<L> =
        |board, after, changed| lacks_room(board, after, changed).or_else(|| breaks_clue(board, after, changed));
    find(board, findings, Strategy::KnockOn, &[Reach::Neighbours], fails)
}

fn find<L: Layout>(
    board: &BoardOf<L>,
    findings: &mut Findings<L>,
    strategy: Strategy,
    reaches: &[Reach],
    test: Test<L>,
) -> ControlFlow<()> {
    let layout = board.layout();
    let mut removed = NoteSet::new();
    for &reach in reaches {
        let mut longer = Moves::new(strategy);
        for note in board.candidates_among(board.empty_cells(), layout.all_digits()) {
            if removed.contains(note) || layout.is_spent() {
                continue;
            }
            let Some((effects, failure)) = (Supposition { board, note, reach, test }).refute() else { continue };
            let step = write(board, strategy, note, &effects, failure);
            removed.add_each(&step.removals);
            if effects.len() <= 2 { findings.add(step)? } else { longer.offer(step) }
        }
        longer.report(findings)?;
    }
    ControlFlow::Continue(())
}

struct Supposition<'a, L: Layout> {
    board: &'a BoardOf<L>,
    note: CandidateOf<L>,
    reach: Reach,
    test: Test<L>,
}

impl<'a, L: Layout> Supposition<'a, L> {
    /// The failure, and only the effects that it needs.
    fn refute(&self) -> Option<(Vec<Effect<'a, L>>, Failure<L>)> {
        let (mut effects, mut failure) = self.explore()?;
        for at in (0..effects.len()).rev() {
            // First without the effect, and then without its digit's effect on its peers.
            for is_kept in [false, true].into_iter().take(1 + usize::from(effects[at].is_placed)) {
                let mut fewer = effects.clone();
                if is_kept {
                    fewer[at].is_placed = false
                } else {
                    _ = fewer.remove(at)
                }
                if let Some(other) = self.replay(&mut fewer) {
                    (effects, failure) = (fewer, other);
                    break;
                }
            }
            if effects.len() - at > MOST_EFFECTS || self.board.layout().is_spent() {
                return None;
            }
        }
        // With no clue in it, it would be pointing or the like.
        (self.reach == Reach::Peers || !effects.is_empty()).then_some((effects, failure))
    }

    fn start(&self) -> BoardOf<L> {
        let mut after = self.board.clone();
        after.place(self.note);
        after
    }

    fn failure(&self, after: &BoardOf<L>) -> Option<Failure<L>> {
        let layout = self.board.layout();
        layout.spend(1 + (layout.constraints().len() * layout.size().pow(2) / 5000) as u32);
        (self.test)(self.board, after, Changes::between(self.board, after).cells)
    }

    /// Lets the clues within reach act in turn, until something fails.
    fn explore(&self) -> Option<(Vec<Effect<'a, L>>, Failure<L>)> {
        let (layout, mut after, mut effects) = (self.board.layout(), self.start(), Vec::new());
        if self.reach == Reach::Peers {
            return Some((effects, self.failure(&after)?));
        }
        for is_own in [true, false].into_iter().take(if self.reach == Reach::Neighbours { 2 } else { 1 }) {
            let cells =
                if is_own { L::Cells::only(self.note.cell) } else { Changes::between(self.board, &after).cells };
            let mut last_group = None;
            for rule in layout.constraints().iter().filter(|rule| rule.set.intersects(cells)) {
                if rule.group().is_some() && std::mem::replace(&mut last_group, rule.group()) == rule.group() {
                    continue;
                }
                let count = effects.len();
                for (cell, kept) in self.narrowed(&after, rule) {
                    effects.push(Effect {
                        rule,
                        cell,
                        kept,
                        is_placed: self.reach > Reach::Clues && kept.is_power_of_two(),
                    });
                }
                effects[count..].iter().for_each(|effect| effect.apply_to(&mut after));
                if self.reach == Reach::Neighbours && effects.len() > count && self.failure(&after).is_some() {
                    return self.replay(&mut effects).map(|failure| (effects, failure));
                }
            }
        }
        let is_new = self.reach == Reach::Clues && !effects.is_empty()
            || self.reach == Reach::ForcedDigits && effects.iter().any(|effect| effect.is_placed);
        is_new.then(|| self.failure(&after))??;
        self.replay(&mut effects).map(|failure| (effects, failure))
    }

    /// Works out each effect anew, from the note and the effects before it.
    fn replay(&self, effects: &mut [Effect<L>]) -> Option<Failure<L>> {
        let mut after = self.start();
        for effect in effects {
            let narrowed = self.narrowed(&after, effect.rule).into_iter().find(|&(cell, _)| cell == effect.cell);
            effect.kept = narrowed.map_or(after.candidates(effect.cell).bits(), |(_, kept)| kept);
            effect.is_placed &= effect.kept.is_power_of_two();
            effect.apply_to(&mut after);
        }
        self.failure(&after)
    }

    /// The cells that the rule's whole clue narrows, with what it leaves them. There are none if it is broken.
    fn narrowed(&self, board: &BoardOf<L>, rule: &Constraint<L>) -> Vec<(CellOf<L>, u16)> {
        let (layout, mut left) = (board.layout(), Vec::<(CellOf<L>, u16)>::new());
        let links = rule.group().map_or(std::slice::from_ref(rule), |group| layout.constraints_of(group));
        if links.iter().all(|link| pairs::is_settled(board, link)) {
            return left;
        }
        layout.spend((links.len() / 4 + links.len().pow(2) / 32 + rule.cells.len() / 4) as u32);
        // There and back again, so that a line is followed both ways.
        for link in links.iter().chain(links.iter().rev().skip(1)) {
            let mut notes = link.notes(board);
            for (cell, own) in link.cells.iter().zip(&mut notes) {
                *own = left.iter().find(|known| known.0 == *cell).map_or(*own, |known| known.1);
            }
            if !link.law.narrow(&mut notes)
                || self.reach == Reach::Neighbours && !sums::narrow_exactly(board, link, &mut notes)
            {
                return Vec::new();
            }
            for (&cell, kept) in
                link.cells.iter().zip(notes).filter(|&(&cell, kept)| board.candidates(cell).bits() & !kept != 0)
            {
                left.retain(|known| known.0 != cell);
                left.push((cell, kept));
            }
        }
        left
    }
}

impl<L: Layout> Effect<'_, L> {
    fn apply_to(&self, board: &mut BoardOf<L>) {
        for digit in board.candidates(self.cell) - DigitSetOf::from_bits(self.kept) {
            board.remove(CandidateOf::new(self.cell, digit));
        }
        if let Some(digit) = board.candidates(self.cell).single().filter(|_| self.is_placed) {
            board.place(CandidateOf::new(self.cell, digit));
        }
    }
}

fn write<L: Layout>(
    board: &BoardOf<L>,
    strategy: Strategy,
    note: CandidateOf<L>,
    effects: &[Effect<L>],
    (form, failure): Failure<L>,
) -> DeductionOf<L> {
    let (layout, mut evidence) = (board.layout(), Evidence::new());
    evidence.add_note(Role::AssumedOn, note, L::Units::EMPTY);
    // The board as the reader knows it so far.
    let mut told = board.clone();
    let tell_losses = |evidence: &mut Evidence<L>, told: &mut BoardOf<L>, cells: L::Cells, digits: DigitSetOf<L>| {
        for at in 0..evidence.parts.len() {
            let cause = evidence.parts[at];
            let is_true = matches!(cause.role, Role::AssumedOn | Role::On);
            let Some(digit) = (cause.digits & digits).first().filter(|_| is_true) else { continue };
            let seeing = layout.common_peers(cause.cells) & told.places(digit) & cells;
            if !seeing.is_empty() {
                evidence.add_ruled_out(board, at, seeing, digit);
                seeing.iter().for_each(|cell| told.remove(CandidateOf::new(cell, digit)));
            }
        }
    };
    for effect in effects {
        let clue = clue_part(layout, effect.rule);
        if !clue.cells.contains(note.cell) {
            tell_losses(&mut evidence, &mut told, clue.cells.without(effect.cell), layout.all_digits());
        }
        evidence.add(clue);
        evidence.add(cell_part(if effect.is_placed { Role::On } else { Role::Cover }, effect.cell, effect.kept));
        Effect { is_placed: false, ..effect.clone() }.apply_to(&mut told);
    }
    // Of a line of pairs, only two cells fail.
    let end = failure[0];
    let failing = if form == MoveForm::Pair.into() { failure[1].cells | failure[2].cells } else { end.cells };
    let digits = if form == SqueezeForm::EmptiedUnit.into() { end.digits } else { layout.all_digits() };
    tell_losses(&mut evidence, &mut told, failing, digits);

    let mut lost = NoteSet::of(note.digit, L::Cells::only(note.cell));
    if let [_, seen] = evidence.parts[..]
        && !end.cells.contains(note.cell)
    {
        lost.add(note.digit, (layout.common_peers(seen.cells) & board.places(note.digit)) - end.cells);
    }
    evidence.parts.extend(failure);
    evidence.conclude(strategy, form, &lost)
}
