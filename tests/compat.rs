//! Properties of the drop-in on positions beyond the recorded calls.

use sudokuru_core::Random;
use sudokuru_core::compat::{HintStrategy, hint, puzzle_data};
use sudokuru_core::grid::{Cell, Digit, DigitSet, Grid, Unit};

/// The recorded puzzles that have a result, with their solutions.
fn puzzles() -> Vec<(Grid, Grid)> {
    let parse = |line| {
        let recorded: serde_json::Value = serde_json::from_str(line).unwrap();
        let grid = |text: &serde_json::Value| text.as_str()?.parse().ok();
        Some((grid(&recorded["board"])?, grid(&recorded["result"]["solution"])?))
    };
    include_str!("../js-tests/fixtures/recorded-puzzle-data.jsonl").lines().filter_map(parse).collect()
}

/// A game some way in. Each cell's notes are missing, or hold its right digit among true and stale candidates.
fn game(puzzle: &Grid, solution: &Grid, random: &mut Random) -> (Grid, [DigitSet; 81]) {
    let [filled, missing, stale, thinned] = [4, 3, 4, 8].map(|most| random.below(most));
    let mut values = *puzzle;
    for cell in Cell::all().filter(|_| random.below(8) < filled) {
        values.set(cell, solution.get(cell).unwrap());
    }
    let mut notes = values.candidates();
    for cell in Cell::all() {
        let notes = &mut notes[cell.index()];
        if random.below(8) < stale {
            *notes |= DigitSet::from_bits(random.next_u32() as u16);
        }
        if random.below(16) < thinned {
            *notes &= DigitSet::from_bits(random.next_u32() as u16);
        }
        *notes = if random.below(8) < missing { DigitSet::EMPTY } else { notes.with(solution.get(cell).unwrap()) };
    }
    (values, notes)
}

#[test]
fn no_hint_is_wrong_for_any_order_of_strategies() {
    let mut random = Random::from_seed("compat");
    let mut seen = [0; HintStrategy::COUNT];
    let mut strategies: Vec<_> = HintStrategy::all().collect();
    for (puzzle, solution) in puzzles() {
        for _ in 0..1000 {
            let (values, notes) = game(&puzzle, &solution, &mut random);
            random.shuffle(&mut strategies);
            let Ok(hint) = hint(&values, &notes.map(|notes| notes.bits()), &strategies, None) else { continue };
            seen[hint.strategy.number()] += 1;
            let context = || format!("{hint:?} on {values} with {notes:?}");
            assert!(hint.placement.is_none_or(|it| solution.get(it.cell) == Some(it.digit)), "{}", context());
            assert!(hint.placement.is_some() || hint.targets().next().is_some(), "{}", context());
            for cell in hint.targets() {
                assert!(!hint.removed_digits.contains(solution.get(cell).unwrap()), "{}", context());
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 0), "some strategy was never tried: {seen:?}");
}

/// A list that starts with the two note strategies takes a short cut; repeating the first one avoids it.
#[test]
fn tidying_in_bulk_changes_nothing() {
    let one_by_one = [&[HintStrategy::AMEND_NOTES], HintStrategy::DEFAULT_LIST.as_slice()].concat();
    for (puzzle, _) in puzzles() {
        assert_eq!(
            puzzle_data(&puzzle, &one_by_one).unwrap(),
            puzzle_data(&puzzle, &HintStrategy::DEFAULT_LIST).unwrap()
        );
    }
}

/// The cause of the first instance of a set, found by trying every subset against the definition.
fn first_set_by_definition(values: &Grid, notes: &[DigitSet; 81], hidden: bool, size: usize) -> Option<Vec<Cell>> {
    let noted = |cells: &[Cell]| cells.iter().fold(DigitSet::EMPTY, |all, cell| all | notes[cell.index()]);
    let options = |cells: &[Cell]| {
        if cells.iter().any(|cell| notes[cell.index()].is_empty()) { DigitSet::ALL } else { noted(cells) }
    };
    fn counts(set: &[Cell], qualifies: &dyn Fn(&[Cell]) -> bool) -> bool {
        let without = |skipped: usize| [&set[..skipped], &set[skipped + 1..]].concat();
        !set.is_empty() && qualifies(set) && !(0..set.len()).any(|skipped| counts(&without(skipped), qualifies))
    }
    Unit::all().find_map(|unit| {
        let placed: DigitSet = unit.cells().iter().filter_map(|cell| values.get(cell)).collect();
        let empty: Vec<_> = (unit.cells() - values.filled()).iter().collect();
        let rest = |set: &[Cell]| empty.iter().copied().filter(|cell| !set.contains(cell)).collect::<Vec<_>>();
        let qualifies = |set: &[Cell]| {
            (if hidden { options(set) - options(&rest(set)) - placed } else { options(set) }).len() == set.len()
        };
        let removes = |set: &[Cell]| match hidden {
            true => noted(set).intersects(options(&rest(set)) - placed),
            false => size == 1 || noted(&rest(set)).intersects(options(set)),
        };
        let subset = |bits: u32| (0..empty.len()).filter(|i| bits >> i & 1 != 0).map(|i| empty[i]).collect::<Vec<_>>();
        let subsets = (0..1 << empty.len()).filter(|bits: &u32| bits.count_ones() as usize == size).map(subset);
        let first = subsets.filter(|set| counts(set, &qualifies) && removes(set)).min()?;
        Some(if hidden { rest(&first) } else { first })
    })
}

/// The recorded calls hold few boards with several mistakes, where sets take their oddest shapes.
#[test]
fn sets_follow_their_definition_even_on_boards_with_mistakes() {
    const SETS: [[usize; 2]; 8] = [[2, 3], [4, 5], [7, 8], [10, 11], [12, 13], [14, 15], [16, 17], [18, 19]];
    let mut random = Random::from_seed("sets");
    let mut found = 0;
    for (puzzle, solution) in puzzles().iter().cycle().take(1000) {
        let (mut values, mut notes) = game(puzzle, solution, &mut random);
        for _ in 0..random.below(40) {
            notes[random.below(81) as usize] = DigitSet::from_bits((random.next_u32() & random.next_u32()) as u16);
        }
        for _ in 0..random.below(4) {
            values.set(Cell::from_index(random.below(81) as usize), Digit::from_index(random.below(9) as usize));
        }
        for (index, number) in SETS.into_iter().flatten().enumerate() {
            let hint =
                hint(&values, &notes.map(|notes| notes.bits()), &[HintStrategy::new(number).unwrap()], None).ok();
            let expected = first_set_by_definition(&values, &notes, index % 2 == 1, index / 2 + 1);
            assert_eq!(hint.map(|it| it.cause().collect()), expected, "strategy {number} on {values} with {notes:?}");
            found += usize::from(expected.is_some());
        }
    }
    assert!(found > 4000, "only {found} sets came up");
}
