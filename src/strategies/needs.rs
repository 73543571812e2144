use crate::clues::{ClueKind, Law};
use crate::grid::{Constraint, Layout};

/// What a grid must have for a strategy to apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Needs {
    /// The standard grid will do.
    Nothing,
    /// Cages.
    Cages,
    /// Cages, or clues that add cells up.
    Sums,
    /// A jigsaw's pieces.
    Jigsaw,
    /// Any rule beyond rows, columns and boxes.
    Variant,
    /// Any clue that asks for more than different digits, or a negative rule.
    Clues,
    /// Cells that are marked as odd or as even.
    OddEven,
    /// A clue that works on pairs of cells, but for a thermometer.
    Pairs,
    /// A negative rule.
    Unmarked,
    /// A thermometer.
    Thermos,
    /// An arrow or a little killer.
    Arrows,
    /// A renban.
    Runs,
    /// A sandwich.
    Sandwiches,
}

impl Needs {
    /// Whether `layout` has it.
    #[inline]
    pub fn is_met_by<L: Layout>(self, layout: &L) -> bool {
        match self {
            Self::Nothing => true,
            _ if L::IS_STANDARD => false,
            Self::Sums => super::killer::has_sums(layout),
            Self::Jigsaw => layout.is_jigsaw(),
            Self::Variant => {
                layout.is_jigsaw() || !layout.has_only_units() || layout.units().count() > 3 * layout.size()
            }
            _ => layout.constraints().iter().any(|rule| self.covers(layout, rule)),
        }
    }

    /// Whether it is about this constraint.
    pub(super) fn covers<L: Layout>(self, layout: &L, rule: &Constraint<L>) -> bool {
        let is_thermo = |group| layout.clue(group).is_some_and(|clue| clue.kind == ClueKind::Thermo);
        match (self, &rule.law) {
            (_, Law::Combination { .. }) => self == Self::Cages,
            (Self::Pairs | Self::Thermos, Law::Pair(_)) => {
                rule.group().is_some_and(|group| is_thermo(group) == (self == Self::Thermos))
            }
            (Self::Unmarked, _) => rule.group().is_none(),
            (Self::Clues, _)
            | (Self::OddEven, Law::Digits(_))
            | (Self::Arrows, Law::Sum(_))
            | (Self::Runs, Law::Run) => true,
            (Self::Sandwiches, Law::Sandwich { .. }) => true,
            _ => false,
        }
    }

    /// Kinds of clue that suit a drill, where it needs any. [`Self::Unmarked`] needs them all marked.
    pub const fn clue_kinds(self) -> &'static [ClueKind] {
        match self {
            Self::OddEven => &[ClueKind::Odd, ClueKind::Even],
            Self::Clues | Self::Pairs | Self::Unmarked => &[ClueKind::WhiteDot, ClueKind::BlackDot],
            Self::Thermos => &[ClueKind::Thermo],
            Self::Arrows => &[ClueKind::Arrow],
            Self::Runs => &[ClueKind::Renban],
            Self::Sandwiches => &[ClueKind::Sandwich],
            Self::Nothing | Self::Cages | Self::Sums | Self::Jigsaw | Self::Variant => &[],
        }
    }
}
