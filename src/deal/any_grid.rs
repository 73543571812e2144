//! Puzzles on the other grids: fill, cut, and dig for as long as the level's rules still finish the puzzle.

use std::ops::RangeInclusive;

use super::cutter::{Cages, Cut};
use super::fill::{full_grid, guess, units_of};
use super::patterns::finishes;
use super::sheet::{Sheet, Units};
use super::sums::Sums;
use super::{Dealt, Draw, Level, Symmetry, standard};
use crate::grid::{Cage, Flag, Rules};
use crate::{Error, ErrorCode, Random};

/// A puzzle on any grid. Values are in reading order, with 0 for an empty cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealtOnGrid {
    /// The grid's rules, with the puzzle's own pieces and cages.
    pub rules: Rules,
    /// How hard it is.
    pub level: Level,
    /// The givens.
    pub puzzle: Vec<u8>,
    /// The only solution.
    pub solution: Vec<u8>,
}

/// The only flags that a dealt grid can have.
const FLAGS: [Flag; 2] = [Flag::Diagonals, Flag::Windows];

/// A killer's cages, by level.
const CUTS: [Cut; 4] = [
    Cut { sizes: &[2, 2, 2, 3], choices: 1 },
    Cut { sizes: &[2, 2, 2, 3], choices: 4 },
    Cut { sizes: &[2, 2, 2, 3, 3, 4], choices: 3 },
    Cut { sizes: &[2, 2, 3, 3, 4], choices: 1 },
];

/// How often one solution is dug, or its cages are changed, before another is drawn.
const DIGS: usize = 16;
const CHANGES: usize = 64;

/// The field of a rule with which no puzzle is dealt, if `plain` has one.
pub fn undealt_rule(plain: &Rules) -> Option<&'static str> {
    let flag = Flag::ALL.iter().find(|flag| plain.has(**flag) && !FLAGS.contains(flag));
    flag.map(|flag| flag.id()).or((!plain.all_marked().is_empty()).then_some("allMarked"))
}

/// The levels that [`on_grid`] deals. A small grid leaves no room for the harder patterns.
pub fn levels(plain: &Rules, killer: bool) -> &'static [Level] {
    if undealt_rule(plain).is_some() {
        return &[];
    }
    let hardest = match plain.size() {
        4 => Level::Easy,
        5 if killer => Level::Medium,
        size if size <= 6 || killer => Level::Hard,
        _ => Level::Expert,
    };
    &Level::ALL[..=hardest as usize]
}

/// The puzzle of a level on any grid, for a day or a seed. The default level is medium, or the hardest below that.
///
/// `plain` has no cages, and any regions in it ask for a jigsaw. Fails if the grid does not have the level.
pub fn on_grid(plain: &Rules, killer: bool, level: Option<Level>, draw: Draw) -> Result<DealtOnGrid, Error> {
    let (size, offered) = (plain.size(), levels(plain, killer));
    let level = level.unwrap_or(offered.last().map_or(Level::Medium, |&hardest| hardest.min(Level::Medium)));
    if plain.is_standard() && !killer {
        let Dealt { puzzle, solution } = standard(level, draw);
        let [puzzle, solution] = [puzzle, solution].map(|grid| grid.values().to_vec());
        return Ok(DealtOnGrid { rules: plain.clone(), level, puzzle, solution });
    }
    if !offered.contains(&level) {
        let message = format!(
            "A {size}×{size} with those rules has no {} puzzle to deal. levelsOf lists its levels.",
            level.name()
        );
        return Err(Error::new(ErrorCode::TargetNotReached, message));
    }
    let flags = FLAGS.map(|flag| plain.has(flag)).into_iter().chain([killer]).map(usize::from);
    let kind = [size, plain.box_shape().map_or(0, |(height, _)| height)].into_iter().chain(flags);
    let random = &mut draw.random(level).for_order(kind.map(|number| number as u16));
    let recipe = Recipe::new(size, killer, level);
    loop {
        let (rules, solution) = full_grid(plain, random)?;
        let units = units_of(&rules, false);
        let mut dealer = Dealer { recipe, units: &units, solution: &solution, sums: None };
        let found = if killer {
            dealer.killer(CUTS[level as usize], random)
        } else {
            (0..DIGS).find_map(|_| dealer.dig(random)).map(|puzzle| (Vec::new(), puzzle))
        };
        if let Some((cages, puzzle)) = found {
            return Ok(DealtOnGrid { rules: rules.with_cages(cages)?, level, puzzle, solution });
        }
    }
}

/// What a level means on one kind of grid.
#[derive(Clone, Copy)]
struct Recipe {
    /// The rules that finish the puzzle.
    rules: Level,
    /// The rules that don't.
    too_easy: Option<Level>,
    fewest_givens: usize,
    /// Whether the cages alone must do.
    is_bare: bool,
    /// Whether digging ends at the first pair that takes the level's own rules. That is quicker on a large grid.
    stops_early: bool,
}

impl Recipe {
    fn new(size: usize, killer: bool, level: Level) -> Self {
        let percent = match (level, killer, size > 9) {
            (Level::Beginner, false, false) => 54,
            (Level::Beginner, false, true) => 62,
            (Level::Easy, false, false) if size <= 6 => 25,
            (Level::Easy, false, false) => 35,
            (Level::Easy, false, true) => 48,
            (Level::Beginner, true, _) => 35,
            (Level::Easy, true, _) => 10,
            _ => 0,
        };
        let (rules, too_easy) = match level {
            // Hardly any small puzzle needs more than singles, so there the singles themselves make three levels.
            Level::Easy if size <= 6 && !killer => (Level::Beginner, None),
            Level::Medium if size <= 6 && !killer => (level, Some(Level::Beginner)),
            _ => (level, level.below()),
        };
        let (is_bare, stops_early) = (killer && size <= 9 && level >= Level::Medium, size > 9 && level >= Level::Hard);
        Self { rules, too_easy, fewest_givens: size * size * percent / 100, is_bare, stops_early }
    }
}

struct Dealer<'a> {
    recipe: Recipe,
    units: &'a Units,
    solution: &'a [u8],
    sums: Option<Sums>,
}

impl<'a> Dealer<'a> {
    fn start(&mut self, puzzle: &[u8]) -> Sheet<'a> {
        self.sums.iter_mut().for_each(Sums::forget);
        Sheet::new(self.units, puzzle)
    }

    fn finishes(&mut self, sheet: &mut Sheet, levels: RangeInclusive<Level>, goal: &[usize]) -> bool {
        finishes(sheet, levels, goal, &mut |sheet, stage| {
            self.sums.iter_mut().for_each(|sums| sums.take_steps(sheet, stage));
        })
    }

    fn is_too_easy(&mut self, sheet: &mut Sheet) -> bool {
        self.recipe.too_easy.is_some_and(|level| self.finishes(sheet, Level::Easy..=level, &[]))
    }

    /// Empties each pair of opposite cells, in a random order, if the rules then still finish the puzzle.
    fn dig(&mut self, random: &mut Random) -> Option<Vec<u8>> {
        let (mut puzzle, stops_early) = (self.solution.to_vec(), self.recipe.stops_early);
        let mut firsts: Vec<usize> = (0..puzzle.len().div_ceil(2)).collect();
        random.shuffle(&mut firsts);
        for first in firsts {
            let needed = self.try_emptying(&mut puzzle, first);
            if stops_early && needed == Some(self.recipe.rules) {
                break;
            }
        }
        let sheet = &mut self.start(&puzzle);
        (!self.is_too_easy(sheet)).then_some(puzzle)
    }

    /// Empties a cell and its opposite if they may go, and then gives the level whose rules it takes to fill them again.
    /// The rules finished the puzzle with them, so they need do no more.
    fn try_emptying(&mut self, puzzle: &mut [u8], first: usize) -> Option<Level> {
        let (pair, rules) = ([first, puzzle.len() - 1 - first], self.recipe.rules);
        pair.iter().for_each(|&cell| puzzle[cell] = 0);
        let sheet = &mut self.start(puzzle);
        if puzzle.len() - sheet.empty >= self.recipe.fewest_givens {
            for &level in &Level::ALL[rules.min(Level::Easy) as usize..=rules as usize] {
                if level == Level::Medium && self.has_two_solutions(sheet, &pair) {
                    break;
                }
                if self.finishes(sheet, level..=level, &pair) {
                    return Some(level);
                }
            }
        }
        pair.iter().for_each(|&cell| puzzle[cell] = self.solution[cell]);
        None
    }

    /// Whether a few guesses find another solution. No rules finish such a puzzle, so this changes no result. It
    /// saves 15% of the time for a hard diagonal puzzle, and 27% for an expert one.
    fn has_two_solutions(&self, sheet: &Sheet, pair: &[usize]) -> bool {
        let is_worth_it = self.recipe.rules >= Level::Hard && self.sums.is_none() && self.units.size <= 9;
        pair.iter().find(|&&cell| is_worth_it && sheet.digits[cell] == 0).is_some_and(|&cell| {
            let mut other = sheet.clone();
            other.remove(cell, 1 << (self.solution[cell] - 1));
            guess(other, &mut 3, &mut Random::from_seed("")).is_some()
        })
    }

    /// Cuts cages, and changes them until they suit: it joins two while the puzzle is too easy, and cuts anew round a
    /// cell that stands alone or that the rules can't fill. A killer with givens is dug instead.
    fn killer(&mut self, cut: Cut, random: &mut Random) -> Option<(Vec<Cage>, Vec<u8>)> {
        let (solution, cells) = (self.solution, 0..self.solution.len());
        let mut cages = Cages::new(solution, self.units.size, Symmetry::Rotational, cut, random);
        for _ in 0..CHANGES {
            let trouble = if cages.has_few_single_cells() {
                let (list, empty) = (cages.to_list(), vec![0; cells.end]);
                self.sums = Some(Sums::new(self.units, &list, self.recipe.rules));
                if !self.recipe.is_bare {
                    return Some((list, self.dig(random)?));
                }
                let sheet = &mut self.start(&empty);
                if self.is_too_easy(sheet) {
                    None
                } else if self.finishes(sheet, self.recipe.rules..=self.recipe.rules, &[]) {
                    return Some((list, empty));
                } else {
                    random.pick(cells.clone().filter(|&cell| sheet.digits[cell] == 0))
                }
            } else {
                random.pick(cells.clone().filter(|&cell| cages.len(cell) == 1))
            };
            match trouble {
                Some(cell) => cages.recut_around(cell, solution, cut, random),
                None => cages.join_two(cut, random),
            }
        }
        None
    }
}
