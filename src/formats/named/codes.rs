//! Codes that are known by how they start. Some are handed to the host, and the others are only named.

use crate::formats::sheet::{Find, malformed, unread};
use crate::formats::text::{find, has, head, is_alphanumeric, split_while, starts_with, to_string, trim};

/// A shorter word only happens to start as a code does.
const SHORTEST_CODE: usize = 24;

const UNREAD: [(&[u8], &str); 4] = [
    (b"SCv", "a sudoku.coach code"),
    (b"sclN4I", "a link in SudokuPad's own format"),
    (b"ctcN4I", "a link in SudokuPad's own format"),
    (b"SAVEFILE:41:Simon", "a saved game of Solo's, not its game ID"),
];

/// These are followed by the id of a puzzle on a server, unless the puzzle itself follows.
const SHORT_LINKS: [&[u8]; 3] = [b"sudokupad.app/", b"crackingthecryptic.com/sudoku/", b"f-puzzles.com/?id="];

pub fn read(before: &[u8], rest: &[u8]) -> Option<(usize, Find)> {
    let word = |text| split_while(text, |byte| byte > b' ' && !has(b"\"'<>,()", byte)).0;
    let is_long = || word(head(rest, SHORTEST_CODE)).len() == SHORTEST_CODE;
    let is_page = |page: &&[u8]| before.ends_with(b"#") && rest.starts_with(page);
    if [&b"play?"[..], b"analyse?", b"print?"].iter().any(is_page) {
        // A page that makes its puzzles has none in its link.
        find(word(head(rest, 200)), b"puzzle=").or(find(word(head(rest, 200)), b"position="))?;
        return Some((word(rest).len(), Find::Code(format!("#{}", to_string(trim(word(rest), b".!"))))));
    }
    let packed = rest.strip_prefix(b"fpuzzles").unwrap_or(rest);
    if packed.starts_with(b"N4I") && is_long() {
        let code = split_while(packed, |byte| is_alphanumeric(byte) || has(b"+/=%", byte)).0;
        return Some((word(rest).len(), Find::Code(to_string(code))));
    }
    if packed.starts_with(b"{\"") && (before.ends_with(b"load=") || packed.len() < rest.len()) {
        let end = packed.iter().rposition(|&byte| byte == b'}').map_or(packed.len(), |last| last + 1);
        return Some((rest.len() - packed.len() + end, Find::Code(to_string(&packed[..end]))));
    }
    if let Some(&(_, what)) = UNREAD.iter().find(|(start, _)| rest.starts_with(start) && (start.len() > 3 || is_long()))
    {
        return Some((word(rest).len(), Find::Fault(unread(what))));
    }
    let id = word(head(&rest[SHORT_LINKS.iter().find(|start| starts_with(rest, start))?.len()..], 40));
    let clause = "a short link holds only the id of a puzzle on a server; open the puzzle in f-puzzles, and export the \
        long link, which has \"?load=\" in it";
    let is_short = !id.is_empty() && find(id, b"n4i").or(find(id, b"fpuzzles")).is_none();
    is_short.then(|| (word(rest).len(), Find::Fault(malformed(clause))))
}
