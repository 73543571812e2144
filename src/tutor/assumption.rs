use serde::Serialize;

use crate::grid::{Board, Candidate, Cell, CellSet, Conflict, Digit, DigitSet, Unit, UnitSet};
use crate::strategies::Strategy;
use crate::{Error, ErrorCode};

/// What came of trying a digit. See [`try_digit`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Assumption {
    /// How it ended.
    pub outcome: Outcome,
    /// The singles that followed from the digit, in order.
    pub moves: Vec<Move>,
    /// What broke, if something did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contradiction: Option<Contradiction>,
    /// The board after the digit and the moves.
    #[serde(skip)]
    pub board: Board,
}

/// How trying a digit ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The rules can no longer be kept.
    Contradiction,
    /// The singles ran out, which proves nothing.
    Open,
    /// The singles filled the grid.
    Solved,
}

/// A single that followed from an assumption.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Move {
    /// Where.
    pub cell: Cell,
    /// Which.
    pub digit: Digit,
    /// A hidden or an obvious single.
    pub strategy: Strategy,
    /// For a hidden single, the unit in which the digit has no other place.
    #[serde(rename = "group", skip_serializing_if = "Option::is_none")]
    pub unit: Option<Unit>,
}

/// A cell with no digit left, a unit with no place for a digit, or a digit twice in a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Contradiction {
    /// The empty cell, the cells that could have held the digit at the start, or the cells that hold it.
    pub cells: CellSet,
    /// The digits that the empty cell had at the start, or the one digit.
    pub digits: DigitSet,
    /// The unit, or none for a cell.
    #[serde(rename = "groups")]
    pub units: UnitSet,
}

impl Contradiction {
    fn in_unit(unit: Unit, digit: Digit, cells: CellSet) -> Self {
        Self { cells, digits: DigitSet::only(digit), units: UnitSet::only(unit) }
    }
}

/// Places a digit in an empty cell and follows the singles, from the notes alone, until they run out or break a rule.
/// A filled cell is an error.
///
/// ```
/// use sudokuru_core::grid::{Board, Candidate, Cell, Digit};
/// use sudokuru_core::tutor::{Outcome, try_digit};
///
/// let board = Board::new(&"
///     31..84..2  2..15...6  57...3.1.
///     4237.8.95  76..3....  ..9562.3.
///     .5...6.7.  ..7...9..  .....15..
/// ".parse()?);
/// let six = Candidate::new(Cell::at(0, 2), Digit::new(6).unwrap());
/// assert_eq!(try_digit(&board, six)?.outcome, Outcome::Solved);
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub fn try_digit(start: &Board, tried: Candidate) -> Result<Assumption, Error> {
    if let Some(digit) = start.values().get(tried.cell) {
        let message = format!("A digit can be tried only in an empty cell, and {} holds {digit}.", tried.cell);
        return Err(Error::new(ErrorCode::InvalidInput, message));
    }
    let mut board = start.clone();
    board.place(tried);
    let mut moves = Vec::new();
    let mut contradiction = board
        .values()
        .conflicts()
        .next()
        .map(|Conflict { digit, unit, cells }| Contradiction::in_unit(unit, digit, cells));
    while contradiction.is_none() {
        match next_single(&board, start) {
            Ok(Some(single)) => {
                board.place(Candidate::new(single.cell, single.digit));
                moves.push(single);
            }
            Ok(None) => break,
            Err(found) => contradiction = Some(found),
        }
    }
    let outcome = match contradiction {
        Some(_) => Outcome::Contradiction,
        None if board.empty_cells().is_empty() => Outcome::Solved,
        None => Outcome::Open,
    };
    Ok(Assumption { outcome, moves, contradiction, board })
}

/// The single that a person would see first, unless a cell or a unit has lost all that it had on `start`.
fn next_single(board: &Board, start: &Board) -> Result<Option<Move>, Contradiction> {
    let (mut obvious, mut hidden) = (None, None);
    for cell in board.empty_cells() {
        if board.candidates(cell).is_empty() {
            return Err(Contradiction {
                cells: CellSet::only(cell),
                digits: start.candidates(cell),
                units: UnitSet::EMPTY,
            });
        }
        if let (None, Some(digit)) = (obvious, board.candidates(cell).single()) {
            obvious = Some(Move { cell, digit, strategy: Strategy::ObviousSingle, unit: None });
        }
    }
    let placed = board.values().digits_by_unit();
    for unit in Unit::boxes_first() {
        for digit in !placed[unit.index()] {
            let places = board.places_in(unit, digit);
            if places.is_empty() {
                return Err(Contradiction::in_unit(unit, digit, start.places_in(unit, digit)));
            }
            if let (None, Some(cell)) = (hidden, places.single()) {
                hidden = Some(Move { cell, digit, strategy: Strategy::HiddenSingle, unit: Some(unit) });
            }
        }
    }
    Ok(hidden.or(obvious))
}
