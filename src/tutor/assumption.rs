use serde::Serialize;

use crate::grid::{BoardOf, CandidateOf, CellOf, DigitOf, DigitSetOf, Layout, Set, Standard, UnitOf};
use crate::strategies::Strategy;
use crate::{Error, ErrorCode};

/// What came of trying a digit. See [`try_digit`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct AssumptionOf<L: Layout> {
    /// How it ended.
    pub outcome: Outcome,
    /// The singles that followed from the digit, in order.
    pub moves: Vec<MoveOf<L>>,
    /// What broke, if something did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contradiction: Option<ContradictionOf<L>>,
    /// The board after the digit and the moves.
    #[serde(skip)]
    pub board: BoardOf<L>,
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

/// A single that followed from an assumption, on the standard grid.
pub type Move = MoveOf<Standard>;

/// A single that followed from an assumption.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(bound = "")]
pub struct MoveOf<L: Layout> {
    /// Where.
    pub cell: CellOf<L>,
    /// Which.
    pub digit: DigitOf<L>,
    /// A hidden or an obvious single, or the last cell of a cage or clue.
    pub strategy: Strategy,
    /// For a hidden single, the unit in which the digit has no other place; for a last cell, its cage or clue.
    #[serde(rename = "group", skip_serializing_if = "Option::is_none")]
    pub unit: Option<UnitOf<L>>,
}

/// What broke under an assumption, on the standard grid.
pub type Contradiction = ContradictionOf<Standard>;

/// A cell with no digit left, a unit with no place for a digit, a digit twice among peers, or a cage or clue
/// that can't be kept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(bound = "")]
pub struct ContradictionOf<L: Layout> {
    /// The empty cell, the cells that could have held the digit at the start, the cells that hold it, or the rule's.
    pub cells: L::Cells,
    /// The digits that the empty cell had at the start, or the one digit. A cage or clue has none.
    pub digits: DigitSetOf<L>,
    /// The group, or none for a cell, a leap or two unmarked neighbours.
    #[serde(rename = "groups")]
    pub units: L::Units,
}

impl<L: Layout> Copy for MoveOf<L> {}

impl<L: Layout> Copy for ContradictionOf<L> {}

impl<L: Layout> ContradictionOf<L> {
    fn in_unit(unit: UnitOf<L>, digit: DigitOf<L>, cells: L::Cells) -> Self {
        Self { cells, digits: DigitSetOf::only(digit), units: L::Units::only(unit) }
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
pub fn try_digit<L: Layout>(start: &BoardOf<L>, tried: CandidateOf<L>) -> Result<AssumptionOf<L>, Error> {
    if let Some(digit) = start.values().digit_in(tried.cell) {
        let message = format!("A digit can be tried only in an empty cell, and {} holds {digit}.", tried.cell);
        return Err(Error::new(ErrorCode::InvalidInput, message));
    }
    let mut board = start.clone();
    board.place(tried);
    let mut moves = Vec::new();
    let mut contradiction = board.layout().digits().find_map(|digit| {
        let (layout, placed) = (board.layout(), board.placed(digit));
        let cell = placed.iter().find(|&cell| layout.peers(cell).intersects(placed))?;
        let pair = L::Cells::only(cell).with((layout.peers(cell) & placed).first()?);
        let group = layout.groups_holding(pair).first();
        let cells = group.map_or(pair, |group| layout.cells_in(group) & placed);
        Some(ContradictionOf { cells, digits: DigitSetOf::only(digit), units: group.into_iter().collect() })
    });
    while contradiction.is_none() {
        match next_single(&board, start) {
            Ok(Some(single)) => {
                board.place(CandidateOf::new(single.cell, single.digit));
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
    Ok(AssumptionOf { outcome, moves, contradiction, board })
}

/// The single that a person would see first, unless a cell or a unit has lost all that it had on `start`.
fn next_single<L: Layout>(board: &BoardOf<L>, start: &BoardOf<L>) -> Result<Option<MoveOf<L>>, ContradictionOf<L>> {
    let (mut obvious, mut hidden) = (None, None);
    for cell in board.empty_cells() {
        if board.candidates(cell).is_empty() {
            return Err(ContradictionOf {
                cells: L::Cells::only(cell),
                digits: start.candidates(cell),
                units: L::Units::EMPTY,
            });
        }
        if let (None, Some(digit)) = (obvious, board.candidates(cell).single()) {
            obvious = Some(MoveOf { cell, digit, strategy: Strategy::ObviousSingle, unit: None });
        }
    }
    let layout = board.layout();
    for unit in layout.units_blocks_first() {
        for digit in layout.all_digits() - board.placed_in(unit) {
            let places = board.places_in(unit, digit);
            if places.is_empty() {
                return Err(ContradictionOf::in_unit(unit, digit, start.places_in(unit, digit)));
            }
            if let (None, Some(cell)) = (hidden, places.single()) {
                hidden = Some(MoveOf { cell, digit, strategy: Strategy::HiddenSingle, unit: Some(unit) });
            }
        }
    }
    let mut by_rule = None;
    for rule in layout.constraints() {
        let Some(kept) = rule.narrowed(board) else {
            return Err(ContradictionOf {
                cells: rule.set,
                digits: DigitSetOf::EMPTY,
                units: rule.group().into_iter().collect(),
            });
        };
        let last =
            rule.cells.iter().zip(kept).find(|(cell, _)| rule.set & board.empty_cells() == L::Cells::only(**cell));
        if let (None, Some((&cell, kept))) = (by_rule, last) {
            let is_clue = rule.group().is_none_or(|group| layout.clue(group).is_some());
            let strategy = if is_clue { Strategy::ClueLastCell } else { Strategy::CageLastCell };
            // A cell that has one note anyway owes nothing to a dot or a thermometer.
            let is_news = !is_clue || board.candidates(cell).len() > 1;
            let digit = DigitSetOf::from_bits(kept).single().filter(|_| is_news);
            by_rule = digit.map(|digit| MoveOf { cell, digit, strategy, unit: rule.group() });
        }
    }
    Ok(by_rule.or(hidden).or(obvious))
}
