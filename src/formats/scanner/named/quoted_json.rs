//! A stored position in a field of a CSV record, with its quotation marks doubled: `"{""values"":…}"`.

use super::Match;
use crate::Scanner;

pub const START: &[u8] = b"\"{\"\"";

pub fn read(before: &[u8], text: &[u8]) -> Option<Match> {
    if !text.starts_with(START) || !matches!(before, [] | [.., b',' | b';' | b'\t']) {
        return None;
    }
    let (mut json, mut rest) = (Vec::new(), &text[1..]);
    while let [byte @ b'"', b'"', after @ ..] | [byte @ (..=b'!' | b'#'..), after @ ..] = rest {
        json.push(*byte);
        rest = after;
    }
    let mut scanner = Scanner::default();
    scanner.read_line(&json);
    scanner.finish();
    let mut found = scanner.take();
    let (_, result) = found.pop().filter(|_| found.is_empty())?;
    Some(Match { length: text.len() - rest.len(), result })
}
