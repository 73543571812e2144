use SetKind::{Hidden, Obvious};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SetKind {
    Obvious,
    Hidden,
}

/// One of the twenty strategies of `sudokuru`, by its number in `StrategyEnum`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HintStrategy(u8);

/// What a strategy looks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rule {
    Amend,
    Simplify,
    Set(SetKind, u8),
    Pointing(u8),
}

#[rustfmt::skip]
const RULES: [Rule; HintStrategy::COUNT] = [
    Rule::Amend, Rule::Simplify,
    Rule::Set(Obvious, 1), Rule::Set(Hidden, 1),
    Rule::Set(Obvious, 2), Rule::Set(Hidden, 2), Rule::Pointing(2),
    Rule::Set(Obvious, 3), Rule::Set(Hidden, 3), Rule::Pointing(3),
    Rule::Set(Obvious, 4), Rule::Set(Hidden, 4),
    Rule::Set(Obvious, 5), Rule::Set(Hidden, 5),
    Rule::Set(Obvious, 6), Rule::Set(Hidden, 6),
    Rule::Set(Obvious, 7), Rule::Set(Hidden, 7),
    Rule::Set(Obvious, 8), Rule::Set(Hidden, 8),
];

impl HintStrategy {
    /// How many there are.
    pub const COUNT: usize = 20;
    /// Writes a cell's notes afresh.
    pub const AMEND_NOTES: Self = Self(0);
    /// Removes a note that a peer has placed.
    pub const SIMPLIFY_NOTES: Self = Self(1);
    /// The list used when the caller gives none: numbers 0 to 11, less the pointing triplet.
    pub const DEFAULT_LIST: [Self; 11] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8), Self(10), Self(11)];

    /// The strategy with this number, if there is one.
    pub const fn new(number: usize) -> Option<Self> {
        if number < Self::COUNT { Some(Self(number as u8)) } else { None }
    }

    /// All twenty, by number.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Its number in `StrategyEnum`.
    pub const fn number(self) -> usize {
        self.0 as usize
    }

    pub(super) fn rule(self) -> Rule {
        RULES[self.number()]
    }

    /// What a player must know before this strategy. Each has a lower number.
    pub(super) fn prerequisites(self) -> impl Iterator<Item = Self> {
        (0..self.0).map(Self).filter(move |earlier| match self.rule() {
            Rule::Amend | Rule::Simplify => false,
            Rule::Set(..) => matches!(earlier.rule(), Rule::Set(Obvious, _)),
            Rule::Pointing(_) => matches!(earlier.rule(), Rule::Set(..) | Rule::Pointing(_)),
        })
    }
}
