//! What a search for a strategy costs, in the units of [`Layout::work_left`].

use super::Family;
use super::prelude::*;

impl Strategy {
    /// A rough price of one search. It only has to tell the slow finders and the large grids from the rest.
    pub(crate) fn price<L: Layout>(self, board: &BoardOf<L>) -> u32 {
        if let Some(price) = super::killer::price(self, board.layout()) {
            return price;
        }
        let on_standard_grid = match self.family() {
            Family::LastResorts if self == Self::Trial => 10_000,
            Family::LastResorts => 500,
            Family::AlmostLockedSets if self != Self::SueDeCoq => 400,
            Family::Chains if matches!(self, Self::Aic | Self::GroupedAic) => 250,
            Family::Chains => 20,
            Family::Clues if matches!(self, Self::ClueSqueeze | Self::SpoiledClue | Self::KnockOn) => 100,
            _ => 3,
        };
        if L::IS_STANDARD { on_standard_grid } else { on_standard_grid * (2 + board.note_count().pow(2) / 20_000) }
    }

    /// Charges the layout for one search, and tells whether it may go ahead.
    ///
    /// Singles are free, so that a path whose harder steps are known can always be filled in.
    pub(super) fn pay<L: Layout>(self, board: &BoardOf<L>) -> bool {
        if self.is_single() || board.layout().work_left() == u32::MAX {
            return true;
        }
        board.layout().spend(match self.family() {
            // These pay as they go.
            _ if self.is_proof() || matches!(self, Self::ClueSqueeze | Self::SpoiledClue | Self::KnockOn) => 0,
            // These look at each clue or unit once, however many notes there are.
            Family::Clues | Family::Intersections => board.layout().size().pow(2) as u32 / 32 + 1,
            // These pay for their rounds as they go.
            Family::Chains | Family::AlmostLockedSets => self.price(board) / 12,
            _ => self.price(board) / 4,
        });
        !board.layout().is_spent()
    }
}
