//! Grids that follow each other with little or nothing between them.

use proptest::prelude::*;
use sudokuru_core::formats::Reader;

use crate::styles::{delimited, every_style, rows};
use crate::{A, A_SOLVED, B, B_SOLVED, read, seeded};

/// A puzzle of 17 to 30 givens. As in any proper one, no band has two empty rows.
fn sparse_puzzle() -> impl Strategy<Value = String> {
    let order = |count: usize| Just((0..count).collect::<Vec<_>>()).prop_shuffle();
    let parts =
        (prop::sample::select(&[A_SOLVED, B_SOLVED][..]), order(9), order(3), order(3), order(81), 17..=30_usize);
    let puzzle = parts.prop_map(|(solution, labels, bands, stacks, cells, givens)| {
        let mut puzzle = [b'0'; 81];
        for &cell in &cells[..givens] {
            let (row, column) = (bands[cell / 27] * 3 + cell / 9 % 3, stacks[cell % 9 / 3] * 3 + cell % 3);
            puzzle[cell] = b'1' + labels[usize::from(solution.as_bytes()[row * 9 + column] - b'1')] as u8;
        }
        puzzle
    });
    let empty_rows = |band: &[u8]| band.chunks(9).filter(|row| *row == b"000000000").count();
    puzzle
        .prop_filter("two empty rows in a band", move |puzzle| puzzle.chunks(27).all(|band| empty_rows(band) < 2))
        .prop_map(|puzzle| puzzle.map(char::from).iter().collect())
}

/// A row's pattern, the mark for an empty cell, and the lines between bands and between grids.
type Style = (String, &'static str, Option<&'static str>, Option<&'static str>);

fn style() -> impl Strategy<Value = Style> {
    let plain = || String::from("ccccccccc");
    let mut styles = vec![
        (delimited(","), "", None, None),
        (delimited("\t"), "", None, None),
        (delimited(";"), "0", None, None),
        (delimited(" "), "-1", None, None),
        (format!("|{}|", delimited("|")), " ", None, None),
        (String::from("ccc|ccc|ccc"), "-", Some("---+---+---"), None),
        (String::from("c c c | c c c | c c c"), ".", Some("------+-------+------"), Some("")),
        (plain(), ".", Some(""), Some("")),
        (plain(), "0", None, Some("=========")),
        (plain(), "0", None, Some("12")),
        (plain(), "_", None, Some("Next")),
    ];
    styles.extend(["0", ".", "-", "_", "*", "x"].map(|mark| (plain(), mark, None, None)));
    prop::sample::select(styles)
}

/// The lines of a stack, each with whether it is a row.
fn stack(puzzles: &[String], (row, empty, between_bands, between_grids): &Style) -> Vec<(String, bool)> {
    let mut lines = Vec::new();
    for (index, row) in puzzles.iter().flat_map(|puzzle| rows(puzzle, row, empty)).enumerate() {
        let between = if index % 9 == 0 { between_grids } else { between_bands };
        lines.extend(between.filter(|_| index % 3 == 0 && index > 0).map(|line| (line.to_owned(), false)));
        lines.push((row, true));
    }
    lines
}

fn read_lines(lines: &[(String, bool)]) -> Vec<String> {
    read(&lines.iter().map(|(line, _)| format!("{line}\n")).collect::<String>())
}

fn puzzles() -> impl Strategy<Value = Vec<String>> {
    prop_oneof![4 => prop::collection::vec(sparse_puzzle(), 1..14), 1 => prop::collection::vec(sparse_puzzle(), 60..130)]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_stack_reads_back_exactly(puzzles in puzzles(), style in style()) {
        prop_assert_eq!(read_lines(&stack(&puzzles, &style)), puzzles);
    }

    #[test]
    fn a_lost_or_doubled_row_invents_nothing(
        puzzles in puzzles(), style in style(), place: prop::sample::Index, is_lost: bool,
    ) {
        let mut lines = stack(&puzzles, &style);
        let rows: Vec<usize> = (0..lines.len()).filter(|&index| lines[index].1).collect();
        let index = *place.get(&rows);
        // One empty row too many can't be told from a margin.
        prop_assume!(is_lost || lines[index].0.replace("-1", "").contains(|cell| ('1'..='9').contains(&cell)));
        if is_lost { drop(lines.remove(index)) } else { lines.insert(index, lines[index].clone()) }
        let found = read_lines(&lines);
        let (errors, positions): (Vec<_>, Vec<_>) = found.iter().partition(|one| one.starts_with("Line "));
        prop_assert!(positions.iter().all(|position| puzzles.contains(position)), "{found:?}");
        prop_assert!(!errors.is_empty() || found == puzzles, "{found:?}");
    }

    #[test]
    fn regular_spacers_are_told_from_empty_rows(puzzles in prop::collection::vec(sparse_puzzle(), 3..40), gap in 1..=2_usize) {
        let grids: Vec<String> = puzzles.iter().map(|puzzle| rows(puzzle, &delimited(","), "").join("\n")).collect();
        prop_assert_eq!(read(&grids.join(&format!("\n{}", ",,,,,,,,\n".repeat(gap)))), puzzles);
    }
}

proptest! {
    #![proptest_config(seeded(15))]

    #[test]
    fn puzzles_in_any_style_read_back_under_titles(puzzles in prop::collection::vec(sparse_puzzle(), 1..4)) {
        let styled: Vec<_> = puzzles.iter().map(|puzzle| every_style(puzzle)).collect();
        for (index, (style, _)) in styled[0].iter().enumerate() {
            let found = read(&styled.iter().map(|styles| format!("Next\n{}\n", styles[index].1)).collect::<String>());
            // Spaces for empty cells may line up in two ways, and an empty column may be a margin.
            let may_fail = style.contains("spaces") || style.contains("at each end");
            let is_right = |(found, puzzle): (&String, &String)| found == puzzle || (may_fail && found.starts_with("Line "));
            prop_assert!(found.len() == puzzles.len() && found.iter().zip(&puzzles).all(is_right), "{style}: {found:?}");
        }
    }
}

fn plain(puzzle: &str) -> String {
    rows(puzzle, "ccccccccc", ".").join("\n") + "\n"
}

#[test]
fn a_long_stack_is_held_back_by_a_window() {
    let mut reader = Reader::default();
    let given = reader.read(&(plain(A) + &plain(B)).repeat(100)).len();
    assert!((200 - 56..=200 - 50).contains(&given), "{given}");
    assert!(reader.suspend().len() < 10_000);
    assert_eq!(given + reader.finish().len(), 200);
}

#[test]
fn reading_goes_on_at_the_next_real_separator() {
    let damaged = (plain(A) + &plain(B)).repeat(5) + &plain(A)[10..] + &(plain(B) + &plain(A)).repeat(40);
    for separator in ["\n", "Next\n", "=========\n"] {
        let found = read(&format!("{damaged}{separator}{}", plain(B)));
        assert!(matches!(&found[..], [error, b] if error.starts_with("Line 1: a row seems") && b == B), "{found:?}");
    }
}

#[test]
fn one_mistyped_grid_spoils_only_itself() {
    for (from, to, cause) in [("31..84..2", "31..84..6", "r1c9 and r2c9"), ("76..3....", "76..3...", "not 8")] {
        let found = read(&(plain(B) + &plain(A).replace(from, to) + &plain(B).repeat(70)));
        assert!(found[1].contains(cause), "{}", found[1]);
        assert_eq!((found.len(), found.iter().filter(|one| *one == B).count()), (72, 71));
    }
}

#[test]
fn a_lost_band_invents_nothing() {
    let bands: Vec<String> = [A, B, A, B]
        .concat()
        .as_bytes()
        .chunks(27)
        .map(|band| band.chunks(9).map(|row| format!("{}\n", str::from_utf8(row).unwrap())).collect())
        .collect();
    let found = read(&[&bands[..4], &bands[5..]].concat().join("\n"));
    assert!(matches!(&found[..], [error] if error.starts_with("Line 1: ")), "{found:?}");
}

#[test]
fn a_sheet_may_have_many_empty_rows_around_its_grids() {
    let (sheet, empty) = (|puzzle| rows(puzzle, &delimited(","), "").join("\n") + "\n", ",,,,,,,,\n");
    for (above, between, below) in [(2, 0, 7), (0, 1, 200), (100, 0, 0), (3, 70, 9), (0, 5, 0)] {
        let text = empty.repeat(above) + &sheet(A) + &empty.repeat(between) + &sheet(B) + &empty.repeat(below);
        assert_eq!(read(&text), [A, B], "{above} {between} {below}");
    }
}
