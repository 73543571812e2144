//! Feeds the readers any text. `fuzz/run` builds and starts it.
#![no_main]

use libfuzzer_sys::fuzz_target;
use sudokuru_core::formats::{Reader, VariantFormat, VariantReader, format_variant, parse_variants};

fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let mut reader = VariantReader::default();
    let entries = [reader.read(&text), reader.finish()].concat();

    // The standard reader, saved and restored after every line, finds the same.
    let (mut state, mut standard) = (Vec::new(), Vec::new());
    for line in text.split_inclusive('\n') {
        let mut reader = Reader::resume(&state);
        standard.append(&mut reader.read(line));
        state = reader.suspend();
    }
    standard.append(&mut Reader::resume(&state).finish());
    assert_eq!(standard.len(), entries.len());

    for (entry, standard) in entries.iter().zip(standard) {
        assert_eq!(entry.line, standard.line);
        match &entry.result {
            Ok(position) => {
                let values = standard.result.ok().map(|standard| standard.values.values().to_vec());
                assert_eq!(values.as_ref(), position.rules.is_standard().then_some(&position.values));
                let json = format_variant(position, VariantFormat::Json).expect("a position that fits its rules");
                assert_eq!(parse_variants(&json).as_deref(), Ok(std::slice::from_ref(position)));
            }
            Err(error) => {
                // Messages cross to JavaScript as bytes.
                assert!(error.to_string().is_ascii() && error.to_string().starts_with("Line "));
                assert!(standard.result.is_err());
            }
        }
    }
});
