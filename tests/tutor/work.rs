//! One count of work bounds a whole call, and what is given when it runs out is sound.

use sudokuru_core::ErrorCode;
use sudokuru_core::grid::{BoardOf, General, GridOf, Layout, Rules};
use sudokuru_core::planner::{Guidance, MOST_STEPS, next_placement};
use sudokuru_core::rating::{Level, analyze_general, rate_general};
use sudokuru_core::strategies::Strategy;
use sudokuru_core::tutor::{Advice, Notes, Solvable, all_steps, next_step};

use crate::samples::assert_sound;

const HARDEST: &str = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

#[test]
fn each_call_gives_what_it_has_when_the_work_runs_out() {
    let layout = General::new(&Rules::standard());
    let puzzle = layout.grid(&HARDEST.bytes().map(|digit| digit - b'0').collect::<Vec<_>>()).unwrap();
    let (start, solution) = (BoardOf::of_puzzle(&layout, &puzzle), layout.unique_solution(&puzzle).unwrap());
    let (position, whole) = (start.to_position(), rate_general(&layout, &puzzle).unwrap());
    assert!(!whole.is_lower_bound);

    let (mut partial, mut refused) = (0, 0);
    for max_work in [500, 3_000, 10_000, 30_000] {
        layout.allow_work(max_work);
        let rating = rate_general(&layout, &puzzle).unwrap();
        assert!(rating.is_lower_bound && rating.level == Level::Extreme && rating.rating <= whole.rating);
        layout.allow_work(max_work);
        assert_eq!(analyze_general(&layout, &puzzle).unwrap_err().code(), ErrorCode::TargetNotReached);
        layout.allow_work(max_work);
        match next_step(&layout, &position, Strategy::EVERY, Notes::Use) {
            Ok(Advice::Deduce(step)) => assert_sound(&step, &start, &solution),
            other => refused += usize::from(other.unwrap_err().code() == ErrorCode::TargetNotReached),
        }
        layout.allow_work(max_work);
        if let Ok(Guidance::Partial(steps)) = next_placement(&layout, &position, None, Strategy::EVERY, Notes::Use) {
            assert!((1..=MOST_STEPS).contains(&steps.len()));
            steps.iter().fold(start.clone(), |mut board, step| {
                assert_sound(&step.deduction, &board, &solution);
                step.deduction.apply_to(&mut board);
                board
            });
            partial += 1;
        }
    }
    assert!(partial > 0 && refused > 0, "{partial} {refused}");
    layout.allow_work(1_000);
    assert_eq!(all_steps(&layout, &position, Strategy::Trial).unwrap_err().code(), ErrorCode::TargetNotReached);
}

#[test]
fn no_finder_goes_on_once_the_work_is_spent() {
    let layout = General::new(&Rules::of_size(16).unwrap());
    let board = BoardOf::of_puzzle(&layout, &GridOf::EMPTY);
    for &strategy in Strategy::EVERY {
        layout.allow_work(1_000);
        assert_eq!(strategy.find_all(&board), [], "{strategy:?}");
    }
    assert!(layout.is_spent());
}
