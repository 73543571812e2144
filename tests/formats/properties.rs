use sudokuru_core::Random;
use sudokuru_core::formats::{Format, Reader, format_position, parse_puzzles};
use sudokuru_core::grid::{Cell, DigitSet, Grid, Position};

use crate::styles::every_style;
use crate::{A_SOLVED, entries, read};

fn pick<'a, T>(random: &mut Random, items: &'a [T]) -> &'a T {
    &items[random.below(items.len() as u32) as usize]
}

/// A relabelled solution with each cell kept at `percent` in a hundred.
fn puzzle(random: &mut Random, percent: u32) -> String {
    let mut labels = *b"123456789";
    random.shuffle(&mut labels);
    let keep = |digit: u8| if random.below(100) < percent { labels[usize::from(digit - b'1')] } else { b'0' };
    A_SOLVED.bytes().map(keep).map(char::from).collect()
}

/// A game with right and wrong entries, and some of the candidates of each empty cell as its notes.
fn game(random: &mut Random) -> Position {
    let percent = random.below(101);
    let mut position = Position::new(puzzle(random, percent).parse().unwrap());
    for cell in !position.givens.filled() {
        if let Some(digit) = DigitSet::from_bits(1 << random.below(60).min(9)).first() {
            position.values.set(cell, digit);
        }
    }
    for (notes, candidates) in position.notes.iter_mut().zip(position.values.candidates()) {
        let some = candidates & DigitSet::from_bits(random.next_u32() as u16);
        *notes = if some.is_empty() { candidates } else { some };
    }
    position
}

fn round_trip(position: &Position, format: Format) -> Position {
    let text = format_position(position, format);
    match parse_puzzles(&text).as_deref() {
        Ok([back]) => back.clone(),
        other => panic!("{text}\n{other:?}"),
    }
}

#[test]
fn round_trips_lose_nothing_that_the_format_holds() {
    let mut random = Random::from_seed("round trips");
    for round in 0..2000 {
        let position = if round == 0 { Position::new(Grid::EMPTY) } else { game(&mut random) };
        assert_eq!(round_trip(&position, Format::Line), Position::new(position.values));
        assert_eq!(round_trip(&position, Format::Grid), Position::new(position.values));
        let mut noted = position.clone();
        if round == 0 {
            noted.notes = [DigitSet::ALL; 81];
        }
        assert_eq!(round_trip(&position, Format::Hodoku), noted);
        for cell in Cell::all() {
            if let Some(digit) = noted.notes[cell.index()].single() {
                noted.values.set(cell, digit);
                noted.notes[cell.index()] = DigitSet::EMPTY;
            }
        }
        noted.givens = noted.values;
        assert_eq!(round_trip(&position, Format::Pencilmarks), noted);
    }
}

#[test]
fn any_puzzle_in_any_style_is_read_rightly_or_refused() {
    let mut random = Random::from_seed("styles");
    let (mut total, mut refused) = (0, Vec::new());
    for round in 0..400 {
        let puzzle = puzzle(&mut random, 25 + round % 50);
        for (style, text) in every_style(&puzzle) {
            total += 1;
            match &read(&text)[..] {
                [found] if *found == puzzle => {}
                [error] if error.starts_with("Line ") => refused.push(format!("{text}\n{error}")),
                other => panic!("{style}:\n{text}\n{other:?}"),
            }
        }
    }
    assert!(refused.len() * 1000 < total, "{} of {total}:\n{}", refused.len(), refused[0]);
}

/// The check that matters most: a slip must never give another puzzle, or none, without an error.
#[test]
fn a_lost_or_doubled_cell_or_line_never_goes_unnoticed() {
    let mut random = Random::from_seed("slips");

    for _ in 0..300 {
        let puzzle = puzzle(&mut random, 40);
        for (style, text) in every_style(&puzzle) {
            let mut lines: Vec<String> = text.lines().map(String::from).collect();
            let index = random.below(lines.len() as u32) as usize;
            let digits: Vec<usize> =
                lines[index].match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at).collect();
            // Where empty cells are left blank, a lost digit makes a sound text of another puzzle.
            let blanks = text.matches([',', ';', '\t']).count() >= 64
                || ["spaces", "box for", "bars", "markdown"].iter().any(|word| style.contains(word));
            match random.below(4) {
                0 if lines.len() > 1 => drop(lines.remove(index)),
                1 if lines.len() > 1 => lines.insert(index, lines[index].clone()),
                _ if digits.is_empty() => continue,
                2 if !blanks => drop(lines[index].remove(*pick(&mut random, &digits))),
                _ => {
                    let at = *pick(&mut random, &digits);
                    let digit = lines[index][at..=at].to_owned();
                    lines[index].insert_str(at, &digit);
                }
            }
            let text = lines.join("\n");
            let found = read(&text);
            let is_reported = found.iter().any(|one| one.starts_with("Line "));
            let is_intact = !found.is_empty() && found.iter().all(|one| *one == puzzle);
            let is_gone = style == "xml" && lines.len() == 1;
            assert!(is_reported || is_intact || is_gone, "{style}:\n{text}\n{found:?}");
        }
    }
}

#[test]
fn noise_never_panics_and_suspending_changes_nothing() {
    let scraps = [
        "\n",
        "\n\n",
        "[",
        "]",
        "{",
        "}",
        "\"",
        "'",
        "\\",
        ":",
        ",",
        "\t",
        "|",
        " ",
        "+",
        ".",
        "-",
        "0",
        "7",
        "48",
        "u",
        "r",
        "#",
        "%",
        "://",
        "S9B",
        "E+80",
        ":0000:x:",
        "[Puzzle]\n",
        "[State]\n",
        "[Notes]\n",
        "\"notes\":",
        "\"values\":",
        "😀",
        "\0",
    ];
    let mut random = Random::from_seed("noise");
    for _ in 0..60 {
        let percent = random.below(101);
        let mut texts: Vec<String> =
            every_style(&puzzle(&mut random, percent)).into_iter().map(|style| style.1).collect();
        texts.extend([Format::Pencilmarks, Format::Hodoku].map(|format| format_position(&game(&mut random), format)));
        for _ in 0..100 {
            let mut text: Vec<char> = (0..3).flat_map(|_| pick(&mut random, &texts).chars().chain(['\n'])).collect();
            for _ in 0..random.below(12) {
                let start = random.below(text.len() as u32 + 1) as usize;
                let longest = *pick(&mut random, &[1, 2, 2, 90]);
                let end = text.len().min(start + random.below(longest) as usize);
                text.splice(start..end, pick(&mut random, &scraps).chars());
            }
            let text: String = text.into_iter().collect();
            let (mut state, mut piecemeal) = (Vec::new(), Vec::new());
            for line in text.split_inclusive('\n') {
                let mut reader = Reader::resume(&state);
                piecemeal.append(&mut reader.read(line));
                state = reader.suspend();
            }
            piecemeal.append(&mut Reader::resume(&state).finish());
            assert_eq!(piecemeal, entries(&text), "{text}");
            assert!(
                piecemeal.iter().all(|entry| (1..=text.lines().count()).contains(&(entry.line as usize))),
                "{text}"
            );
        }
    }
}

#[test]
fn what_a_reader_remembers_is_bounded() {
    for line in ["31..84..2", "31..84..", "12", ",,,,,,,,", "[1,", "[[1,2,3,4,5,6,7,8,9],", "{\"a\":", "31..84..2\n"] {
        let mut reader = Reader::default();
        reader.read(&format!("{line}\n").repeat(20_000));
        assert!(reader.suspend().len() < 10_000, "{line}");
    }
}
