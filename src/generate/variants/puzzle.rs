//! The search for a puzzle on any grid. It climbs as the 9×9 search does, over givens or over cages.

use std::cmp::Reverse;

use super::givens::GivensSetter;
use super::killer::{CageSetter, with_gentle_cages};
use super::paced::{Meter, VariantSearch};
use super::setter::{Miss, Setter};
use super::shape::Shape;
use crate::generate::Order;
use crate::generate::aim::{Aim, Screening};
use crate::generate::climb::{Climb, Nearness};
use crate::grid::{BoardOf, General, Layout, Rules, Set};
use crate::rating::{GeneralRating, Level, Path, RatedStepOf};
use crate::strategies::Strategy;
use crate::tutor::simplest_step;
use crate::{Error, Random};

/// Some grids lend themselves to a level less than others, so each gets only this many fresh drafts.
const DRAFTS_PER_GRID: usize = 20;

/// A puzzle made to order on any grid.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct VariantPuzzle {
    /// With a jigsaw's new pieces and a killer's new cages.
    pub rules: Rules,
    /// The givens in reading order, with 0 for empty.
    pub puzzle: Vec<u8>,
    /// The only solution.
    pub solution: Vec<u8>,
    /// As [`rate_in`](crate::rating::rate_in) gives it.
    pub rating: GeneralRating,
}

impl VariantSearch<VariantPuzzle> {
    /// The search for a puzzle with one solution. With neither a level nor a strategy, any up to hard will do. A
    /// killer's cages have the order's symmetry too, and only a beginner's or an easy killer has givens.
    ///
    /// Fails with [`InvalidInput`](crate::ErrorCode::InvalidInput) if no rules fit the shape, and with
    /// [`TargetNotReached`](crate::ErrorCode::TargetNotReached) if it can't have that level or strategy.
    ///
    /// ```
    /// use sudokuru_core::Random;
    /// use sudokuru_core::generate::{Order, Resumable, Shape, VariantSearch};
    /// use sudokuru_core::rating::Level;
    ///
    /// let shape = Shape { size: 7, jigsaw: true, ..Shape::default() };
    /// let order = Order { level: Some(Level::Medium), ..Order::default() };
    /// let made = VariantSearch::for_puzzle(shape, &order, &mut Random::from_seed("example"))?.finish()?;
    /// assert_eq!((made.puzzle.len(), made.rules.box_shape(), made.rating.level), (49, None, Level::Medium));
    /// # Ok::<(), sudokuru_core::Error>(())
    /// ```
    pub fn for_puzzle(shape: Shape, order: &Order, random: &mut Random) -> Result<Self, Error> {
        let shape = shape.checked()?;
        let Order { level, strategy, symmetry, max_work } = *order;
        let mut aim = Aim::new(level, strategy)?;
        shape.check_can_have(aim)?;
        if strategy.is_none() {
            // One forcing net or trial can take seconds on a killer or a large grid, and no level needs them.
            let slow = *Strategy::ForcingNet.ratings().start();
            aim.highest = (*level.unwrap_or(Level::Hard).ratings().end()).min(slow - 1);
        }
        let mut random = random.for_order(format!("{shape:?} {level:?} {strategy:?} {symmetry:?}").encode_utf16());
        Ok(Self::new("puzzle", max_work, async move |meter| {
            let (meter, random) = (&meter, &mut random);
            loop {
                let full = shape.fill(meter, random).await?;
                let solution = full.solution.clone();
                let found = if !shape.killer {
                    climb(GivensSetter::new(full, aim, symmetry), aim, meter, random).await?
                } else if aim.highest > *Level::Easy.ratings().end() {
                    climb(CageSetter::new(full, aim, symmetry), aim, meter, random).await?
                } else {
                    let Some(caged) = with_gentle_cages(full, symmetry, random) else { continue };
                    climb(GivensSetter::new(caged, aim, symmetry), aim, meter, random).await?
                };
                if let Some((start, rating)) = found {
                    let (rules, puzzle) = (start.layout().rules().clone(), start.layout().values(start.values()));
                    return Ok(VariantPuzzle { rules, puzzle, solution, rating });
                }
            }
        }))
    }
}

async fn climb<S: Setter>(
    mut setter: S,
    aim: Aim,
    meter: &Meter,
    random: &mut Random,
) -> Result<Option<(BoardOf<General>, GeneralRating)>, Error> {
    let mut climb = Climb::<(S::Draft, Miss)>::new();
    let mut fresh_drafts = 0;
    loop {
        let draft = match climb.begin_try() {
            Some((draft, miss)) => setter.nudge(draft, miss, meter, random).await?,
            None if fresh_drafts == DRAFTS_PER_GRID => return Ok(None),
            None => {
                fresh_drafts += 1;
                setter.fresh(meter, random).await?
            }
        };
        let miss = match setter.start(&draft, meter).await? {
            Err(miss) => miss,
            Ok(start) => match judge(&start, aim, meter).await {
                Ok(rating) => return Ok(Some((start, rating))),
                Err(miss) => miss,
            },
        };
        let nearness = miss.nearness;
        climb.offer((draft, miss), nearness);
    }
}

/// Follows the path that rates the draft, as far as that could still meet the aim.
async fn judge(start: &BoardOf<General>, aim: Aim, meter: &Meter) -> Result<GeneralRating, Miss> {
    let layout = start.layout();
    let mut screening = Screening::new(aim, Path::new(start.clone(), 0));
    let mut steps = Vec::new();
    while let Some((rating, step)) = screening.advance(aim.highest) {
        steps.push(RatedStepOf::new(step));
        meter.looked_for_step(layout, rating).await;
    }
    let (nearness, trouble) = (screening.nearness, screening.path.board.empty_cells());
    if !trouble.is_empty() {
        meter.looked_for_step(layout, aim.highest).await;
        let notes = layout.digits().map(|digit| screening.path.board.places(digit).len()).sum();
        // One given can finish a draft wherever it is stuck, but cages must be eased bit by bit.
        let stuck = if start.givens().is_empty() { Nearness::Stuck(Reverse(notes)) } else { Nearness::TooHard };
        return Err(Miss { nearness: nearness.max(stuck), trouble });
    }
    meter.end_try(0).await;
    if screening.is_promising() {
        let rating = GeneralRating::of_path(start, steps);
        if aim.is_met_by(rating.level, rating.hardest) && tutor_meets(start.clone(), aim.strategy, meter).await {
            return Ok(rating);
        }
        // The path takes singles for granted, so only the rating tells that they are too hard.
        if aim.level == Some(Level::Beginner) && rating.level > Level::Beginner {
            return Err(Miss {
                nearness: Nearness::Stuck(Reverse(start.empty_cells().len())),
                trouble: start.empty_cells(),
            });
        }
    }
    Err(Miss { nearness, trouble })
}

async fn tutor_meets(mut board: BoardOf<General>, strategy: Option<Strategy>, meter: &Meter) -> bool {
    let Some(strategy) = strategy else { return true };
    while let Some(step) = simplest_step(&board, Strategy::EVERY) {
        if step.strategy == strategy {
            return true;
        }
        step.apply_to(&mut board);
        meter.looked_for_step(board.layout(), step.tenths()).await;
    }
    false
}
