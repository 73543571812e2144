use sudokuru_core::ErrorCode;
use sudokuru_core::clues::ClueKind::*;
use sudokuru_core::clues::{Clue, ClueKind};
use sudokuru_core::grid::{Cage, Flag, Rules};
use sudokuru_core::search::general::Solver;

fn clue(kind: ClueKind, cells: &[u8], number: Option<u16>) -> Clue {
    Clue { kind, cells: cells.to_vec(), number }
}

fn four() -> Rules {
    Rules::of_size(4).unwrap()
}

#[test]
fn a_malformed_clue_is_named_with_its_fault() {
    for (bad, fault) in [
        (clue(Thermo, &[0], None), "must have 2 to 4 cells, not 1"),
        (clue(Renban, &[0, 1, 2, 3, 7], None), "must have 2 to 4 cells, not 5"),
        (clue(Odd, &[], None), "must have 1 to 16 cells, not 0"),
        (clue(Even, &[16], None), "has a cell outside the grid"),
        (clue(Palindrome, &[0, 1, 5, 0], None), "has r1c1 twice"),
        (clue(WhiteDot, &[3, 4], None), "must be two cells that share a side"),
        (clue(X, &[0, 5], None), "must be two cells that share a side"),
        (clue(V, &[0, 1], Some(5)), "takes no number"),
        (clue(Arrow, &[0, 1], Some(2)), "must have a pill from 1 to 1, not 2"),
        (clue(Whisper, &[0, 1], Some(4)), "must have a difference from 1 to 3, not 4"),
        (clue(LittleKiller, &[0, 5, 10], Some(6)), "must be a diagonal from edge to edge, in order"),
        (clue(LittleKiller, &[1], Some(1)), "must be a diagonal from edge to edge, in order"),
        (clue(LittleKiller, &[1, 4], None), "needs a sum"),
        (clue(LittleKiller, &[1, 4], Some(9)), "must have a sum from 2 to 8, not 9"),
        (clue(Sandwich, &[1, 2, 3, 4], Some(0)), "must be a whole row or column, in order"),
        (clue(Sandwich, &[12, 8, 4, 0], Some(6)), "must have a sum from 0 to 5, not 6"),
    ] {
        let message = format!("The {} clue at index 1 {fault}.", bad.kind.id());
        let error = four().with_clues(vec![clue(Whisper, &[0, 1, 5, 0], None), bad]).unwrap_err();
        assert_eq!((error.code(), error.to_string()), (ErrorCode::InvalidInput, message));
    }
}

#[test]
fn rules_beyond_their_limits_or_their_grid_are_refused() {
    let odds = |count| four().with_clues(vec![clue(Odd, &[0], None); count]);
    assert!(odds(Rules::MOST_CLUES).is_ok() && odds(Rules::MOST_CLUES + 1).is_err());
    assert!(four().with_all_marked(vec![Thermo]).is_err());
    assert!(Rules::of_regions(4, four().regions().to_vec()).unwrap().with(Flag::Disjoint).is_err());
    let packed = four().with_clues(vec![clue(Arrow, &[0, 1, 2], Some(1))]).unwrap().pack();
    assert!((0..packed.len()).all(|length| Rules::unpack(&packed[..length]).is_err()));
}

#[test]
fn the_longest_clues_end_within_the_bound_on_work() {
    let everywhere: Vec<u8> = (0..=255).collect();
    for (kind, number) in [(Arrow, Some(4)), (Arrow, Some(3)), (Palindrome, None), (Whisper, Some(1))] {
        let turned = |by: usize| clue(kind, &[&everywhere[by..], &everywhere[..by]].concat(), number);
        let mut solver = Solver::new(&Rules::of_size(16).unwrap().with_clues((0..16).map(turned).collect()).unwrap());
        solver.set_max_work(20_000);
        let outcome = solver.solve(&[0; 256], 2).map(|found| found.count > 0).map_err(|error| error.code());
        assert!(outcome == Ok(kind == Whisper) || outcome == Err(ErrorCode::TargetNotReached));
    }
}

#[test]
fn a_failure_to_solve_names_its_cause() {
    let message = |rules: Rules, givens: &[(usize, u8)]| {
        let mut values = [0; 16];
        givens.iter().for_each(|&(cell, value)| values[cell] = value);
        Solver::new(&rules).unique_solution(&values).unwrap_err().to_string()
    };
    let cages = (0..8).map(|pair| Cage { sum: 5 + u32::from(pair == 3), cells: vec![2 * pair, 2 * pair + 1] });
    assert_eq!(message(four().with_cages(cages.collect()).unwrap(), &[]), "The cages' sums add up to 41, not 40.");
    assert_eq!(
        message(four().with(Flag::AntiKnight).unwrap(), &[(0, 3), (6, 3)]),
        "The digit 3 stands more than once against the rule antiKnight: in r1c1 and r2c3."
    );
    assert_eq!(
        message(four().with_clues(vec![clue(Renban, &[5, 10], None)]).unwrap(), &[(5, 2), (10, 2)]),
        "The digit 2 stands more than once in the renban clue at index 0: in r2c2 and r3c3."
    );
}
