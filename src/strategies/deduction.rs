use super::Strategy;
use crate::grid::{BoardOf, CandidateOf, DigitSetOf, Layout, Standard, Table};

/// One step of reasoning on the standard grid.
pub type Deduction = DeductionOf<Standard>;

/// A piece of a [`Deduction`]'s evidence.
pub type Part = PartOf<Standard>;

/// One step of reasoning: what follows, and the evidence that it does.
///
/// The evidence of every strategy is a list of parts and links between them, and names cells, digits and units
/// only through the sets in its parts. One routine can therefore turn, pack or draw any deduction. `docs/evidence.md`
/// lists the parts that each strategy gives, in their order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeductionOf<L: Layout> {
    /// The strategy that found it.
    pub strategy: Strategy,
    /// The number of one of the strategy's [`forms`](super::forms), such as a rectangle's type. 0 if it has only one.
    pub variant: u8,
    /// The digits that must be placed.
    pub placements: Vec<CandidateOf<L>>,
    /// The candidates that can't be true, in order of cell and then digit. All of them are on the board.
    pub removals: Vec<CandidateOf<L>>,
    /// The pieces of the pattern, the nodes of a chain, or the lines of a proof.
    pub parts: Vec<PartOf<L>>,
    /// How the parts bear on each other.
    pub links: Vec<Link>,
}

impl<L: Layout> DeductionOf<L> {
    /// A deduction that only removes candidates.
    pub(crate) fn removing(strategy: Strategy, removals: Vec<CandidateOf<L>>, parts: &[PartOf<L>]) -> Self {
        Self { strategy, variant: 0, placements: Vec::new(), removals, parts: parts.to_vec(), links: Vec::new() }
    }

    /// A deduction that places one digit.
    pub(crate) fn placing(strategy: Strategy, placement: CandidateOf<L>, parts: &[PartOf<L>]) -> Self {
        Self { placements: vec![placement], ..Self::removing(strategy, Vec::new(), parts) }
    }

    pub(crate) fn with_form(self, form: impl Into<u8>) -> Self {
        Self { variant: form.into(), ..self }
    }

    /// Whether it takes this one of its strategy's [`forms`](super::forms).
    pub fn has_form(&self, form: impl Into<u8>) -> bool {
        self.variant == form.into()
    }

    /// Links each part to the next, strongly or weakly.
    pub(crate) fn with_links(self, strong: &[bool]) -> Self {
        let links = strong.iter().zip(0..).map(|(&strong, from)| Link { from, to: from + 1, strong });
        Self { links: links.collect(), ..self }
    }

    /// Makes the placements and removals.
    pub fn apply_to(&self, board: &mut BoardOf<L>) {
        self.removals.iter().for_each(|&candidate| board.remove(candidate));
        self.placements.iter().for_each(|&candidate| board.place(candidate));
    }
}

/// Some digits in some cells, the units that matter to them, and their job in the reasoning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartOf<L: Layout> {
    /// The job.
    pub role: Role,
    /// Where.
    pub cells: L::Cells,
    /// Which.
    pub digits: DigitSetOf<L>,
    /// The units, cages and clues that the reasoning about this part looks at.
    pub units: L::Units,
    /// Padded with [`NO_NUMBER`].
    pub(super) numbers: L::Numbers,
}

const NO_NUMBER: i16 = i16::MIN;

impl<L: Layout> Copy for PartOf<L> {}

impl<L: Layout> PartOf<L> {
    /// A part with these members.
    // Inlining both this and the wide sets' `only` adds over 10 kB to the variants' module.
    #[inline(never)]
    pub fn new(role: Role, cells: L::Cells, digits: DigitSetOf<L>, units: L::Units) -> Self {
        Self { role, cells, digits, units, numbers: Table::filled(NO_NUMBER) }
    }

    /// The part with up to six sums or bounds, so that its sentences need do no arithmetic.
    pub fn with_numbers(mut self, numbers: &[i32]) -> Self {
        self.numbers = Table::filled(NO_NUMBER);
        for (place, &number) in numbers.iter().enumerate() {
            self.numbers[place] = number as i16;
        }
        self
    }

    /// Its sums and bounds, in the order that its strategy documents.
    pub fn numbers(&self) -> impl Iterator<Item = i32> {
        self.numbers.items().iter().take_while(|&&number| number != NO_NUMBER).map(|&number| number.into())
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
    /// All the cells of one cage.
    Cage,
    /// Some units, and the cells of the cages that the rule of 45 counts against them.
    Area,
    /// The cells of an area that lie in no counted cage.
    Innies,
    /// The cells of the counted cages that lie outside an area.
    Outies,
    /// All the cells of one clue.
    Clue,
}

impl Role {
    /// Whether the part's cells add up to a known total.
    pub(crate) const fn is_sum(self) -> bool {
        matches!(self, Self::Cage | Self::Innies | Self::Outies)
    }

    /// Every role. As a number, each is its place here.
    pub const ALL: &[Self] = &[
        Self::Base,
        Self::Cover,
        Self::Extra,
        Self::Pivot,
        Self::Wing,
        Self::Blocker,
        Self::RuledOut,
        Self::Set,
        Self::On,
        Self::Off,
        Self::AssumedOn,
        Self::AssumedOff,
        Self::Contradiction,
        Self::Cage,
        Self::Area,
        Self::Innies,
        Self::Outies,
        Self::Clue,
    ];

    /// Its name in JavaScript.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Base => "base",
            Self::Cover => "cover",
            Self::Extra => "extra",
            Self::Pivot => "pivot",
            Self::Wing => "wing",
            Self::Blocker => "blocker",
            Self::RuledOut => "ruledOut",
            Self::Set => "set",
            Self::On => "on",
            Self::Off => "off",
            Self::AssumedOn => "assumedOn",
            Self::AssumedOff => "assumedOff",
            Self::Contradiction => "contradiction",
            Self::Cage => "cage",
            Self::Area => "area",
            Self::Innies => "innies",
            Self::Outies => "outies",
            Self::Clue => "clue",
        }
    }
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
