//! Moves and checks of a player's work. Each call reads its position from the exchange buffer, and takes cells and
//! digits as indices.

use sudokuru_bridge::{to_js, with_exchange};
use sudokuru_core::Error;
use sudokuru_core::grid::{CandidateOf, DigitOf, DigitSetOf, Layout, PositionOf, Set};
use sudokuru_core::play::{self, Move};
use sudokuru_core::tutor::ChangeOf;
use wasm_bindgen::JsValue;

use crate::Hosted;

/// Leaves the position with the candidates as its notes.
pub fn candidates<L: Hosted>() -> Result<(), Error> {
    let layout = L::read()?;
    let position = layout.read_position()?;
    layout.leave_position(&PositionOf { notes: layout.candidates(&position.values), ..position });
    Ok(())
}

/// The cells that can't hold the same digit as this one.
pub fn peers_of<L: Hosted>(cell: usize) -> Result<JsValue, Error> {
    let layout = L::read()?;
    Ok(to_js(&layout.peers(layout.cell(cell))))
}

/// `[wrong entries, cells with a missing note]`.
pub fn find_mistakes<L: Hosted>() -> Result<JsValue, Error> {
    let layout = L::read()?;
    let mistakes = play::find_mistakes(&layout, &layout.read_position()?)?;
    Ok(to_js(&(mistakes.wrong, mistakes.missing_notes)))
}

/// Leaves the position after a move. `kind` is a place in `MOVE_TYPES` of `pkg-template/src/play/calls.ts`.
pub fn make_move<L: Hosted>(kind: usize, cell: usize, digit: usize) -> Result<(), Error> {
    let layout = L::read()?;
    let candidate = CandidateOf::new(layout.cell(cell), DigitOf::from_index(digit));
    let played = match kind {
        0 => Move::Enter(candidate),
        1 => Move::Erase(candidate.cell),
        2 => Move::Note(candidate),
        3 => Move::FillNotes,
        _ => Move::Step(read_change(&layout)),
    };
    layout.leave_position(&play::make_move(&layout, &layout.read_position()?, played)?);
    Ok(())
}

/// Leaves the position after the step, with all notes written.
pub fn apply_step<L: Hosted>() -> Result<(), Error> {
    let layout = L::read()?;
    layout.leave_position(&read_change(&layout).apply_to(&layout, &layout.read_position()?)?);
    Ok(())
}

/// The rest of the exchange buffer holds the erasures, additions, removals and placements, each as a digit set of two
/// bytes for each cell. An erasure is any set that is not empty.
fn read_change<L: Layout>(layout: &L) -> ChangeOf<L> {
    let field_bytes = 2 * layout.size() * layout.size();
    let [erasures, additions, removals, placements] = with_exchange(|exchange| {
        [0, 1, 2, 3].map(|field| read_candidates(layout, &exchange.rest[field * field_bytes..]))
    });
    ChangeOf { erasures: erasures.iter().map(|entry| entry.cell).collect(), additions, removals, placements }
}

fn read_candidates<L: Layout>(layout: &L, bytes: &[u8]) -> Vec<CandidateOf<L>> {
    let mut candidates = Vec::new();
    for (cell, pair) in layout.all_cells().iter().zip(bytes.chunks_exact(2)) {
        for digit in DigitSetOf::from_bits(u16::from_le_bytes([pair[0], pair[1]])) {
            candidates.push(CandidateOf::new(cell, digit));
        }
    }
    candidates
}

/// Exports this file's calls for a layout.
#[macro_export]
macro_rules! export_play {
    ($layout:ty) => {
        $crate::export! { $layout:
            candidates = play::candidates() -> ();
            peersOf = play::peers_of(cell: usize) -> wasm_bindgen::JsValue;
            findMistakes = play::find_mistakes() -> wasm_bindgen::JsValue;
            makeMove = play::make_move(kind: usize, cell: usize, digit: usize) -> ();
            applyStep = play::apply_step() -> ();
        }
    };
}
