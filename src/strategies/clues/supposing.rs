//! A note that fails at once: through its peers and the clues on its own cell, it leaves something with no room.
//!
//! Parts: the note as `AssumedOn`. Then, for each cell that one of its clues narrows, that clue and a `Cover` with the
//! digits left, or an `On` if there is one and it acts on its own peers. An `Off`, linked to one of those digits, has
//! the cells that see it. Last comes a `Contradiction` as the [`SqueezeForm`] has it, or the move that breaks a clue.

use super::*;
use crate::strategies::toolkit::Evidence;

/// How much of a note's effect is followed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    Peers,
    Clues,
    /// A digit that a clue forces acts on its peers too.
    ForcedDigits,
}

/// What a clue on the note's cell leaves another cell.
struct Effect<'a, L: Layout> {
    rule: &'a Constraint<L>,
    cell: CellOf<L>,
    kept: u16,
    is_placed: bool,
}

/// A form and the parts that tell a failure. The first of them has the cells that fail.
type Failure<L> = Option<(u8, Vec<PartOf<L>>)>;
/// Looks for one, given the board before and after, and the cells that have lost notes.
type Test<L> = fn(&BoardOf<L>, &BoardOf<L>, <L as Layout>::Cells) -> Failure<L>;

/// A cell, a digit of a unit or a few cells of a group have no room.
pub(in crate::strategies) fn squeeze<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    find(board, findings, Strategy::ClueSqueeze, &[Reach::Clues, Reach::ForcedDigits], lacks_room)
}

/// Some clue can't be kept.
pub(in crate::strategies) fn spoil<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    find(board, findings, Strategy::SpoiledClue, &[Reach::Peers, Reach::Clues, Reach::ForcedDigits], breaks_clue)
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
        for note in board.candidates_among(board.empty_cells(), layout.all_digits()) {
            if removed.contains(note) || layout.is_spent() {
                continue;
            }
            let mut effects = if reach == Reach::Peers { Vec::new() } else { effects_of(board, note, reach) };
            let is_new =
                effects.iter().any(|effect| effect.is_placed || reach == Reach::Clues) || reach == Reach::Peers;
            let Some(mut failure) = is_new.then(|| follow(board, note, &effects, test)).flatten() else { continue };
            for at in (0..effects.len()).rev() {
                let dropped = effects.remove(at);
                match follow(board, note, &effects, test) {
                    Some(other) => failure = other,
                    None => effects.insert(at, dropped),
                }
            }
            // With no clue in it, that would be pointing or the like.
            if effects.is_empty() && reach != Reach::Peers {
                continue;
            }
            let step = write(board, strategy, note, &effects, failure);
            removed.add_each(&step.removals);
            findings.add(step)?;
        }
    }
    ControlFlow::Continue(())
}

/// Each clue acts by itself, so that any effect can be left out of the telling.
fn effects_of<L: Layout>(board: &BoardOf<L>, note: CandidateOf<L>, reach: Reach) -> Vec<Effect<'_, L>> {
    let (layout, mut effects, mut last_group) = (board.layout(), Vec::new(), None);
    for rule in layout.constraints_at(note.cell) {
        if rule.group().is_some() && std::mem::replace(&mut last_group, rule.group()) == rule.group() {
            continue;
        }
        let links = rule.group().map_or(std::slice::from_ref(rule), |group| layout.constraints_of(group));
        let mut after = board.clone();
        after.place(note);
        let before = after.clone();
        // There and back again, so that a line is followed both ways from the note.
        for link in links.iter().chain(links.iter().rev().skip(1)) {
            layout.spend(if matches!(link.law, Law::Pair(_)) { 0 } else { link.cells.len() as u32 / 2 });
            // A note that breaks its own clue is for a simpler move.
            let Some(kept) = link.narrowed(&after) else { return Vec::new() };
            link.cells.iter().zip(kept).for_each(|(&cell, kept)| restrict(&mut after, cell, kept));
        }
        for cell in
            clue_part(layout, rule).cells.iter().filter(|&cell| after.candidates(cell) != before.candidates(cell))
        {
            let kept = after.candidates(cell).bits();
            effects.push(Effect {
                rule,
                cell,
                kept,
                is_placed: reach == Reach::ForcedDigits && kept.is_power_of_two(),
            });
        }
        layout.spend(1);
    }
    effects
}

fn restrict<L: Layout>(board: &mut BoardOf<L>, cell: CellOf<L>, kept: u16) {
    for digit in board.candidates(cell) - DigitSetOf::from_bits(kept) {
        board.remove(CandidateOf::new(cell, digit));
    }
}

fn follow<L: Layout>(board: &BoardOf<L>, note: CandidateOf<L>, effects: &[Effect<L>], test: Test<L>) -> Failure<L> {
    let mut after = board.clone();
    after.place(note);
    effects.iter().for_each(|effect| restrict(&mut after, effect.cell, effect.kept));
    for effect in effects.iter().filter(|effect| effect.is_placed) {
        if let Some(digit) = after.candidates(effect.cell).single() {
            after.place(CandidateOf::new(effect.cell, digit));
        }
    }
    board.layout().spend(4);
    test(board, &after, crate::strategies::Changes::between(board, &after).cells)
}

fn lacks_room<L: Layout>(board: &BoardOf<L>, after: &BoardOf<L>, changed: L::Cells) -> Failure<L> {
    let layout = board.layout();
    let failure = |form: SqueezeForm, cells, digits, group: Option<UnitOf<L>>| {
        Some((form.into(), vec![PartOf::new(Role::Contradiction, cells, digits, group.into_iter().collect())]))
    };
    let narrowed = changed & after.empty_cells();
    if let Some(cell) = narrowed.iter().find(|&cell| after.candidates(cell).is_empty()) {
        return failure(SqueezeForm::EmptiedCell, L::Cells::only(cell), board.candidates(cell), None);
    }
    for cell in changed {
        for digit in board.candidates(cell) - after.candidates(cell) {
            let room = after.places(digit) | after.placed(digit);
            if let Some(&unit) = layout.units_of(cell).iter().find(|&&unit| !room.intersects(layout.cells_in(unit))) {
                return failure(
                    SqueezeForm::EmptiedUnit,
                    board.places_in(unit, digit),
                    DigitSetOf::only(digit),
                    Some(unit),
                );
            }
        }
    }
    for (cell, digits) in
        narrowed.iter().map(|cell| (cell, after.candidates(cell))).filter(|(_, digits)| digits.len() <= 4)
    {
        let confined = after.empty_cells() - after.places_of_any(layout.all_digits() - digits);
        if let Some(group) =
            layout.groups_of(cell).find(|&group| (confined & layout.cells_in(group)).len() > digits.len())
        {
            return failure(SqueezeForm::Crowded, confined & layout.cells_in(group), digits, Some(group));
        }
    }
    None
}

fn breaks_clue<L: Layout>(board: &BoardOf<L>, after: &BoardOf<L>, changed: L::Cells) -> Failure<L> {
    let narrowed = changed & after.empty_cells();
    board.layout().constraints().iter().filter(|rule| rule.set.intersects(narrowed)).find_map(|rule| {
        let notes = Some(rule.notes(after)).filter(|notes| !notes.contains(&0))?;
        why_broken(after, rule, &notes).map(|(form, parts)| (form.into(), parts))
    })
}

fn write<L: Layout>(
    board: &BoardOf<L>,
    strategy: Strategy,
    note: CandidateOf<L>,
    effects: &[Effect<L>],
    (form, failure): (u8, Vec<PartOf<L>>),
) -> DeductionOf<L> {
    let (layout, mut evidence) = (board.layout(), Evidence::new());
    let mut digits = vec![evidence.add_note(Role::AssumedOn, note, L::Units::EMPTY)];
    for effect in effects {
        evidence.add(clue_part(layout, effect.rule));
        let at =
            evidence.add(cell_part(if effect.is_placed { Role::On } else { Role::Cover }, effect.cell, effect.kept));
        digits.extend(effect.is_placed.then_some(at));
    }
    let mut lost = NoteSet::of(note.digit, L::Cells::only(note.cell));
    let end = failure[0];
    // Of a line of pairs, only two cells fail.
    let is_pair = end.role == Role::Clue && form == MoveForm::Pair.into();
    let failing = if is_pair { failure[1].cells | failure[2].cells } else { end.cells };
    for at in digits {
        let cause = evidence.parts[at];
        let Some(digit) = cause.digits.first() else { continue };
        let told = effects.iter().filter(|effect| effect.kept & cause.digits.bits() == 0).map(|effect| effect.cell);
        let seeing = (layout.common_peers(cause.cells) & board.places(digit) & failing) - told.collect();
        let is_of_one_digit = strategy == Strategy::ClueSqueeze && form == SqueezeForm::EmptiedUnit.into();
        if !seeing.is_empty() && (!is_of_one_digit || end.digits == cause.digits) {
            evidence.add_ruled_out(board, at, seeing, digit);
            if effects.is_empty() && end.role == Role::Clue && !end.cells.contains(note.cell) {
                lost.add(digit, (layout.common_peers(seeing) & board.places(digit)) - end.cells);
            }
        }
    }
    evidence.parts.extend(failure);
    evidence.conclude(strategy, form, &lost)
}
