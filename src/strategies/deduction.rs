use super::Strategy;
use crate::grid::{Board, Candidate, CellSet, DigitSet, UnitSet};

/// One step of reasoning: what follows, and the evidence that it does.
///
/// The evidence of every strategy is a list of parts and links between them, and names cells, digits and units
/// only through the sets in its parts. One routine can therefore turn, pack or draw any deduction. `docs/tutor.md`
/// lists the parts that each strategy gives, in their order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    /// The strategy that found it.
    pub strategy: Strategy,
    /// Which form of the strategy, where it has several, such as a rectangle's type. Otherwise 0.
    pub variant: u8,
    /// The digits that must be placed.
    pub placements: Vec<Candidate>,
    /// The candidates that can't be true, in order of cell and then digit. All of them are on the board.
    pub removals: Vec<Candidate>,
    /// The pieces of the pattern, the nodes of a chain, or the lines of a proof.
    pub parts: Vec<Part>,
    /// How the parts bear on each other.
    pub links: Vec<Link>,
}

impl Deduction {
    /// A deduction that only removes candidates.
    #[inline(never)]
    pub(crate) fn removing(strategy: Strategy, removals: Vec<Candidate>, parts: &[Part]) -> Self {
        Self { strategy, variant: 0, placements: Vec::new(), removals, parts: parts.to_vec(), links: Vec::new() }
    }

    /// A deduction that places one digit.
    pub(crate) fn placing(strategy: Strategy, placement: Candidate, parts: &[Part]) -> Self {
        Self { placements: vec![placement], ..Self::removing(strategy, Vec::new(), parts) }
    }

    pub(crate) fn with_variant(self, variant: u8) -> Self {
        Self { variant, ..self }
    }

    /// Links each part to the next, strongly or weakly.
    #[inline(never)]
    pub(crate) fn with_links(self, strong: &[bool]) -> Self {
        let links = strong.iter().zip(0..).map(|(&strong, from)| Link { from, to: from + 1, strong });
        Self { links: links.collect(), ..self }
    }

    /// Makes the placements and removals.
    pub fn apply_to(&self, board: &mut Board) {
        self.removals.iter().for_each(|&candidate| board.remove(candidate));
        self.placements.iter().for_each(|&candidate| board.place(candidate));
    }
}

/// Some digits in some cells, the units that matter to them, and their job in the reasoning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    /// The job.
    pub role: Role,
    /// Where.
    pub cells: CellSet,
    /// Which.
    pub digits: DigitSet,
    /// The units that the reasoning about this part looks at.
    pub units: UnitSet,
}

impl Part {
    /// A part with these members.
    #[inline]
    pub const fn new(role: Role, cells: CellSet, digits: DigitSet, units: UnitSet) -> Self {
        Self { role, cells, digits, units }
    }
}

/// The job of a [`Part`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// The heart of a pattern: its digits are confined to these cells, or these cells to its digits.
    Base,
    /// Where the base takes effect.
    Cover,
    /// What would spoil a pattern if it were true: a fin, or a rectangle's extra notes.
    Extra,
    /// The cell on which a wing or a blossom turns.
    Pivot,
    /// A cell or set that hangs on a pivot.
    Wing,
    /// Placed digits that rule something out.
    Blocker,
    /// Notes that earlier steps have removed, where no placed digit explains their absence.
    RuledOut,
    /// Cells that the reasoning treats as one, such as an almost locked set.
    Set,
    /// Taken to be true: one of the cells holds the digit.
    On,
    /// Taken to be false: none of the cells holds the digit.
    Off,
    /// Supposed true, to see what follows.
    AssumedOn,
    /// Supposed false, to see what follows.
    AssumedOff,
    /// A cell with no digit left, a unit with no place for a digit, or a note both true and false.
    Contradiction,
}

/// An inference between two [`Part`]s, by their places in the deduction's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The premise.
    pub from: u16,
    /// What it bears on.
    pub to: u16,
    /// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
    pub strong: bool,
}
