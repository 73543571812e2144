use sudokuru_core::ErrorCode;
use sudokuru_core::formats::MAX_LINE_LENGTH;

use crate::styles::{delimited, grid, json, rows, ruled};
use crate::{A, A_SOLVED, B, B_SOLVED, HOLLOW, entries, read};

/// Each text must give errors alone, and the first must hold the words.
fn expect(cases: &[(String, &str)]) {
    let is_right = |found: &[String], words| {
        found.first().is_some_and(|first| first.contains(words)) && found.iter().all(|one| one.starts_with("Line "))
    };
    let wrong = cases.iter().filter(|(text, words)| !is_right(&read(text), *words));
    let report: Vec<String> = wrong.map(|(text, words)| format!("{text}\n=> {:?}, not {words}", read(text))).collect();
    assert!(report.is_empty(), "{}", report.join("\n\n"));
}

fn with_row(row: &str, empty: &str, index: usize, replacement: &str) -> String {
    let mut rows = rows(A, row, empty);
    rows[index] = replacement.to_owned();
    rows.retain(|row| !row.is_empty());
    rows.join("\n")
}

#[test]
fn damaged_lines() {
    expect(&[
        (A[1..].to_owned(), "Line 1: a puzzle has 81 cells, not 80."),
        (format!("\n{A}1"), "Line 2: a puzzle has 81 cells, not 82."),
        (format!("7 {}", &A[1..]), "not 80"),
        (format!("See {}.", &A[1..]), "not 80"),
        (format!("puzzle-{}", &A[1..]), "not 80"),
        (format!("7,{},{A_SOLVED}", &A[..30]), "not 30"),
        (format!("{},{B_SOLVED}", B.trim_start_matches('0')), "not 77"),
        (A[..25].to_owned(), "not 25"),
        (A.chars().map(|cell| format!("{cell}|-|1|")).collect(), "not 243"),
        (String::from("3.10084E+80"), "spreadsheet"),
        (format!("{A}{B}"), "not 162"),
        (format!("{}z{}", &A[..40], &A[41..]), "\"z\" is neither"),
        (A.replace('0', "@"), "\"@\" is neither"),
        (B.replace('0', "#"), "\"#\" is neither"),
        (A.replace('0', "n"), "\"n\" is neither"),
        (String::from("1,3.10084E+80,3.16985E+80,35"), "spreadsheet"),
        (String::from("1;8,501E+76;easy"), "spreadsheet"),
        (rows(A, &delimited(","), "0").join(",")[2..].to_owned(), "not 80"),
        (format!("{}\n{}", &A[..72], &A[72..]), "not 72"),
        (String::from("https://example.com/?load=N4IgzglgXgpiBcBOANCALhNAbO8QGUBXAEwHs"), "link"),
    ]);
}

#[test]
fn damaged_grids() {
    let squeezed = ruled(A, "| c c c | c c c | c c c |", "", "+---+", None).replace("  ", " ").replace("  ", " ");
    expect(&[
        (with_row("ccccccccc", ".", 4, ""), "Line 1: a grid has 9 rows, but the rows from here to line 8 number 8."),
        (grid(A, "ccccccccc", ".") + "\n.....15..", "number 10"),
        (with_row("ccccccccc", ".", 4, "76..3..."), "Line 5: a row has 9 cells and a puzzle 81, not 8."),
        (with_row("ccccccccc", "0", 0, "3100840022"), "Line 1: a row has 9 cells and a puzzle 81, not 10."),
        (with_row("ccccccccc", ".", 4, "76..l...."), "Line 5: \"l\" is neither"),
        (with_row("c c c c c c c c c", ".", 2, "5 7 . . . 38 . 1 ."), "Line 3: r3c6 holds more than one digit."),
        (with_row(&delimited(","), "", 2, "5,7,,,,10,,1,"), "Line 3"),
        (with_row(&delimited("\t"), "", 2, "5\t7\t\t\t3\t\t1\t"), "Line 3"),
        (with_row(&delimited(","), "", 0, "#DIV/0!,1,,,8,4,,,2"), "Line 1: \"#\" is neither"),
        (with_row(&delimited(","), "", 2, "5 or so,7,,,,3,,1,"), "Line 3: \"r\" is neither"),
        (grid(B, &delimited("\t"), "").trim().to_owned(), "Line 1"),
        (grid(HOLLOW, &delimited(","), "") + "\n,,,,,,,,", "empty rows leave it open"),
        (grid(A, "ccccccccc", "@"), "\"@\" is neither"),
        (grid(B, "c c c c c c c c c", "#"), "\"#\" is neither"),
        (squeezed, "don't line up"),
        (String::from("1.3.\n..2.\n.1..\n4..2"), "4x4 puzzle"),
        (A.chars().map(|cell| format!("{cell}\n")).collect(), "not 1"),
        (format!("{}\n{}", with_row("ccccccccc", ".", 4, ""), grid(B, "ccccccccc", ".")), "number 17"),
    ]);
}

#[test]
fn damaged_values() {
    let a = json(A, "0");
    expect(&[
        (a.replacen("3,1,", "3,", 1), "neither 9 rows"),
        (a.replacen("3,1,", "3,10,", 1), "neither 9 rows"),
        (a.replacen("0,2],[2,", "0],[2,2,", 1), "neither 9 rows"),
        (a[..100].to_owned(), "never closed"),
        (String::from("[[1,0,3,0],[0,0,2,0],[0,1,0,0],[4,0,0,2]]"), "4x4 puzzle"),
        (String::from("[[1,0,3,0,5],[0,0,2,0],[0,1,0,0],[4,0,0,2]]"), "no 9 rows"),
        (format!("{{\"puzzle\":\"{}\",\"solution\":\"{A_SOLVED}\"}}", &A[..12]), "not 12"),
        (format!("{{\"givens\":\"{A}\",\"values\":\"{B}\"}}"), "the given in r1c1"),
        ("[".repeat(100), "nest"),
        (format!(":0000:x:{A}:42::"), "three digits"),
        (format!(":0000:x:{A}:614 914::"), "r1c4 is left with no candidate"),
        (format!("S9B{}", "01".repeat(80)), "162 characters, not 160"),
        (format!("S9B{}", "zz".repeat(81)), "r1c1"),
        (A.repeat(9), "out of its place"),
    ]);
}

#[test]
fn the_rest_go_on() {
    let short = with_row("ccccccccc", ".", 4, "");
    let texts = [
        format!("{A}\n{}\n{B}", &A[1..]),
        format!("{A}\n{}\n{B}", &A[..12]),
        format!("1,{A},easy\n2,,easy\n3,{B},hard"),
        format!("{A},1,2,3,4,5,6,7,8,easy\nlost,1,2,3,4,5,6,7,8,easy\n{B},1,2,3,4,5,6,7,8,hard"),
        format!("1,{A},easy\n2,N/A,easy\n3,{B},hard"),
        format!("{}\n\n{short}\n\n{}", grid(A, "ccccccccc", "."), grid(B, "ccccccccc", ".")),
        format!("{{\"puzzle\":\"{A}\"}}\n{{\"puzzle\":\"31008\n{{\"puzzle\":\"{B}\"}}"),
        format!("{{\"puzzle\":\"{A}\"}}\n{{\"id\":2,\n{{\"puzzle\":\"{B}\"}}"),
        format!("{{\"puzzle\":\"{A}\"}}\n{{\"puzzle\":null}}\n{{\"puzzle\":\"{B}\"}}"),
        format!("{A}\n{}\n{B}", "a".repeat(MAX_LINE_LENGTH + 1)),
    ];
    for text in texts {
        let found = read(&text);
        assert!(
            matches!(&found[..], [a, error, b] if a == A && error.starts_with("Line ") && b == B),
            "{found:?} from {text:.400}"
        );
    }
}

#[test]
fn a_wrong_solution_beside_a_puzzle_is_reported() {
    assert_eq!(read(&format!("{A},{B_SOLVED}")), ["Line 1: the full grid beside the puzzle is not its solution.", A]);
}

#[test]
fn errors_have_codes() {
    let code = |text: &str| entries(text).remove(0).result.unwrap_err().code();
    assert_eq!(code(&A[1..]), ErrorCode::InvalidInput);
    assert_eq!(code(&" ".repeat(MAX_LINE_LENGTH + 1)), ErrorCode::InputTooLarge);
    // Two bands of one puzzle and the first of the next.
    let bands = format!("{}{}", &A[..54], &B[..27]);
    assert_eq!(code(&ruled(&bands, "ccccccccc", ".", "", None)), ErrorCode::DuplicateValue);
}
