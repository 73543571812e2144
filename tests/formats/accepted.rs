use sudokuru_core::formats::parse_puzzles;
use sudokuru_core::grid::DigitSet;

use crate::styles::{delimited, every_style, grid, json, rows, ruled};
use crate::{A, A_SOLVED, B, B_SOLVED, HOLLOW, entries, read};

/// Reports every case that fails, not only the first.
fn expect(cases: impl IntoIterator<Item = (String, Vec<&'static str>)>) {
    let wrong = cases.into_iter().filter(|(text, puzzles)| read(text) != *puzzles);
    let report: Vec<String> = wrong.map(|(text, _)| format!("{text}\n=> {:?}", read(&text))).collect();
    assert!(report.is_empty(), "{}", report.join("\n\n"));
}

fn plain(puzzle: &str) -> String {
    grid(puzzle, "ccccccccc", ".")
}

#[test]
fn every_style_is_read() {
    expect([A, B].into_iter().flat_map(|p| every_style(p).into_iter().map(move |(_, text)| (text, vec![p]))));
}

#[test]
fn empty_rows_and_columns_keep_their_places() {
    expect(every_style(HOLLOW).into_iter().map(|(_, text)| (text, vec![HOLLOW])));
}

#[test]
fn titles_are_skipped() {
    let titles = [
        "Puzzle 12, from 2026-03-01",
        "12",
        "#12",
        "No. 1",
        "2026-03-01",
        "01.03.2026",
        "2026-03-01 10:30:00",
        "00:12:31",
        "9 9",
        "Puzzle,1,,,,,,,",
        "2026-03-01T10:30:00Z",
        "3/1/2026 10:30",
        "--- 1 ---",
        "=== Sudoku 9x9 ===",
        "*********",
        "[Easy]",
        "[1]",
        "sep=;",
        "数独 第１２問",
        "Sudoku export,,,,,,,,",
        "Rating: 7.2/1.2/1.2, 24 clues, id 123456789",
        "Source: https://example.com/2026/03/01/daily-sudoku?id=1234567890123",
        "// 310084002200150006570003010423708095760030000009562030050006070007000900000001500",
    ];
    for title in titles {
        let styles = every_style(A).into_iter().zip(every_style(B));
        expect(styles.map(|((_, a), (_, b))| (format!("{title}\n{a}\n\n{title}\n{b}\n"), vec![A, B])));
    }
}

#[test]
fn line_ends_do_not_matter() {
    for end in ["\r\n", "\r", "\u{2028}", " \n", "\u{a0}\n"] {
        expect(every_style(A).into_iter().map(|(_, text)| (format!("\u{feff}{text}\n").replace('\n', end), vec![A])));
    }
}

#[test]
fn a_solution_is_not_a_second_puzzle() {
    let beside = |row: &str| {
        let pairs = rows(A, "c c c c c c c c c", ".").into_iter().zip(rows(A_SOLVED, row, "."));
        pairs.map(|(left, right)| left + &right).collect::<Vec<_>>().join("\n")
    };
    expect([
        (format!("{A},{A_SOLVED}\n{B_SOLVED};{B}"), vec![A, B]),
        (format!("{A}\n{A_SOLVED}\n{B}\nSolution: {B_SOLVED}"), vec![A, B]),
        (format!("{}\n\nSolved in 2 ms\n{}", plain(A), plain(A_SOLVED)), vec![A]),
        (format!("{}\n{}", plain(A), plain(A_SOLVED)), vec![A]),
        (format!("{A}\n{B}\n\nSolutions\n1\n{}\n\n2\n{}", plain(A_SOLVED), plain(B_SOLVED)), vec![A, B]),
        (format!("[Puzzle]\n{}\n[Solution]\n{}", plain(A), plain(A_SOLVED)), vec![A]),
        (format!("{{\"solution\":{},\"value\":{}}}", json(A_SOLVED, "0"), json(A, "0")), vec![A]),
        (
            format!(
                "{{\"newboard\":{{\"grids\":[{{\"value\":{},\"solution\":{}}}]}}}}",
                json(A, "0"),
                json(A_SOLVED, "0")
            ),
            vec![A],
        ),
        (beside("     c c c c c c c c c"), vec![A]),
        (beside("  ->  c c c c c c c c c"), vec![A]),
        (format!("{A},{}.{}E+80", &A_SOLVED[..1], &A_SOLVED[1..]), vec![A]),
        (format!("{A};{}", rows(A_SOLVED, "ccc.ccc.ccc", "").join(".")), vec![A]),
        (format!("{A} is solved by {A_SOLVED}."), vec![A]),
        // A full grid that solves nothing here is the caller's to judge.
        (format!("{A}\n{B_SOLVED}"), vec![A, B_SOLVED]),
        (format!("Solution\n{A_SOLVED}"), vec![A_SOLVED]),
    ]);
}

#[test]
fn collections_keep_every_puzzle() {
    let sheet = |puzzle| grid(puzzle, &delimited(","), "");
    expect([
        (format!("{A} {B}"), vec![A, B]),
        (format!("{A}\n{A}"), vec![A, A]),
        (format!("2\n{}\n{}", plain(A), plain(B)), vec![A, B]),
        (vec![format!("{}\n{}", plain(A), plain(B)); 40].join("\n"), [A, B].repeat(40)),
        (vec![format!("7\n{}", plain(A)); 40].join("\n"), vec![A; 40]),
        (vec![format!("{}\n=========", plain(A)); 40].join("\n"), vec![A; 40]),
        (vec![format!("{}\n,,,,,,,,\n{}", sheet(A), sheet(B)); 30].join("\n,,,,,,,,\n"), [A, B].repeat(30)),
        (format!(",,,,,,,,\n{}\n,,,,,,,,\n,,,,,,,,", sheet(A)), vec![A]),
        (format!("id,puzzle\n1,{A}\n,\n\nid,puzzle\n2,{B}\n"), vec![A, B]),
        (format!("[\"{A}\",\n\"{B}\"]"), vec![A, B]),
        (format!("[{},{}]", json(A, "0"), json(B, "0")), vec![A, B]),
        (format!("[{{\"puzzle\":\"{A}\"}},\n{{\"puzzle\":\"{A}\"}}]"), vec![A, A]),
        (format!("{{\"puzzle\":\"{A}\"}}\n{{\"puzzle\":\"{B}\",\"solution\":\"{B_SOLVED}\"}}"), vec![A, B]),
        (format!("{{\"puzzle\":[\"{A}\",\"{B}\"]}}"), vec![A, B]),
        (format!("<a><game data=\"{A}\"/><game data=\"{B}\"/></a>"), vec![A, B]),
        (String::from("Nothing here.\n\n# Nor here\n[]"), vec![]),
    ]);
}

#[test]
fn lost_trailing_tabs_are_restored() {
    let tabs = rows(A, &delimited("\t"), "");
    let stripped: Vec<&str> = tabs.iter().map(|row| row.trim_end()).collect();
    let margin = grid(A, &format!("\t{}\t\t", delimited("\t")), "");
    expect([(stripped.join("\n"), vec![A]), (tabs.join("\n").trim().to_owned(), vec![A]), (margin, vec![A])]);
}

#[test]
fn spaces_are_empty_cells_where_the_columns_line_up() {
    let stripped = |text: String| text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
    expect([
        (grid(A, "ccccccccc", " "), vec![A]),
        (A.replace('0', " "), vec![A]),
        (stripped(grid(B, "c c c c c c c c c", " ")), vec![B]),
        (stripped(ruled(A, "c c c | c c c | c c c", " ", "------+-------+------", None)), vec![A]),
        (grid(A, "[c][c][c] [c][c][c] [c][c][c]", " "), vec![A]),
    ]);
}

#[test]
fn progress_and_notes_join_their_puzzle() {
    let values = format!("316{}", &A[3..]);
    let notes = format!("[[],[],[],[9],{}[2,3]]", "[],".repeat(76));
    let marks = format!(",,,9,,,,,\n{},,,,,,,,23", ",,,,,,,,\n".repeat(7));
    let texts = [
        format!("{{\"values\":\"{values}\",\"notes\":{notes},\"givens\":\"{A}\"}}"),
        format!(
            "{{\"puzzle\":\"{A}\",\"position\":{{\"givens\":\"{A}\",\"values\":{},\"notes\":{notes}}}}}",
            json(&values, "0")
        ),
        format!("[Puzzle]\n{}\n[State]\n{}\n[PencilMarks]\n{marks}", plain(A), plain(&values)),
    ];
    for text in texts {
        let [position] = &parse_puzzles(&text).unwrap()[..] else { panic!("not one puzzle: {text}") };
        assert_eq!((position.givens.to_string(), position.values.to_string()), (A.to_owned(), values.clone()));
        assert_eq!([position.notes[3], position.notes[80]], [0b1_0000_0000, 0b110].map(DigitSet::from_bits));
    }
    for text in [format!("{A},{values},{A_SOLVED}"), format!("31+6{}", &A[3..])] {
        let [position] = &parse_puzzles(&text).unwrap()[..] else { panic!("not one puzzle: {text}") };
        assert_eq!((position.givens.to_string(), position.values.to_string()), (A.to_owned(), values.clone()));
    }
}

#[test]
fn candidates_are_read_in_rows_too() {
    let cell =
        |value| (b'1'..=b'9').map(move |digit| if value == b'0' || value == digit { char::from(digit) } else { '.' });
    let cells: Vec<String> = A.bytes().map(|value| cell(value).collect()).collect();
    let in_rows = |joint| cells.chunks(9).map(|row| row.join(joint)).collect::<Vec<_>>().join("\n");
    let braced = in_rows(" ").replace('.', "").replace("123456789", "{123456789}");
    for text in [cells.concat(), cells.join(" "), in_rows(" "), in_rows(""), in_rows(" ").replace('.', ""), braced] {
        let [position] = &parse_puzzles(&text).unwrap()[..] else { panic!("not one puzzle: {text}") };
        assert_eq!((position.values.to_string().as_str(), position.notes[2]), (A, DigitSet::ALL));
    }
}

#[test]
fn entries_name_the_line_where_they_start() {
    let text =
        format!("Title\n{A}\n\n{}\r\nGrid 2\r{}", ruled(A, "ccc|ccc|ccc", ".", "---", Some("---")), json(B, "0"));
    assert_eq!(entries(&text).iter().map(|entry| entry.line).collect::<Vec<_>>(), [2, 5, 18]);
}
