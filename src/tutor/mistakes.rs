use crate::grid::{BoardOf, CandidateOf, CellOf, Constraint, DigitSetOf, GridOf, Layout, PositionOf, Set, Standard};
use crate::strategies::{PartOf, Role, by_rule};
use crate::{Error, ErrorCode};

/// Something that the player must mend before any reasoning can be trusted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake<L: Layout = Standard> {
    /// Every entry that differs from the solution, in reading order.
    WrongValues(Vec<WrongEntryOf<L>>),
    /// The first cell whose notes lack its solution.
    MissingNote {
        /// Where.
        cell: CellOf<L>,
        /// All the candidates that the notes lack. Where that is only one, it is the cell's digit.
        missing: DigitSetOf<L>,
    },
}

/// An entry that differs from the solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongEntryOf<L: Layout> {
    /// The digit and its cell.
    pub entry: CandidateOf<L>,
    /// A peer that rightly holds the same digit, if the entry breaks a rule already.
    pub clash: Option<CellOf<L>>,
}

impl<L: Layout> Copy for WrongEntryOf<L> {}

impl<L: Layout> Mistake<L> {
    /// The evidence, as a deduction has it: a `Base` for each cell at fault, with its box. One that clashes is
    /// followed by the peer as `Blocker`, with a group that they share. One that clashes with nothing, but breaks a
    /// clue with the digits in it, is followed by that clue as `Contradiction`.
    pub fn parts_on(&self, board: &BoardOf<L>) -> Vec<PartOf<L>> {
        let layout = board.layout();
        let base = |cell: CellOf<L>, digits| {
            PartOf::new(Role::Base, L::Cells::only(cell), digits, L::Units::only(layout.region_of(cell)))
        };
        let entries = match *self {
            Self::MissingNote { cell, missing } => return vec![base(cell, missing)],
            Self::WrongValues(ref entries) => entries,
        };
        let is_broken = |rule: &&Constraint<L>| match rule.group() {
            Some(group) => layout.is_broken(group, board.values()),
            None => Constraint::are_broken(std::slice::from_ref(rule), board.values()),
        };
        let mut parts = Vec::new();
        for &WrongEntryOf { entry: CandidateOf { cell, digit }, clash } in entries {
            parts.push(base(cell, DigitSetOf::only(digit)));
            if let Some(peer) = clash {
                let shared = layout.groups_holding(L::Cells::only(cell).with(peer)).iter().take(1).collect();
                parts.push(PartOf::new(Role::Blocker, L::Cells::only(peer), DigitSetOf::only(digit), shared));
            } else if let Some(rule) = layout.constraints_at(cell).find(is_broken) {
                let cells = rule.group().map_or(rule.set, |group| layout.cells_in(group));
                parts.push(by_rule(PartOf::new(Role::Contradiction, cells, DigitSetOf::EMPTY, L::Units::EMPTY), rule));
            }
        }
        parts
    }
}

/// Fails if the values lack or change a given.
pub(super) fn check_givens<L: Layout>(position: &PositionOf<L>) -> Result<(), Error> {
    let altered = |&cell: &CellOf<L>| position.values.digit_in(cell) != position.givens.digit_in(cell);
    match position.givens.filled().iter().find(altered) {
        Some(cell) => {
            Err(Error::new(ErrorCode::InvalidInput, format!("The values lack or change the given in {cell}.")))
        }
        None => Ok(()),
    }
}

pub(super) fn find<L: Layout>(board: &BoardOf<L>, solution: &GridOf<L>) -> Option<Mistake<L>> {
    wrong_values(board, solution).or_else(|| missing_note(board, solution))
}

fn wrong_values<L: Layout>(board: &BoardOf<L>, solution: &GridOf<L>) -> Option<Mistake<L>> {
    let mut entries = Vec::new();
    for cell in board.layout().all_cells() - board.empty_cells() - board.givens() {
        if let Some(digit) = board.values().digit_in(cell).filter(|&digit| Some(digit) != solution.digit_in(cell)) {
            let clash = (board.placed(digit) & board.layout().peers(cell))
                .iter()
                .find(|&peer| solution.digit_in(peer) == Some(digit));
            entries.push(WrongEntryOf { entry: CandidateOf::new(cell, digit), clash });
        }
    }
    (!entries.is_empty()).then_some(Mistake::WrongValues(entries))
}

fn missing_note<L: Layout>(board: &BoardOf<L>, solution: &GridOf<L>) -> Option<Mistake<L>> {
    let lacks_solution =
        |&cell: &CellOf<L>| solution.digit_in(cell).is_some_and(|digit| !board.candidates(cell).contains(digit));
    let cell = board.empty_cells().iter().find(lacks_solution)?;
    Some(Mistake::MissingNote {
        cell,
        missing: board.layout().candidates(board.values())[cell.slot()] - board.candidates(cell),
    })
}
