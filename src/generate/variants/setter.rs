use super::paced::Meter;
use crate::generate::climb::Nearness;
use crate::grid::{BoardOf, General, Layout};
use crate::{Error, Random};

/// How a draft falls short.
pub(super) struct Miss {
    pub nearness: Nearness,
    /// The cells that are left where the draft is too hard or has two solutions. None if it is too easy.
    pub trouble: <General as Layout>::Cells,
}

/// Makes and changes drafts of puzzles, all with one solution grid.
pub(super) trait Setter {
    type Draft;

    /// A draft unrelated to the earlier ones.
    async fn fresh(&mut self, meter: &Meter, random: &mut Random) -> Result<Self::Draft, Error>;

    /// A neighbour of the draft that may fall less short.
    async fn nudge(
        &mut self,
        draft: &Self::Draft,
        miss: &Miss,
        meter: &Meter,
        random: &mut Random,
    ) -> Result<Self::Draft, Error>;

    /// The draft as a player would start it, unless it is no proper puzzle.
    async fn start(&mut self, draft: &Self::Draft, meter: &Meter) -> Result<Result<BoardOf<General>, Miss>, Error>;
}
