//! Which levels each kind of grid has.

use super::Shape;
use crate::Error;
use crate::generate::order::{Aim, Order};
use crate::generate::search::not_reached;
use crate::grid::Flag;
use crate::rating::{Level, Scale};
use crate::strategies::Strategy;

impl Shape {
    /// The levels that come for every seed within the default work, easiest first. Fails if no rules fit the shape.
    pub fn levels(&self) -> Result<&'static [Level], Error> {
        self.plain_rules()?;
        Ok(&Level::ALL[..=self.hardest_level() as usize])
    }

    /// Whether it has rules that the givens must not make needless.
    pub(super) fn has_leaps(&self) -> bool {
        self.flags.iter().any(|flag| !matches!(flag, Flag::Diagonals | Flag::Windows))
    }

    /// Fails if no puzzle of this shape can fill the order.
    pub(super) fn aim_for(&self, order: &Order) -> Result<Aim, Error> {
        let scale = Scale::new(self.size, self.killer || self.has_marks());
        let mut aim = Aim::new(order, scale)?;
        if let Some((strategy, needed)) = order.strategy.and_then(|strategy| Some((strategy, self.lacks(strategy)?))) {
            return Err(not_reached(format!("A puzzle that needs {} must be {needed}.", strategy.id())));
        }
        let (size, hardest) = (self.size, self.hardest_level());
        if aim.lowest > *hardest.ratings(scale).end() {
            let level = hardest.id();
            return Err(not_reached(format!(
                "A {size}×{size} with those rules is too small to be harder than {level}."
            )));
        }
        if order.strategy.is_none() {
            // One forcing net or trial can take seconds on a killer or a large grid, and no level needs them.
            let slow = *Strategy::ForcingNet.ratings().start();
            aim.highest = (*order.level.unwrap_or(Level::Hard).ratings(scale).end()).min(slow - 1);
        }
        Ok(aim)
    }

    /// A 4×4 leaves no room for the harder patterns: long searches have met no puzzle above these levels.
    fn hardest_level(&self) -> Level {
        match self.size {
            4 if self.killer || self.has_marks() || self.jigsaw && !self.flags.is_empty() => Level::Hard,
            4 if self.jigsaw => Level::Medium,
            4 => Level::Easy,
            _ => Level::Extreme,
        }
    }
}
