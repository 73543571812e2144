//! WXYZ-Wing: four cells with four digits between them, of which only one, Z, could stand there twice. The other three
//! fill at most three cells, so one of the cells holds Z.
//!
//! Parts: the `Base` (the cells and their digits), the places of Z as `Extra`, and a `Cover` for each other digit: its
//! places, which all see each other, and the groups through which they do.

use super::prelude::*;
use super::toolkit::geometry::linking_groups;

const SIZE: usize = 4;

/// Up to four cells, on the way to a wing.
struct Wing<L: Layout> {
    cells: L::Cells,
    digits: DigitSetOf<L>,
    /// The digits with two places that don't see each other.
    repeatable: DigitSetOf<L>,
    /// The cells that see one of its cells and share a digit with it. Four cells that don't hang together in this way
    /// hold a smaller pattern.
    neighbours: L::Cells,
}

/// The wing with the fewest notes comes first.
///
/// ```
/// # use sudokuru_core::{grid::*, strategies::Strategy};
/// let drawing = "
///     5 1 7   3 4 2   x . o
///     4 6 3   9 8 5   7 1 2
///     8 9 2   6 1 7   5 3 4
///
///     . 5 .   . . 3   4 7 .
///     3 8 4   . . 1   6 . 5
///     . 7 .   . . 4   . . 3
///
///     1 3 9   . . 8   2 . o
///     6 4 8   . 2 9   3 5 o
///     7 2 5   . 3 6   o . 9
/// ";
/// # let board = Board::new(&drawing.replace(['o', 'x'], ".").parse()?);
/// let step = Strategy::WxyzWing.find_simplest(&board).unwrap();
/// assert_eq!(step.removals[0].to_string(), "8 in r1c7");
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub(super) fn find<L: Layout>(board: &BoardOf<L>, findings: &mut Findings<L>) -> ControlFlow<()> {
    let small = board.empty_cells().iter().filter(|&cell| (2..=SIZE).contains(&board.candidates(cell).len()));
    let (cells, digits) = (L::Cells::EMPTY, DigitSetOf::EMPTY);
    let none = Wing { cells, digits, repeatable: digits, neighbours: cells };
    let mut found = Shortlist::unbounded();
    none.grow(board, small.collect(), &mut found);
    found.report(findings)
}

impl<L: Layout> Wing<L> {
    fn grow(&self, board: &BoardOf<L>, mut later: L::Cells, found: &mut Shortlist<DeductionOf<L>>) {
        let layout = board.layout();
        if self.digits.len() == SIZE {
            later -= board.places_of_any(layout.all_digits() - self.digits);
        }
        for cell in if self.cells.is_empty() { later } else { later & self.neighbours } {
            later.remove(cell);
            let notes = board.candidates(cell);
            if (self.digits | notes).len() > SIZE {
                continue;
            }
            let repeatable = self.repeatable | (notes & board.digits_in(self.cells - layout.peers(cell)));
            if repeatable.len() > 1 {
                continue;
            }
            let mut wing = Self { cells: self.cells.with(cell), digits: self.digits | notes, repeatable, ..*self };
            if repeatable.first().is_some_and(|z| wing.victims(board, z).is_empty()) {
                continue;
            }
            if wing.cells.len() < SIZE {
                wing.neighbours |= layout.peers(cell) & board.places_of_any(notes);
                wing.grow(board, later, found);
            } else if let Some(deduction) = wing.deduce(board) {
                found.offer(wing.cells.iter().map(|cell| board.candidates(cell).len()).sum(), deduction);
            }
        }
    }

    /// The places of `z` that see all of those in the wing.
    fn victims(&self, board: &BoardOf<L>, z: DigitOf<L>) -> L::Cells {
        board.layout().common_peers(self.cells & board.places(z)) & board.places(z)
    }

    fn deduce(&self, board: &BoardOf<L>) -> Option<DeductionOf<L>> {
        let layout = board.layout();
        let z = self.repeatable.single()?;
        if self.holds_a_smaller_pattern(board) {
            return None;
        }
        let mut parts = vec![
            PartOf::new(Role::Base, self.cells, self.digits, L::Units::EMPTY),
            PartOf::new(Role::Extra, self.cells & board.places(z), self.repeatable, L::Units::EMPTY),
        ];
        for digit in self.digits.without(z) {
            let places = self.cells & board.places(digit);
            parts.push(PartOf::new(
                Role::Cover,
                places,
                DigitSetOf::only(digit),
                linking_groups(layout, places, places),
            ));
        }
        let removals = board.candidates_among(self.victims(board, z), self.repeatable);
        Some(DeductionOf::removing(Strategy::WxyzWing, removals, &parts))
    }

    /// Two cells with two digits are a pair, and three with three a triplet or a smaller wing.
    fn holds_a_smaller_pattern(&self, board: &BoardOf<L>) -> bool {
        let is_tight = |cells: L::Cells| board.digits_in(cells).len() <= cells.len();
        let mut threes = self.cells.iter().map(|cell| self.cells.without(cell));
        threes.any(|three| is_tight(three) || three.iter().any(|cell| is_tight(three.without(cell))))
    }
}
