//! What a row of the table says, and how the rest of the engine reads it.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

use super::Changes;
use super::forms::Form;
use super::table::{DRILL_RULES, FAMILIES, FORMS, IDS, NEEDS, RATINGS, SEARCHES};
use super::{DeductionOf, Findings, Needs, Strategy};
use crate::grid::{BoardOf, Layout};

/// A rating times ten.
pub type Tenths = u8;

/// Strategies that are taught together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Family {
    /// The only place for a digit, or the only digit for a cell.
    Singles,
    /// Where units overlap.
    Intersections,
    /// A few digits locked into as many cells.
    Sets,
    /// One digit, on lines that cross.
    Fish,
    /// Short chains that follow a single digit.
    OneDigit,
    /// A few cells with few notes.
    Wings,
    /// Patterns that would allow a second solution.
    Uniqueness,
    /// Strong and weak links by turns.
    Chains,
    /// Cells with one digit too many.
    AlmostLockedSets,
    /// Proofs, for when no pattern is left.
    LastResorts,
    /// A killer's sums, and the rule of 45.
    Cages,
    /// Thermometers, arrows, dots and the other clues.
    Clues,
}

impl Family {
    /// Every family, in the order of teaching.
    pub const ALL: &[Self] = &[
        Self::Singles,
        Self::Intersections,
        Self::Sets,
        Self::Fish,
        Self::OneDigit,
        Self::Wings,
        Self::Uniqueness,
        Self::Chains,
        Self::AlmostLockedSets,
        Self::LastResorts,
        Self::Cages,
        Self::Clues,
    ];

    /// Its name in JavaScript.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Singles => "singles",
            Self::Intersections => "intersections",
            Self::Sets => "sets",
            Self::Fish => "fish",
            Self::OneDigit => "oneDigit",
            Self::Wings => "wings",
            Self::Uniqueness => "uniqueness",
            Self::Chains => "chains",
            Self::AlmostLockedSets => "almostLockedSets",
            Self::LastResorts => "lastResorts",
            Self::Cages => "cages",
            Self::Clues => "clues",
        }
    }
}

/// When the path that rates a puzzle looks for a strategy. The tutor simply goes down the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Search {
    /// Never: it fills all singles at once.
    InBulk,
    /// In the order of the table.
    Early,
    /// After all the early ones, because it is slow to rule out or seldom applies.
    Late,
}

/// What makes a drill for a strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DrillRule {
    /// A position where it is the simplest step, and has exactly one instance.
    OneInstance,
    /// The same with any number. These patterns overlap so often that asking for one would leave only odd positions.
    AnyInstances,
    /// It is so seldom the simplest step that its drills are disguises of stored puzzles.
    Stored,
    /// It has no pattern to drill.
    None,
}

/// The strategies that the standard grid has, simplest first.
const STANDARD: [Strategy; Strategy::STANDARD_COUNT] = {
    let mut standard = [Strategy::Trial; Strategy::STANDARD_COUNT];
    let mut place = 0;
    while place < Strategy::EVERY.len() {
        let strategy = Strategy::EVERY[place];
        if strategy.is_standard() {
            standard[strategy as usize] = strategy;
        }
        place += 1;
    }
    standard
};

impl Strategy {
    /// Every strategy of the standard grid, simplest first. As a number, each is its place here.
    pub const ALL: &[Self] = &STANDARD;

    /// [`Self::ALL`] for the standard layout, and [`Self::EVERY`] for the general one.
    pub const fn list<L: Layout>() -> &'static [Self] {
        if L::IS_STANDARD { Self::ALL } else { Self::EVERY }
    }

    /// Its place in [`Self::list`], which must have it.
    pub const fn place<L: Layout>(self) -> usize {
        if L::IS_STANDARD { self as usize } else { self.row_number() }
    }

    /// Its name in JavaScript.
    pub const fn id(self) -> &'static str {
        IDS[self.row_number()]
    }

    /// Those that it is taught with.
    pub const fn family(self) -> Family {
        FAMILIES[self.row_number()]
    }

    /// What a grid must have for it to apply.
    pub const fn needs(self) -> Needs {
        NEEDS[self.row_number()]
    }

    /// The forms that its steps take.
    pub const fn forms(self) -> &'static [Form] {
        FORMS[self.row_number()]
    }

    /// The ratings that its steps can have.
    pub const fn ratings(self) -> RangeInclusive<Tenths> {
        let (lowest, highest) = RATINGS[self.row_number()];
        lowest..=highest
    }

    /// What makes a drill for it.
    pub const fn drill_rule(self) -> DrillRule {
        DRILL_RULES[self.row_number()]
    }

    pub(crate) const fn search(self) -> Search {
        SEARCHES[self.row_number()]
    }

    /// Whether it is the only place for a digit, or the only digit for a cell.
    pub(crate) const fn is_single(self) -> bool {
        matches!(self.family(), Family::Singles)
    }

    /// Whether its evidence is a proof. Its finder is slow, and offers only a few of the many that hold.
    pub(crate) const fn is_proof(self) -> bool {
        matches!(self.family(), Family::LastResorts)
    }

    /// The steps that place a digit as a single does, where sums rule out what stands in its way.
    pub(crate) const SINGLES_BY_SUMS: [Self; 2] = [Self::CageSingle, Self::CageHiddenSingle];

    /// The rating of the hardest single.
    pub(crate) const HARDEST_SINGLE: Tenths = *Self::ObviousSingle.ratings().end();

    const fn is_standard(self) -> bool {
        (self as usize) < Self::STANDARD_COUNT
    }

    /// The instance that a person would see first. The board must be free of mistakes, and for the uniqueness
    /// strategies its puzzle must have one solution.
    pub fn find_simplest<L: Layout>(self, board: &BoardOf<L>) -> Option<DeductionOf<L>> {
        self.find_simplest_after(Changes::everything(board.layout()), board)
    }

    /// The same, and sooner, if the strategy did not apply before these changes.
    pub(crate) fn find_simplest_after<L: Layout>(
        self,
        changes: Changes<L>,
        board: &BoardOf<L>,
    ) -> Option<DeductionOf<L>> {
        self.find(board, Findings::new(changes, false, Tenths::MAX)).pop()
    }

    /// Every instance with a distinct effect, simplest first, on the same terms as [`Self::find_simplest`].
    pub fn find_all<L: Layout>(self, board: &BoardOf<L>) -> Vec<DeductionOf<L>> {
        self.find(board, Findings::new(Changes::everything(board.layout()), true, Tenths::MAX))
    }

    /// Those of [`Self::find_all`] that are rated up to `ceiling`, without the cost of tracing longer chains.
    pub fn find_all_up_to<L: Layout>(self, board: &BoardOf<L>, ceiling: Tenths) -> Vec<DeductionOf<L>> {
        let mut found = self.find(board, Findings::new(Changes::everything(board.layout()), true, ceiling));
        found.retain(|deduction| deduction.tenths() <= ceiling);
        found
    }

    // Lets a module reuse this crate's copy of the finders. Without it each has two: 130 kB more in the engine's.
    #[inline(never)]
    fn find<L: Layout>(self, board: &BoardOf<L>, mut findings: Findings<L>) -> Vec<DeductionOf<L>> {
        if let Some(finder) = self.finder(board.layout()).filter(|_| self.pay(board)) {
            let _ = finder(board, &mut findings);
        }
        findings.into_deductions()
    }
}

impl<L: Layout> DeductionOf<L> {
    /// How hard the step is, within its strategy's [`ratings`](Strategy::ratings).
    pub fn tenths(&self) -> Tenths {
        let (lowest, highest) = self.strategy.ratings().into_inner();
        highest.min(lowest.saturating_add(self.strategy.surcharge(self)))
    }
}

/// Simplest first, as in [`Strategy::EVERY`].
impl Ord for Strategy {
    fn cmp(&self, other: &Self) -> Ordering {
        self.row_number().cmp(&other.row_number())
    }
}

impl PartialOrd for Strategy {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// As its id.
impl Serialize for Strategy {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Strategy", *self as u32, self.id())
    }
}

/// Defines [`Strategy`] and its rows. Every column must be given.
macro_rules! strategies {
    ($(
        $(#[$doc:meta])*
        $name:ident $id:literal: $family:ident, needs $needs:ident, found by $finder:expr, in $forms:ty,
        rated $lowest:literal to $highest:literal by $surcharge:expr, searched $search:ident, drilled $drill:ident;
    )*) => {
        enum RowNumber {
            $($name,)*
        }

        /// A way that people reason, ordered simplest first. Later releases may add members and reorder them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[repr(u8)]
        pub enum Strategy {
            $($(#[$doc])* $name = number_of(RowNumber::$name as usize),)*
        }

        // Each column stands alone, so that a WebAssembly module ships only those that it reads.
        pub(super) const IDS: &[&str] = &[$($id),*];
        pub(super) const FAMILIES: &[Family] = &[$(Family::$family),*];
        pub(super) const NEEDS: &[Needs] = &[$(Needs::$needs),*];
        pub(super) const FORMS: &[&[Form]] = &[$(<$forms>::FORMS),*];
        pub(super) const RATINGS: &[(Tenths, Tenths)] = &[$(($lowest, $highest)),*];
        pub(super) const SEARCHES: &[Search] = &[$(Search::$search),*];
        pub(super) const DRILL_RULES: &[DrillRule] = &[$(DrillRule::$drill),*];

        /// How many of the first `count` rows the standard grid has.
        const fn standard_among(count: usize) -> usize {
            if count == 0 { 0 } else { standard_among(count - 1) + matches!(NEEDS[count - 1], Needs::Nothing) as usize }
        }

        /// The standard grid's strategies take the first numbers, so that each is its place in `Strategy::ALL`.
        const fn number_of(row: usize) -> u8 {
            let before = standard_among(row);
            (if matches!(NEEDS[row], Needs::Nothing) { before } else { standard_among(NEEDS.len()) + row - before }) as u8
        }

        impl Strategy {
            /// Every strategy, simplest first, with those that only other grids have.
            pub const EVERY: &[Self] = &[$(Self::$name),*];

            pub(super) const STANDARD_COUNT: usize = standard_among(NEEDS.len());

            pub(super) const fn row_number(self) -> usize {
                match self {
                    $(Self::$name => RowNumber::$name as usize,)*
                }
            }

            /// The constant conditions keep the code of other grids' strategies out of the standard module.
            pub(super) fn finder<L: Layout>(self, layout: &L) -> Option<Finder<L>> {
                match self {
                    $(Self::$name if const { is_compiled::<L>(Needs::$needs) } => {
                        Needs::$needs.is_met_by(layout).then_some($finder)
                    })*
                    _ => None,
                }
            }

            /// What a step adds to the strategy's lowest rating.
            pub(super) fn surcharge<L: Layout>(self, step: &DeductionOf<L>) -> Tenths {
                match self {
                    $(Self::$name if const { is_compiled::<L>(Needs::$needs) } => $surcharge(step),)*
                    _ => 0,
                }
            }
        }

        const fn is_compiled<L: Layout>(needs: Needs) -> bool {
            !L::IS_STANDARD || matches!(needs, Needs::Nothing)
        }
    };
}

pub(super) use strategies;
