//! Which levels each kind of grid has.

use std::ops::RangeInclusive;

use super::shape::Shape;
use crate::clues::{ClueKind, Relation};
use crate::generate::order::{Aim, Order};
use crate::generate::search::{DEFAULT_WORK, not_reached};
use crate::rating::Level::{self, *};
use crate::rating::Scale;
use crate::strategies::Strategy;
use crate::{Error, Random};

/// On an unusual grid, a level is offered if it comes for this many seeds in a row, each within a small share of the
/// default work. The whole of it then leaves a wide margin for an unlucky seed.
const TRIALS: u8 = 3;
const TRIAL_WORK: u32 = DEFAULT_WORK / 14;

impl Shape {
    /// The levels that come for every seed within the default work, easiest first. Fails if no rules fit the shape.
    pub fn levels(&self) -> Result<Vec<Level>, Error> {
        self.plain_rules()?;
        let comes = |level| {
            let order = Order { level: Some(level), max_work: TRIAL_WORK, ..Order::default() };
            let search = |seed: u8| order.search(self, &mut Random::from_code_units([seed.into()]))?.finish();
            (0..TRIALS).all(|seed| search(seed).is_ok())
        };
        let usual = self.usual_levels();
        Ok(Level::ALL
            .into_iter()
            .filter(|&level| usual.contains(&level) && (self.is_usual() || comes(level)))
            .collect())
    }

    /// The levels that such grids have, as far as sweeps over many seeds show.
    fn usual_levels(&self) -> RangeInclusive<Level> {
        let is_bare = !self.jigsaw && self.flags.is_empty();
        let hardest = match self.size {
            13.. if self.clues.contains(&ClueKind::Sandwich) => Medium,
            _ if self.has_marks() => Hard,
            4 if self.killer || !self.jigsaw => Easy,
            4 => Medium,
            5 if self.killer => Medium,
            5 => Hard,
            6 if self.killer => Hard,
            8 | 9 if self.killer && is_bare => Extreme,
            11.. if self.killer => Medium,
            6 | 13.. => Expert,
            _ if self.killer || self.has_further_rules() => Expert,
            _ => Extreme,
        };
        if self.has_further_rules() { Easy..=hardest } else { Beginner..=hardest }
    }

    /// Whether it is like the grids that were swept. Others may leave no room for a level, or have no solution at all.
    fn is_usual(&self) -> bool {
        let never_marked = self.all_marked.iter().filter(|kind| !self.clues.contains(kind)).count();
        let binding = self.flags.len() + never_marked + usize::from(self.jigsaw) + usize::from(self.killer);
        !self.has_further_rules() || self.size >= 8 && binding <= 1 && self.clues.len() <= 4 && !self.killer
    }

    /// Fails if no puzzle of this shape can fill the order.
    pub(super) fn aim_for(&self, order: &Order) -> Result<Aim, Error> {
        let scale = Scale::new(self.size, self.has_constraints());
        let mut aim = Aim::new(order, scale)?;
        self.check_can_have(aim, scale)?;
        if aim.strategy.is_some() {
            return Ok(aim);
        }
        let any = if self.has_marks() { Medium } else { Hard.min(*self.usual_levels().end()) };
        // A killer with no givens is never called easy.
        aim.level = aim.level.or((any == Easy && self.killer).then_some(Easy));
        // One forcing net or trial can take seconds on a killer or a large grid, and no level needs them.
        let below = |strategy: Strategy| strategy.ratings().start() - 1;
        aim.highest = below(Strategy::ForcingNet).min(*aim.level.unwrap_or(any).ratings(scale).end());
        // Very many steps of one level lift a killer to the next, and those are the quicker ones to find.
        if self.killer && !self.has_marks() && self.size > 6 && aim.level > Some(Hard) {
            aim.lowest = *Hard.ratings(scale).start();
            aim.highest =
                if aim.level == Some(Expert) { below(Strategy::SumConflict) } else { *Expert.ratings(scale).end() };
        }
        Ok(aim)
    }

    fn check_can_have(&self, aim: Aim, scale: Scale) -> Result<(), Error> {
        let size = self.size;
        // A 4×4 leaves no room for the harder patterns: long searches have met no puzzle above these levels.
        let hardest = match size {
            4 if self.has_marks() || self.jigsaw && !self.flags.is_empty() => Hard,
            4 if self.jigsaw || self.killer => Medium,
            4 => Easy,
            _ => Extreme,
        };
        let fits_nowhere = |kind: &&ClueKind| {
            let is_empty = |relation: Relation| relation.for_peers().table(0) == &[0; 16];
            kind.is_markable() && kind.relation(size, None).is_some_and(is_empty)
        };
        Err(not_reached(
            if let Some((strategy, needed)) = aim.strategy.and_then(|it| Some((it.id(), self.lacks(it)?))) {
                format!("A puzzle that needs {strategy} must have {needed}.")
            } else if aim.lowest > *hardest.ratings(scale).end() {
                format!("A {size}×{size} with those rules is too small to be harder than {}.", hardest.id())
            } else if let Some(kind) = self.clues.iter().find(fits_nowhere) {
                format!("No two digits of a {size}×{size} fit the clue {}.", kind.id())
            } else if aim.level == Some(Beginner) && self.has_marks() {
                "A beginner's puzzle needs only singles, so it has no use for clues. The lowest level is easy.".into()
            } else {
                return Ok(());
            },
        ))
    }
}
