//! Feeds the reader any text. `fuzz/run` builds and starts it.
#![no_main]

use libfuzzer_sys::fuzz_target;
use sudokuru_core::formats::{Found, Reader, Role, Slot};

/// What a new reader finds in `pieces`, each of which is whole lines.
fn read<'a>(pieces: impl IntoIterator<Item = &'a str>) -> Vec<(u32, Found)> {
    let mut reader = Reader::default();
    pieces.into_iter().fold(1, |line, piece| reader.read(line, &piece.encode_utf16().collect::<Vec<_>>()));
    reader.finish();
    reader.take()
}

fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let mut found = read([&*text]);
    assert_eq!(read(text.split_inclusive('\n')), found);

    // The same text as the values of a JSON record.
    let mut reader = Reader::default();
    for (index, value) in text.split('"').enumerate() {
        let role = Role::ALL[(index + bytes.len()) % Role::ALL.len()];
        reader.read_value(1, role, &value.encode_utf16().collect::<Vec<_>>(), index % 3 == 0);
        if reader.pause().is_some() && index % 2 == 0 {
            reader.flush();
        }
    }
    reader.finish();
    found.append(&mut reader.take());

    for (_, found) in found {
        match found {
            Found::Game(game) => {
                let size = game.slots.len().isqrt();
                assert!((4..=16).contains(&size) && size * size == game.slots.len());
                assert!(game.rules.as_ref().is_none_or(|rules| rules.size() == size));
                assert!(game.slots.iter().all(|&slot| match slot {
                    Slot::Empty => true,
                    Slot::Given(digit) | Slot::Entry(digit) => (1..=size).contains(&digit.into()),
                    Slot::Notes(notes) => u32::from(notes) >> size == 0,
                }));
            }
            // Texts cross to JavaScript as bytes.
            Found::Error(error) => assert!(error.to_string().is_ascii()),
            Found::Code(code) => assert!(code.is_ascii()),
        }
    }
});
