use std::ops::ControlFlow;

use crate::deal::{Digger, Symmetry};
use crate::generate::search::not_reached;
use crate::grid::{CellSet, Grid};
use crate::{Error, ErrorCode, Random};

/// No puzzle with fewer givens has only one solution (McGuire, Tugemann and Civario, 2012).
const FEWEST_GIVENS: usize = 17;
/// How many groups a trade gives back. With one or two, few trades lead anywhere new; with more, most end worse.
const GROUPS_PER_TRADE: usize = 3;
/// One in this many trades is kept even though it ends with more givens.
const SETBACK_ODDS: u32 = 8;

/// What [`make_puzzle`] should make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    /// The exact number of givens.
    pub filled: usize,
    /// The pattern of the givens.
    pub symmetry: Symmetry,
    /// How many times to try taking a group of givens away before giving up.
    pub max_work: u32,
}

impl Target {
    /// About a second as WebAssembly.
    pub const DEFAULT_WORK: u32 = 1_000_000;

    /// `filled` givens, with the default symmetry and work.
    pub fn new(filled: usize) -> Self {
        Self { filled, symmetry: Symmetry::default(), max_work: Self::DEFAULT_WORK }
    }
}

/// A puzzle with exactly the target's number of givens, whose only solution is `solution`.
///
/// `progress` hears of each new lowest number of givens, and may stop the search. A search that is stopped, runs out
/// of work or has an impossible target fails with [`ErrorCode::TargetNotReached`].
///
/// ```
/// use std::ops::ControlFlow;
///
/// use sudokuru_core::Random;
/// use sudokuru_core::deal::random_solution;
/// use sudokuru_core::generate::{Target, make_puzzle};
///
/// let mut random = Random::from_seed("example");
/// let solution = random_solution(&mut random);
/// let puzzle = make_puzzle(&solution, Target::new(26), &mut random, &mut |_| ControlFlow::Continue(()))?;
/// assert_eq!(puzzle.filled().len(), 26);
/// # Ok::<(), sudokuru_core::Error>(())
/// ```
pub fn make_puzzle(
    solution: &Grid,
    target: Target,
    random: &mut Random,
    progress: &mut dyn FnMut(usize) -> ControlFlow<()>,
) -> Result<Grid, Error> {
    check_solution(solution)?;
    let Target { filled, symmetry, max_work } = target;
    // Otherwise one seed would give every solution much the same pattern of givens. Two bands tell solutions apart.
    let triples = solution.values()[..54].chunks(3).map(|three| three.iter().fold(0, |n, &v| n * 10 + u16::from(v)));
    let random = &mut random.for_order(triples.chain([filled as u16, symmetry as u16]));
    let mut groups = symmetry.groups();
    let mut dig = Dig::new(target, &groups, progress)?;
    let mut current = Digger::new(solution);
    random.shuffle(&mut groups);
    let mut outcome = dig.pass(&mut current, &groups);
    while outcome.is_continue() {
        outcome = dig.trade(&mut current, &mut groups, random);
    }
    match outcome {
        ControlFlow::Break(Stop::Reached(puzzle)) => Ok(puzzle),
        ControlFlow::Break(Stop::Asked) => Err(not_reached("The search was stopped.")),
        _ => Err(not_reached(format!(
            "No puzzle with {filled} givens turned up within a maxWork of {}; the fewest was {}.",
            max_work, dig.fewest
        ))),
    }
}

fn check_solution(solution: &Grid) -> Result<(), Error> {
    if let Some(cell) = (!solution.filled()).first() {
        return Err(Error::new(ErrorCode::InvalidInput, format!("The solution must be full, but {cell} is empty.")));
    }
    // The solver is quicker to say that nothing is wrong.
    if crate::search::count_solutions(solution, 1) == 1 { Ok(()) } else { solution.check_no_duplicates() }
}

enum Stop {
    Reached(Grid),
    OutOfWork,
    Asked,
}

/// A search for one target.
struct Dig<'a> {
    filled: usize,
    work_left: u32,
    fewest: usize,
    /// The cells that are their own mirror image, and the size of every other group.
    loners: CellSet,
    group_size: usize,
    progress: &'a mut dyn FnMut(usize) -> ControlFlow<()>,
}

impl<'a> Dig<'a> {
    fn new(
        Target { filled, symmetry, max_work }: Target,
        groups: &[CellSet],
        progress: &'a mut dyn FnMut(usize) -> ControlFlow<()>,
    ) -> Result<Self, Error> {
        let loners = groups.iter().filter(|group| group.len() == 1).fold(CellSet::EMPTY, |all, &group| all | group);
        let group_size = symmetry.period();
        let dig = Self { filled, work_left: max_work, fewest: 81, loners, group_size, progress };
        if !(FEWEST_GIVENS..=81).contains(&filled) {
            Err(not_reached(format!("A puzzle with one solution has 17 to 81 givens, not {filled}.")))
        } else if !dig.can_reach_target(CellSet::ALL) {
            Err(not_reached(format!("Quarter symmetry needs a multiple of 4 givens, or one more, not {filled}.")))
        } else {
            Ok(dig)
        }
    }

    /// Whether taking whole groups from `givens` can leave exactly the target's number.
    fn can_reach_target(&self, givens: CellSet) -> bool {
        let excess = givens.len().checked_sub(self.filled);
        excess.is_some_and(|excess| excess % self.group_size <= (givens & self.loners).len())
    }

    /// Tries once to remove each of `groups` that is given.
    fn pass(&mut self, digger: &mut Digger, groups: &[CellSet]) -> ControlFlow<Stop> {
        for &group in groups {
            if self.fewest == self.filled {
                break;
            }
            if !group.intersects(digger.givens()) || !self.can_reach_target(digger.givens() - group) {
                continue;
            }
            let Some(work_left) = self.work_left.checked_sub(1) else { return ControlFlow::Break(Stop::OutOfWork) };
            self.work_left = work_left;
            if digger.try_remove(group) && digger.givens().len() < self.fewest {
                self.fewest = digger.givens().len();
                (self.progress)(self.fewest).map_break(|()| Stop::Asked)?;
            }
        }
        if self.fewest == self.filled {
            ControlFlow::Break(Stop::Reached(digger.puzzle()))
        } else {
            ControlFlow::Continue(())
        }
    }

    /// Gives a few groups back, in the hope that more of the others can then go.
    fn trade(&mut self, current: &mut Digger, groups: &mut [CellSet], random: &mut Random) -> ControlFlow<Stop> {
        random.shuffle(groups);
        let mut trial = current.clone();
        let mut end = groups.len();
        // The returned groups move to the end of the pass, or they would simply go again.
        for _ in 0..GROUPS_PER_TRADE {
            if let Some(index) = groups[..end].iter().position(|group| !group.intersects(trial.givens())) {
                trial.restore(groups[index]);
                end -= 1;
                groups.swap(index, end);
            }
        }
        self.pass(&mut trial, groups)?;
        // Now and then a worse puzzle is kept, or the walk would stay in one hollow.
        if trial.givens().len() <= current.givens().len() || random.below(SETBACK_ODDS) == 0 {
            *current = trial;
        }
        ControlFlow::Continue(())
    }
}
