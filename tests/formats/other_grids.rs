//! Other sizes and rules: read by one reader, refused by the other, and written.

use proptest::prelude::*;
use sudokuru_core::formats::{VariantFormat, VariantPosition, VariantReader, format_variant, parse_variants};
use sudokuru_core::grid::{Cage, Rules};

use crate::{A, read, seeded};

const BOXES: [(usize, usize); 11] =
    [(2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (2, 5), (3, 4), (4, 3), (2, 7), (3, 5), (4, 4)];
const JIGSAW: &str =
    "9j:a3_8b4b5_8a6n3b2d4_7i7_1d9b6n5a2_9b4b2_5a,eba__abde_a__a_eabaac_abaae_bcabab__aa_a__ab__a_ab_aaa__bc_bbe";
const KILLER: &str = "2x2k:p,_a______abaa_aaa,6_3a4a5_7a8b7d";

fn start(rules: Rules, givens: Vec<u8>) -> VariantPosition {
    VariantPosition { notes: vec![0; givens.len()], values: givens.clone(), givens, rules }
}

/// A puzzle with about half the cells of a full grid, among them the first row and most of a diagonal.
fn puzzle() -> impl Strategy<Value = VariantPosition> {
    prop::sample::select(&BOXES[..]).prop_flat_map(|(height, width)| {
        let size = height * width;
        let labels = Just((1..=size as u8).collect::<Vec<_>>()).prop_shuffle();
        (labels, prop::collection::vec(any::<bool>(), size * size)).prop_map(move |(labels, kept)| {
            let value = |cell: usize| labels[(cell / size % height * width + cell / size / height + cell) % size];
            let is_given =
                |cell: usize| cell + 1 < size * size && (kept[cell] || cell < size || cell.is_multiple_of(size + 1));
            let givens = (0..size * size).map(|cell| if is_given(cell) { value(cell) } else { 0 });
            start(Rules::of_boxes(height, width).unwrap(), givens.collect())
        })
    })
}

/// A game with entries and notes, and any mix of rules that a Solo game ID can hold.
fn game() -> impl Strategy<Value = VariantPosition> {
    (puzzle(), any::<[bool; 3]>(), prop::collection::vec(any::<u16>(), 256)).prop_map(|(mut game, flags, noise)| {
        let size = game.rules.size();
        if flags[0] {
            game.rules = Rules::of_regions(size, game.rules.regions().to_vec()).unwrap();
        }
        if flags[1] {
            game.rules = game.rules.with_diagonals();
        }
        if flags[2] {
            let cells: Vec<u8> = (0..size * size).map(|cell| cell as u8).collect();
            let cages = cells.chunks(size).flat_map(|row| row.chunks(2));
            let cages = cages.map(|cells| Cage { sum: 3 + u32::from(cells[0] % 2), cells: cells.to_vec() });
            game.rules = game.rules.with_cages(cages.collect()).unwrap();
        }
        for cell in (0..size * size).filter(|&cell| game.givens[cell] == 0) {
            match noise[cell] % 5 {
                0 => game.values[cell] = 1 + (usize::from(noise[cell]) % size) as u8,
                _ => game.notes[cell] = noise[cell] >> (16 - size),
            }
        }
        game
    })
}

fn write(position: &VariantPosition, format: VariantFormat) -> String {
    format_variant(position, format).unwrap()
}

fn error(text: &str) -> String {
    parse_variants(text).unwrap_err().to_string()
}

/// `puzzle` as other programs write it. None of these shows the boxes.
fn foreign_styles(puzzle: &VariantPosition) -> Vec<String> {
    let size = puzzle.rules.size();
    let table = |cell: &dyn Fn(u8) -> String, joint: &str| -> Vec<String> {
        puzzle.givens.chunks(size).map(|row| row.iter().map(|&v| cell(v)).collect::<Vec<_>>().join(joint)).collect()
    };
    let number = |empty: &'static str| move |value: u8| if value == 0 { empty.to_owned() } else { value.to_string() };
    let line = write(puzzle, VariantFormat::Line);
    let runs = |mark| {
        line.replace('0', mark)
            .as_bytes()
            .chunks(size)
            .map(|row| String::from_utf8_lossy(row).into_owned())
            .collect::<Vec<_>>()
    };
    vec![
        line.replace('0', "."),
        format!("7,{},easy", line.to_lowercase()),
        format!("{{\"puzzle\":\"{line}\"}}"),
        runs(".").join("\n"),
        runs("0").join("\n\n"),
        runs("-").join("\n"),
        format!("[\"{}\"]", runs(".").join("\",\n\"")),
        table(&number("0"), " ").join("\n"),
        table(&|value| format!("{:>2}", number(".")(value)), " ").join("\n"),
        table(&number(""), ",").join("\n"),
        table(&number("-1"), "\t").join("\n"),
        format!("{size} {size}\n{}", table(&number("_"), " ").join("\n")),
        format!("| {} |", table(&number(" "), " | ").join(" |\n| ")),
        format!("[[{}]]", table(&number("0"), ",").join("],\n[")),
        format!("[{}]", table(&number("null"), ",").join(",")),
    ]
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn json_keeps_everything_and_solo_the_rules(game in game()) {
        prop_assert_eq!(parse_variants(&write(&game, VariantFormat::Json)), Ok(vec![game.clone()]));
        let id = write(&game, VariantFormat::Solo);
        prop_assert_eq!(parse_variants(&id), Ok(vec![start(game.rules.clone(), game.values.clone())]));
        for text in [id, write(&game, VariantFormat::Json)] {
            let found = read(&text);
            prop_assert!(found.len() == 1 && found[0].contains("/variants") != game.rules.is_standard(), "{found:?}");
        }
    }

    #[test]
    fn drawn_grids_keep_their_boxes_and_notes(puzzle in puzzle()) {
        let drawn = write(&puzzle, VariantFormat::Grid);
        prop_assert_eq!(parse_variants(&format!("{drawn}\n\n{drawn}\n{drawn}")), Ok(vec![puzzle.clone(); 3]));
        let mut noted = puzzle.clone();
        for cell in (0..noted.notes.len()).filter(|&cell| puzzle.givens[cell] == 0) {
            noted.notes[cell] = 1 | 2 << (cell % (puzzle.rules.size() - 1));
        }
        prop_assert_eq!(parse_variants(&write(&noted, VariantFormat::Pencilmarks)), Ok(vec![noted]));
    }

    #[test]
    fn an_evident_size_is_read_in_any_style(puzzle in puzzle()) {
        let size = puzzle.rules.size();
        let expected = start(Rules::of_size(size).unwrap(), puzzle.givens.clone());
        for text in foreign_styles(&puzzle) {
            prop_assert_eq!(parse_variants(&text), Ok(vec![expected.clone()]), "{}", text);
            let found = read(&format!("{A}\n{text}\n{A}"));
            let says = format!("a {size}x{size} puzzle, which only sudokuru-wasm/variants reads");
            prop_assert!(found.len() == 3 && found[1].contains(&says) != (size == 9), "{text}\n{found:?}");
        }
    }

    #[test]
    fn a_lost_row_or_cell_of_another_size_is_reported(puzzle in puzzle(), place: prop::sample::Index) {
        let (line, drawn) = (write(&puzzle, VariantFormat::Line).replace('0', "."), write(&puzzle, VariantFormat::Grid));
        let mut rows: Vec<&str> = drawn.lines().filter(|row| !row.starts_with('-')).collect();
        rows.remove(place.index(rows.len()));
        for text in [rows.join("\n"), line[1..].to_owned()] {
            prop_assert!(parse_variants(&text).is_err(), "{text}");
        }
    }

    #[test]
    fn suspending_changes_nothing(game in game()) {
        let text = write(&game, VariantFormat::Json).replace(',', ",\n") + "\n" + &write(&game, VariantFormat::Grid);
        let (mut state, mut piecemeal, mut whole) = (Vec::new(), Vec::new(), VariantReader::default());
        for line in text.lines() {
            let mut reader = VariantReader::resume(&state);
            piecemeal.append(&mut reader.read(line));
            state = reader.suspend();
        }
        piecemeal.append(&mut VariantReader::resume(&state).finish());
        prop_assert_eq!(piecemeal, [whole.read(&text), whole.finish()].concat());
    }
}

#[test]
fn solo_ids_are_read_and_written_as_solo_does() {
    let [jigsaw, killer] = [JIGSAW, KILLER].map(|id| parse_variants(id).unwrap().remove(0));
    assert_eq!(jigsaw.rules.regions()[..14], [0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 0, 0, 3, 0]);
    assert_eq!(killer.rules.cages()[..2], [Cage { sum: 6, cells: vec![0, 4] }, Cage { sum: 3, cells: vec![1, 2] }]);
    assert_eq!([&jigsaw, &killer].map(|position| write(position, VariantFormat::Solo)), [JIGSAW, KILLER]);
    assert_eq!(parse_variants(&format!("1,\"{KILLER}\",4213213434211342,easy")), Ok(vec![killer]));
    assert_eq!(read(JIGSAW), ["Line 1: this is a 9x9 jigsaw, which only sudokuru-wasm/variants reads."]);
    assert!(read(KILLER)[0].contains("4x4 killer"));
}

#[test]
fn rules_stay_with_their_puzzle_wherever_they_stand() {
    let windoku = start(Rules::standard().with_windows().unwrap(), A.bytes().map(|cell| cell - b'0').collect());
    let (rules, stored) = (r#""rules":{"size":9,"windows":true,"cages":[]}"#, write(&windoku, VariantFormat::Json));
    for text in [
        format!(r#"{{"puzzle":"{A}",{rules}}}"#),
        format!(r#"{{"link":"https://example.com/?p={A}","givens":"{A}",{rules}}}"#),
        format!(r#"{{"grid":"{A}","level":"easy",{rules}}}"#),
        format!(r#"{{{rules},"puzzles":["{A}"]}}"#),
        format!(r#"{{"puzzle":"{A}",{rules},"position":{stored}}}"#),
        format!(r#"{{"puzzle":"{A}","position":{stored}}}"#),
        format!(r#"{{"saved":"{}"}}"#, stored.replace('"', "\\\"")),
        format!("1,\"{}\",easy", stored.replace('"', "\"\"")),
        format!("https://example.com/#play?v=2&puzzle={A}&windows=1"),
    ] {
        let found = parse_variants(&format!("{text}\n{A}")).unwrap();
        assert_eq!(found, [windoku.clone(), start(Rules::standard(), windoku.givens.clone())], "{text}");
        assert!(read(&text)[0].contains("9x9 windoku"), "{text}");
    }
    for rules in [r#"{"size":9,"box":[3,3],"diagonals":false,"cages":[]}"#, r#"{"lives":3}"#, r#""classic""#] {
        assert_eq!(read(&format!(r#"{{"rules":{rules},"values":"{A}"}}"#)), [A]);
    }
}

#[test]
fn malformed_rules_are_named() {
    let stored = |rules: &str| format!(r#"{{"values":"{A}","rules":{{{rules}}}}}"#);
    for (text, cause) in [
        (stored(r#""size":6"#), "Line 1: the grid has 9 rows, which is not the size in its rules."),
        (stored(r#""size":9,"thermos":[[1,2]]"#), "a key other than"),
        (stored(r#""size":9,"box":[2,4]"#), "make 9 cells"),
        (stored(r#""size":9,"diagonals":"yes""#), "true or false"),
        (stored(r#""size":9,"regions":[0,1]"#), "81 cells, not 2"),
        (stored(r#""size":9,"cages":[{"sum":5,"cells":[[0,9]]}]"#), "outside the grid"),
        (stored(r#""size":9,"cages":[{"sum":50,"cells":[[0,0],[0,1]]}]"#), "from 3 to 17"),
        (stored(r#""size":9,"cages":[{"sum":5}]"#), "a sum and cells"),
        (format!(r#"{{"puzzles":["{A}"],"rules":{{"size":9,"diagonals":true}}}}"#), "write them before"),
        (JIGSAW[..JIGSAW.len() - 3].to_owned(), "walls of the Solo game ID don't fit"),
        (KILLER.replace("6_3a4", "a3_6_4"), "from r1c1 must have one sum"),
        (KILLER[..23].to_owned(), "lacks its walls or its sums"),
        (String::from("1..4.\n.2..5\n..3..\n5...1\n.4..2"), "size 5 can't be cut into boxes"),
        (String::from("5x5:a1b25c"), "outside the sizes 4 to 16"),
        ("0.1..2A..F.3..B.".repeat(16), "256 cells with letters"),
        ("A..P.K..C.M...B.".repeat(16), "256 cells with letters"),
    ] {
        assert!(error(&text).contains(cause), "{text}: {}", error(&text));
    }
}

#[test]
fn a_format_that_cannot_hold_the_rules_says_so() {
    let cage = |cells: &[u8]| Cage { sum: 9, cells: cells.to_vec() };
    let apart = (0..8).map(|cell| Cage { sum: 5, cells: vec![cell, cell + 8] });
    for (rules, format, cause) in [
        (Rules::standard().with_diagonals(), VariantFormat::Hodoku, "only standard puzzles"),
        (Rules::standard().with_windows().unwrap(), VariantFormat::Solo, "windows"),
        (Rules::standard().with_cages(vec![cage(&[0, 1])]).unwrap(), VariantFormat::Solo, "outside every cage"),
        (Rules::of_size(4).unwrap().with_cages(apart.collect()).unwrap(), VariantFormat::Solo, "cages of this shape"),
    ] {
        let empty = vec![0; rules.cell_count()];
        assert!(format_variant(&start(rules, empty), format).unwrap_err().to_string().contains(cause), "{cause}");
    }
    assert!(format_variant(&start(Rules::standard(), vec![0; 16]), VariantFormat::Line).is_err());
}
