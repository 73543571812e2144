//! The search for a puzzle. A change to a draft stays unless it takes the draft further from the order, and a draft
//! that stops improving makes way for a new one.

use super::draft::{Draft, Orderable, Setter};
use super::judge::{Miss, judge};
use super::order::Order;
use super::search::{Bench, Search};
use crate::grid::{GridOf, Layout};
use crate::{Error, Random};

/// A puzzle made to order.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Generated<L: Layout, Rating> {
    /// The grid, with the rules that were made for it.
    pub layout: L,
    /// The givens.
    pub puzzle: GridOf<L>,
    /// The only solution.
    pub solution: GridOf<L>,
    /// As the rater gives it.
    pub rating: Rating,
}

type MadeBy<S> = Generated<<S as Setter>::Layout, <S as Setter>::Rating>;

type Judged<L> = (Draft<L>, Miss<L>);

impl Order {
    /// The search for a puzzle with one solution. Different orders get unrelated puzzles from one seed.
    ///
    /// Fails with [`InvalidInput`](crate::ErrorCode::InvalidInput) if no rules fit the grid, and with
    /// [`TargetNotReached`](crate::ErrorCode::TargetNotReached) if it is known not to have that level or strategy.
    ///
    /// ```
    /// use sudokuru_core::generate::{Order, Shape};
    /// use sudokuru_core::{Random, grid::Standard, rating::Level};
    ///
    /// let (order, random) = (Order { level: Some(Level::Medium), ..Order::default() }, &mut Random::from_seed("one"));
    /// assert_eq!(order.search(&Standard, random)?.finish()?.rating.level, Level::Medium);
    ///
    /// let jigsaw = order.search(&Shape { size: 7, jigsaw: true, ..Shape::default() }, random)?.finish()?;
    /// assert_eq!(jigsaw.layout.rules().regions().len(), 49);
    /// # Ok::<(), sudokuru_core::Error>(())
    /// ```
    pub fn search<G: Orderable>(&self, grid: &G, random: &mut Random) -> Result<Search<MadeBy<G::Setter>>, Error> {
        let (setter, random) = grid.setter(self, false, random)?;
        Ok(Search::new(self.max_work, random, |bench| climb(setter, bench)))
    }
}

async fn climb<S: Setter>(mut setter: S, mut bench: Bench) -> Result<MadeBy<S>, Error> {
    let mut best: Option<Judged<S::Layout>> = None;
    // The tries since the last one that came nearer.
    let mut failures = 0;
    loop {
        best.take_if(|(_, miss)| failures >= miss.nearness.patience());
        failures += 1;
        let draft = match &best {
            Some((draft, miss)) => setter.nudge(draft, miss.trouble, &mut bench).await?,
            None => Some(setter.fresh(&mut bench).await?),
        };
        let Some(draft) = draft else { continue };
        let miss = match judge(&setter, &draft, &mut bench).await {
            Ok(rating) => {
                return Ok(Generated {
                    puzzle: draft.puzzle(),
                    solution: draft.solution,
                    layout: draft.layout,
                    rating,
                });
            }
            Err(miss) => miss,
        };
        let before = best.as_ref().map(|(_, miss)| miss.nearness);
        if Some(miss.nearness) > before {
            failures = 0;
        }
        if Some(miss.nearness) >= before {
            best = Some((draft, miss));
        }
    }
}
