//! No hint of the drop-in removes a right note or places a wrong digit.

use sudokuru_core::Random;
use sudokuru_core::compat::{HintStrategy, hint, puzzle_data};
use sudokuru_core::grid::{Cell, DigitSet, Grid};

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
            let Ok(hint) = hint(&values, &notes, &strategies, None) else { continue };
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
