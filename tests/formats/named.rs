//! The formats of particular programs: those that are read, and those that are only recognised.

use sudokuru_core::formats::{Format, MAX_LINE_LENGTH, format_position, parse_puzzles};
use sudokuru_core::grid::{DigitSet, Position};

use crate::styles::{grid, json, rows, ruled};
use crate::{A, A_SOLVED, B, read};

/// A with 6 entered in r1c3.
fn played() -> Position {
    Position { values: format!("316{}", &A[3..]).parse().unwrap(), ..Position::new(A.parse().unwrap()) }
}

/// The same with every candidate written, but for the 4 in r2c2.
fn noted() -> Position {
    let mut position = played();
    position.notes = position.values.candidates();
    position.notes[10] -= DigitSet::from_bits(1 << 3);
    position
}

#[track_caller]
fn expect(text: &str, position: &Position) {
    assert_eq!(parse_puzzles(text).as_deref(), Ok(std::slice::from_ref(position)), "{text}");
}

#[track_caller]
fn refuse(text: &str, cause: &str) {
    let found = read(text);
    assert!(matches!(&found[..], [error] if error.contains(cause)), "{text}\n{found:?}");
}

fn starred(puzzle: &str) -> String {
    ruled(puzzle, " |ccc|ccc|ccc|", ".", " |---+---+---|", Some(" *-----------*"))
}

#[test]
fn simple_sudoku_moves_are_played() {
    for drawn in [starred(A), ruled(A, "ccc|ccc|ccc", ".", "-----------", None)] {
        expect(&format!("{drawn}\n\nI026\n"), &played());
        expect(&format!("{drawn}\nI029\nI035\nI030\nE10004\nI026"), &noted());
        assert_eq!(read(&format!("{drawn}\n\nI026\n\n{}", starred(B))), [A, B]);
        refuse(&format!("{drawn}\n\nI996\nI026"), "cell from 00 to 80");
        refuse(&format!("{drawn}\n\nI005"), "the given in r1c1");
    }
    assert!(read(&format!("{A}\nI026\nI039"))[1..].concat().ends_with("must follow a grid in its frame."));
    assert_eq!(read(&format!("E12008\n{A}")), [A]);
}

#[test]
fn simple_sudokus_clipboard_is_one_position() {
    let (values, marks) = (starred(&played().values.to_string()), format_position(&noted(), Format::Pencilmarks));
    expect(&format!("{}\n\n\n{values}\n\n\n{marks}", starred(A)), &noted());
    expect(&format!("{}\n\n{values}", starred(A)), &played());
    assert_eq!(read(&format!("{0}\n\n{0}\n\n{marks}\n\n{1}", starred(A), starred(B))), [A, B]);
}

#[test]
fn erased_notes_follow_a_line() {
    let line = format!("31+6{}", &A[3..]);
    for text in [format!(":xxxx:x:{line}:422::"), format!(":0901-1:4:{line}:422:813:"), format!("{line}:422")] {
        expect(&text, &noted());
        expect(&format!("7,\"{text}\",easy"), &noted());
    }
    expect(&format!("{line}:7.2"), &played());
    refuse(&format!("{line}:422 42"), "three digits");
}

#[test]
fn opensudoku_keeps_entries_and_notes() {
    let position = noted();
    let data = |notes: fn(DigitSet) -> String| -> String {
        let cell = |cell: usize| {
            let editable = u8::from(position.givens.values()[cell] == 0);
            format!("{}|{}|{editable}|", position.values.values()[cell], notes(position.notes[cell]))
        };
        (0..81).map(cell).collect()
    };
    let masks = data(|notes| notes.bits().to_string());
    let lists = data(|notes| match notes.is_empty() {
        true => String::from("-"),
        false => notes.iter().map(|note| format!("{},", note.value())).collect(),
    });
    for (version, data) in [(1, &lists), (2, &masks), (3, &masks)] {
        for line_break in ["&#10;", "&#xA;", "\n", " "] {
            let game = format!("<game time=\"61000\" data=\"version: {version}{line_break}{data}\" note=\"\" />");
            expect(&format!("<opensudoku>\n{game}\n</opensudoku>"), &position);
            assert_eq!(read(&game.repeat(3)), [A; 3]);
        }
    }
    refuse(&format!("<game data=\"version: 3&#10;{}\"/>", &masks[..12]), "OpenSudoku's game, r1c3");
}

#[test]
fn sadmans_colours_are_no_puzzle() {
    let (puzzle, colours) = (grid(A, "ccccccccc", "."), grid(&format!("{:0<81}", "112003"), "ccccccccc", "."));
    let state = grid(&played().values.to_string(), "ccccccccc", ".");
    for name in ["Colours", "Colors", "CellColours"] {
        expect(&format!("[Puzzle]\n{puzzle}\n[{name}]\n{colours}\n\n[State]\n{state}"), &played());
        assert_eq!(read(&format!("[Puzzle]\n{puzzle}\n[{name}]\n{colours}\n\n{B}")), [A, B]);
    }
}

#[test]
fn a_steps_marks_are_not_notes() {
    let plain = format_position(&noted(), Format::Pencilmarks);
    let [position] = &parse_puzzles(&plain).unwrap()[..] else { panic!("not one position") };
    for (from, to) in [
        (" 89 ", "*89 "),
        (" 89 ", "-89 "),
        (" 89 ", "@89 "),
        (" 89 ", "B89 "),
        (" 89 ", " 8-9"),
        (" 1 ", "*1 "),
        (" 2 ", "A2 "),
    ] {
        assert!(plain.contains(from));
        expect(&plain.replace(from, to), position);
    }
}

#[test]
fn links_are_read_within_sentences() {
    let mut position = played();
    position.notes[3] = DigitSet::from_bits(0b1_0001_0001);
    let first = format!("https://example.com/#play?v=1&puzzle={A}&progress=ee7l{}", "00".repeat(44));
    let second = format!("https://example.com/#play?v=2&puzzle={A}&progress=2-6.3-n159c2k03");
    for link in [&first, &second] {
        for text in [
            format!("Try {link}."),
            format!("({link}), from me"),
            format!("<a href=\"{}\">", link.replace('&', "&amp;")),
        ] {
            expect(&text, &position);
        }
    }
    refuse(&first[..first.len() - 2], "92 characters, not 90");
    refuse(&second.replace("v=2", "v=3"), "later version");
    refuse(&format!("{second}&diagonals=1"), "/variants");

    let short = "https://sudokuexchange.com/play/?s=eb97k5DOd2CE63ZpX58EJ6XLE4j27dq";
    let puzzle = "000007000976000053040090002204063500010000030005840906300010040450000279000200000";
    assert_eq!(read(&format!("See {short}&d=2 and {short}.")), [puzzle; 2]);
    refuse(&short[..60], "81 cells, not 63");
}

#[test]
fn a_standard_solo_id_is_read() {
    let cells = "d3_7_6_2d6a8_5g4a9a6_9c5c3g5c8c1_2a5a4g8_9a6d4_6_1_5d";
    let puzzle = "000037620000608500000004090690005000300000005000800012050400000008906000046150000";
    for text in [
        format!("3x3:{cells}"),
        format!("7,3x3db:{cells},easy"),
        format!("https://example.com/solo.html#3x3%3A{cells}"),
    ] {
        assert_eq!(read(&text), [puzzle]);
    }
    assert_eq!(read(&format!("3x3:{A}")), [A]);
    refuse(&format!("3x3:{}", &cells[..30]), "don't fit its size");
    refuse(cells, "without its start");
    refuse("3x3db#529619113385357", "a seed of Solo's");
}

#[test]
fn what_is_not_read_is_named() {
    let lettered: String =
        A.bytes().map(|cell| if cell == b'0' { '_' } else { char::from(cell - b'0' + b'a') }).collect();
    let table = |cell: &str, joint| {
        format!("<table>{joint}{}{joint}</table>", rows(A, &format!("<TR>{}</TR>", cell.repeat(9)), "").join(joint))
    };
    refuse(&format!("<puzzle>\n<values>{lettered}</values>\n</puzzle>"), "KSudoku");
    refuse(&table("<TD>c</TD>", "\n"), "Line 2: this seems to be a grid as an HTML table");
    refuse(&table("<TD>c</TD>", ""), "HTML table");
    refuse(&table("\n<td><INPUT value=\"c\"></td>".replace("value", "vaLue").as_str(), "\n"), "HTML table");
    refuse(&format!("SCv7_32_{}", "f2e2bilh1m0303".repeat(9)), "sudoku.coach");
    refuse(&format!("https://example.com/fpuzzlesN4Ig{}", "zglgXgpiBc".repeat(9)), "SudokuPad");
    refuse(&format!("[{}]", ["{\"value\":3,\"fixed\":true}"; 81].join(",")), "an object for each cell");
    refuse(&grid(&lettered.to_uppercase().replace('_', "0"), "ccccccccc", "."), "is neither a digit");
    assert_eq!(read(&format!("<table>\n{}</table>", format!("<tr><td>1</td><td>{A}</td></tr>\n").repeat(50))), [A; 50]);
}

#[test]
fn a_puzzle_that_its_candidates_define_is_not_supported() {
    let cells: Vec<String> = A_SOLVED
        .bytes()
        .map(|value| {
            (b'1'..=b'9')
                .map(|digit| if digit == value || digit % 4 == value % 3 { char::from(digit) } else { '.' })
                .collect()
        })
        .collect();
    let in_rows = |joint| cells.chunks(9).map(|row| row.join(joint)).collect::<Vec<_>>().join("\n");
    for text in [cells.concat(), in_rows(""), in_rows(" ")] {
        refuse(&text, "defined by its candidates (Sukaku), which is not supported");
    }
}

#[test]
fn a_cut_line_is_reported() {
    let lines = [
        B.to_owned(),
        A.replace('0', "."),
        format!("7,{A},easy"),
        format!("98c92ee5d436 {A}  1.2"),
        format!("https://example.com/?bd={A}"),
    ];
    for line in lines {
        let start = line.find(['3', '0']).filter(|_| line.len() == 81).map_or_else(|| line.find(A).unwrap(), |_| 0);
        for cells in 5..81 {
            let found = read(&format!("{line}\n{}\n{line}", &line[..start + cells]));
            assert!(found.len() == 3 && found[1].starts_with("Line 2: "), "{}: {found:?}", &line[..start + cells]);
        }
    }
    assert_eq!(read(&format!("10234\n{A}\n10235\n{B}\n10236\n{A}")), [A, B, A]);
}

#[test]
fn a_line_of_json_has_no_limit() {
    let record = format!("{{\"note\":\"{}\\\", [\",\"grid\":{}}}", "a".repeat(MAX_LINE_LENGTH / 100), json(A, "0"));
    let text = format!("const all = [{}];\n{}", vec![record; 250].join(","), &B[1..]);
    assert_eq!(read(&text), [vec![A; 250], vec!["Line 2: a puzzle has 81 cells, not 80."]].concat());
}

#[test]
fn a_byte_that_was_not_decoded_spoils_only_its_own_line() {
    let found = read(&format!("Caf\u{fffd}\n{A}\n{}\u{fffd}{}\n{B} caf\u{fffd}", &A[..40], &A[41..]));
    assert_eq!(found, [A, "Line 3: a character is neither a digit nor a mark for an empty cell.", B]);
    assert_eq!(read(&format!("{A}\r\n{B}").chars().flat_map(|unit| [unit, '\0']).collect::<String>()), [A, B]);
}
