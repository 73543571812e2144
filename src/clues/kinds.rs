//! The one table of the kinds of clue. Checking, solving, hints, making, packing and the typings all follow from it.

use super::Relation;

/// How a clue's cells must lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Two cells that share a side.
    Neighbours,
    /// Two or more cells in order. They need not touch, since setters' lines sometimes jump.
    Line,
    /// A line that may end on its first cell.
    Loop,
    /// One or more cells in any order.
    Anywhere,
    /// A diagonal from edge to edge.
    Diagonal,
    /// A whole row or column, from either end.
    Lane,
}

/// The number that a clue states.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    /// What its digits add up to. It can't be left out.
    Sum,
    /// How many cells an arrow's circle has. The default is 1.
    Pill,
    /// The least difference between neighbours. The default is half the size, rounded up.
    Difference,
}

impl Number {
    /// Its field in JavaScript.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Sum => "sum",
            Self::Pill => "pill",
            Self::Difference => "difference",
        }
    }
}

/// Whether two digits may stand together, given the clue's number.
type Test = fn(u16, u16, u16) -> bool;

/// What a clue asks, beyond digits that differ.
#[derive(Clone, Copy)]
pub(super) enum Meaning {
    Nothing,
    /// Each cell holds one of these digits.
    Digits(u16),
    /// A test of each cell and the next.
    Links(Test),
    /// A test of each cell and its mirror image.
    Mirrored(Test),
    /// The later cells add up to the number that the first ones spell.
    Arrow,
    Sum,
    Run,
    Sandwich,
}

struct Row {
    id: &'static str,
    shape: Shape,
    meaning: Meaning,
    number: Option<Number>,
    differs: bool,
    /// Kinds with the same family excuse a pair of neighbours from each other's negative rule.
    family: Option<&'static str>,
}

impl Row {
    const fn stating(self, number: Number) -> Self {
        Self { number: Some(number), ..self }
    }

    const fn differing(self) -> Self {
        Self { differs: true, ..self }
    }

    /// The test must be symmetric, since two unmarked neighbours have no order.
    const fn markable(self, family: &'static str) -> Self {
        Self { family: Some(family), ..self }
    }
}

macro_rules! kinds {
    ($($(#[$doc:meta])+ $name:ident $id:literal: $shape:ident, $meaning:expr $(, $option:ident($($value:expr)?))*;)+) => {
        /// A kind of clue. Its place in [`ClueKind::ALL`] is its number in packed rules, so new ones go last.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum ClueKind {
            $($(#[$doc])+ $name,)+
        }

        impl ClueKind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$name),+];
        }

        static ROWS: [Row; ClueKind::ALL.len()] = {
            use Meaning::*;
            [$(
                Row { id: $id, shape: Shape::$shape, meaning: $meaning, number: None, differs: false, family: None }
                    $(.$option($($value)?))*
            ),+]
        };
    };
}

kinds! {
    /// The digits rise from the bulb.
    Thermo "thermo": Line, Links(|a, b, _| a < b), differing();
    /// The shaft adds up to the circle, and may repeat digits.
    Arrow "arrow": Line, Arrow, stating(Number::Pill);
    /// The two differ by one.
    WhiteDot "whiteDot": Neighbours, Links(|a, b, _| a.abs_diff(b) == 1), markable("dots");
    /// One is twice the other.
    BlackDot "blackDot": Neighbours, Links(|a, b, _| a == 2 * b || b == 2 * a), markable("dots");
    /// The two add up to 10.
    X "x": Neighbours, Links(|a, b, _| a + b == 10), markable("xv");
    /// The two add up to 5.
    V "v": Neighbours, Links(|a, b, _| a + b == 5), markable("xv");
    /// The first is the greater.
    Greater "greater": Neighbours, Links(|a, b, _| a > b);
    /// Each is odd.
    Odd "odd": Anywhere, Digits(0x5555);
    /// Each is even.
    Even "even": Anywhere, Digits(0xaaaa);
    /// Neighbours on the line are far apart.
    Whisper "whisper": Loop, Links(|a, b, least| a.abs_diff(b) >= least), stating(Number::Difference);
    /// Consecutive digits in any order.
    Renban "renban": Line, Run, differing();
    /// The line reads the same from both ends.
    Palindrome "palindrome": Line, Mirrored(|a, b, _| a == b);
    /// A diagonal adds up to the sum, and may repeat digits.
    LittleKiller "littleKiller": Diagonal, Sum, stating(Number::Sum);
    /// The digits between a line's 1 and its highest add up to the sum.
    Sandwich "sandwich": Lane, Sandwich, stating(Number::Sum);
    /// No digit stands twice.
    Distinct "distinct": Anywhere, Nothing, differing();
}

impl ClueKind {
    fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// Its `type` in JavaScript.
    pub fn id(self) -> &'static str {
        self.row().id
    }

    /// How its cells must lie.
    pub fn shape(self) -> Shape {
        self.row().shape
    }

    /// The number that it states, if any.
    pub fn number(self) -> Option<Number> {
        self.row().number
    }

    /// Whether its cells hold different digits, and so are peers.
    pub fn differs(self) -> bool {
        self.row().differs
    }

    /// Whether it has a negative rule, under which neighbours with no mark don't have its relation.
    pub fn is_markable(self) -> bool {
        self.row().family.is_some()
    }

    /// Whether a mark of this kind lifts the negative rule of `other`. A 1 and a 2 may have either dot, for example.
    pub fn excuses(self, other: Self) -> bool {
        self.is_markable() && self.row().family == other.row().family
    }

    /// The pairs of digits that it allows, if it works on pairs of cells. No `number` means the default.
    pub fn relation(self, size: usize, number: Option<u16>) -> Option<Relation> {
        let (Meaning::Links(test) | Meaning::Mirrored(test)) = self.meaning() else { return None };
        let number = self.number_or_default(size, number);
        Some(Relation::of(size, &|a, b| test(a, b, number)))
    }

    pub(super) fn number_or_default(self, size: usize, number: Option<u16>) -> u16 {
        number.unwrap_or(if self.number() == Some(Number::Difference) { size.div_ceil(2) as u16 } else { 1 })
    }

    pub(super) fn meaning(self) -> Meaning {
        self.row().meaning
    }

    /// Whether it asks only that its digits differ.
    pub fn only_differs(self) -> bool {
        matches!(self.meaning(), Meaning::Nothing)
    }
}
