//! The search for a drill on any grid.

use std::ops::ControlFlow;

use super::givens::GivensSetter;
use super::killer::CageSetter;
use super::paced::{Meter, VariantSearch};
use super::setter::Setter;
use super::shape::Shape;
use crate::deal::Symmetry;
use crate::generate::aim::Aim;
use crate::generate::drilling::{DrillOf, Walk, check_has_drills, play_one_step};
use crate::generate::{DrillSearch, Resumable};
use crate::grid::{BoardOf, General, Layout, Rules};
use crate::rating::Level;
use crate::strategies::Strategy;
use crate::{Error, Random};

/// How many changes a draft gets to become a proper puzzle.
const MOST_NUDGES: usize = 50;

/// A drill on any grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VariantDrill {
    /// The grid, with its rules.
    pub layout: General,
    /// The position and its step.
    pub drill: DrillOf<General>,
}

impl VariantSearch<VariantDrill> {
    /// As [`DrillSearch::new`], on a grid of this shape. [`Shape::for_strategy`] gives the plainest that will do.
    ///
    /// ```
    /// use sudokuru_core::Random;
    /// use sudokuru_core::generate::{DEFAULT_DRILL_WORK, Resumable, Shape, VariantSearch};
    /// use sudokuru_core::strategies::Strategy;
    ///
    /// let (shape, random) = (Shape { size: 6, ..Shape::default() }, &mut Random::from_seed("practice"));
    /// let made = VariantSearch::for_drill(shape, Strategy::ObviousPair, DEFAULT_DRILL_WORK, random)?.finish()?;
    /// assert_eq!(made.drill.step.strategy, Strategy::ObviousPair);
    /// # Ok::<(), sudokuru_core::Error>(())
    /// ```
    pub fn for_drill(shape: Shape, strategy: Strategy, max_work: u32, random: &mut Random) -> Result<Self, Error> {
        let shape = shape.checked()?;
        let aim = Aim::new(None, Some(strategy))?;
        check_has_drills(strategy)?;
        shape.check_can_have(aim)?;
        if shape == Shape::default().checked()? {
            // Only the 9×9 search can plant the rare patterns.
            let layout = General::new(&Rules::standard());
            let mut search = DrillSearch::in_layout(layout.clone(), strategy, max_work, random)?;
            return Ok(Self::new("drill", max_work, async move |meter| {
                loop {
                    if let Some(drill) = search.try_once()? {
                        return Ok(VariantDrill { layout, drill });
                    }
                    meter.end_try(0).await;
                }
            }));
        }
        let mut random = random.for_order(format!("{shape:?} drill {strategy:?}").encode_utf16());
        Ok(Self::new("drill", max_work, async move |meter| {
            loop {
                if let Some(made) = try_a_puzzle(shape, strategy, aim, &meter, &mut random).await? {
                    return Ok(made);
                }
            }
        }))
    }
}

async fn try_a_puzzle(
    shape: Shape,
    strategy: Strategy,
    aim: Aim,
    meter: &Meter,
    random: &mut Random,
) -> Result<Option<VariantDrill>, Error> {
    let full = shape.fill(meter, random).await?;
    let solution = full.solution.clone();
    let start = if shape.killer {
        // Most hard killers yield to the first few strategies, so the later ones need looser cages.
        let aim = if aim.lowest > *Level::Medium.ratings().end() { Aim::new(Some(Level::Extreme), None)? } else { aim };
        proper_puzzle(CageSetter::new(full, aim, Symmetry::None), meter, random).await?
    } else {
        proper_puzzle(GivensSetter::new(full, aim, Symmetry::None), meter, random).await?
    };
    let Some(mut board) = start else { return Ok(None) };
    let layout = board.layout().clone();
    let mut drill = play_up_to(strategy, &mut board, meter).await;
    let mut walk = Walk::new(board, layout.grid(&solution)?);
    while drill.is_none()
        && let Some(board) = walk.go_on(random)
    {
        drill = play_up_to(strategy, board, meter).await;
    }
    Ok(drill.map(|drill| VariantDrill { layout, drill }))
}

async fn proper_puzzle(
    mut setter: impl Setter,
    meter: &Meter,
    random: &mut Random,
) -> Result<Option<BoardOf<General>>, Error> {
    let mut draft = setter.fresh(meter, random).await?;
    for _ in 0..MOST_NUDGES {
        match setter.start(&draft, meter).await? {
            Ok(start) => return Ok(Some(start)),
            Err(miss) => draft = setter.nudge(&draft, &miss, meter, random).await?,
        }
    }
    Ok(None)
}

async fn play_up_to(strategy: Strategy, board: &mut BoardOf<General>, meter: &Meter) -> Option<DrillOf<General>> {
    loop {
        let progress = play_one_step(strategy, board);
        meter.looked_for_step(board.layout(), *strategy.ratings().start()).await;
        if let ControlFlow::Break(drill) = progress {
            return drill;
        }
    }
}
