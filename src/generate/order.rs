//! What is ordered, and the ratings that could fill the order.

use super::search::{DEFAULT_WORK, not_reached};
use crate::deal::Symmetry;
use crate::rating::{HIGHEST, Level, Scale};
use crate::strategies::{Strategy, Tenths};
use crate::{Error, Random};

/// The puzzle to make. The default is any puzzle with rotational symmetry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// The puzzle's level.
    pub level: Option<Level>,
    /// The puzzle's hardest strategy. A player who follows the tutor meets it too.
    pub strategy: Option<Strategy>,
    /// How the givens mirror each other.
    pub symmetry: Symmetry,
    /// How long to search, in units of about 20 microseconds as WebAssembly.
    pub max_work: u32,
}

impl Default for Order {
    fn default() -> Self {
        Self { level: None, strategy: None, symmetry: Symmetry::default(), max_work: DEFAULT_WORK }
    }
}

/// An order as a setter reads it.
#[derive(Clone, Copy)]
pub struct Aim {
    pub(super) level: Option<Level>,
    pub(super) strategy: Option<Strategy>,
    pub(super) symmetry: Symmetry,
    /// The bounds of the ratings that could fill the order.
    pub(super) lowest: Tenths,
    pub(super) highest: Tenths,
    /// Whether the draft is only to be played until the strategy applies.
    pub(super) is_drill: bool,
}

impl Aim {
    /// Fails if the level and the strategy exclude each other.
    pub(super) fn new(&Order { level, strategy, symmetry, .. }: &Order, scale: Scale) -> Result<Self, Error> {
        let by_level = level.map_or(0..=HIGHEST, |level| level.ratings(scale));
        let by_strategy = strategy.map_or(0..=HIGHEST, Strategy::ratings);
        let (lowest, highest) = (*by_level.start().max(by_strategy.start()), *by_level.end().min(by_strategy.end()));
        if lowest > highest {
            return Err(not_reached("No puzzle of that level has that hardest strategy."));
        }
        Ok(Self { level, strategy, symmetry, lowest, highest, is_drill: false })
    }

    /// A sequence of its own for this order on the grid that `key` stands for.
    pub(super) fn random(&self, key: &[u8], random: &mut Random) -> Random {
        let level = self.level.map_or(u8::MAX, |level| level as u8);
        let strategy = self.strategy.map_or(u8::MAX, |strategy| strategy as u8);
        let order = [level, strategy, self.symmetry as u8, self.is_drill.into()];
        random.for_order(order.iter().chain(key).map(|&byte| byte.into()))
    }
}
