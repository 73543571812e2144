//! What stands at the ends of a row: names, tags, comments and words. A label of one symbol is left to the table.

use crate::formats::sheet::{SMALLEST, STANDARD};
use crate::formats::text::{
    FOREIGN, count, digits, find, has, is_cell, is_letter, is_mark, occurrences, split_while, starts_with, trim,
};

/// Blanks out a row's name (`r1`, `Row 1:`, `1)`), and drops tags and a comment at its ends.
pub fn without_labels(mut text: &[u8]) -> Vec<u8> {
    let tails: &[&[u8]] = if has(text, b'/') || has(text, b'#') { &[b" //", b"[/", b"</", b" # "] } else { &[] };
    for tail in tails {
        if let Some(end) = find(text, tail).filter(|_| tail[1] != b'#' || occurrences(text, b'#') == 1) {
            text = &text[..end];
        }
    }
    if let [b'[' | b'<', rest @ ..] = split_while(text, |byte| byte <= b' ').1
        && let ([_, _, ..], [b']' | b'>', row @ ..]) = split_while(rest, |byte| byte.is_ascii_alphabetic())
        && row.len() >= STANDARD
    {
        text = row;
    }
    let rest = split_while(text, |byte| has(b" \t|\">", byte)).1;
    let word = 1 + 2 * usize::from(starts_with(rest, b"row")) + usize::from(starts_with(rest, b"row "));
    let length = match (rest, rest.get(word..).unwrap_or_default()) {
        ([b'r' | b'R', ..], [b'0'..=b'9', next, ..]) if !is_cell(*next) && !is_letter(*next) => word + 1,
        ([b'1'..=b'9', b':' | b')', b' ', ..] | [b'-', b' ', b'[', ..], _) => 2,
        ([b'1'..=b'9', b'.', b' ', row @ ..], _) if count(row, is_cell) == STANDARD => 2,
        _ => 0,
    };
    let mut plain = text.to_vec();
    if rest.len() >= length + SMALLEST {
        plain[text.len() - rest.len()..][..length].fill(b' ');
    }
    plain
}

/// The ways to take words off the right of `text`, or else off its left, that can't take a cell with them.
pub fn without_words(text: &[u8]) -> Vec<Vec<u8>> {
    /// Words start within this many separators of the first real word. Those between are keys or numbers.
    const MOST_TRIES: usize = 6;
    let is_digit = |byte: u8| is_mark(byte) || matches!(byte, b'A'..=b'G');
    let is_word = |at: &usize| match text[*at..] {
        [FOREIGN, ..] => true,
        [first, second, ..] => is_letter(first) && is_letter(second) && !(is_digit(first) && is_digit(second)),
        _ => false,
    };
    let (Some(first), Some(last)) = ((0..text.len()).find(is_word), (0..text.len()).rfind(is_word)) else {
        return Vec::new();
    };
    let mut ways = Vec::new();
    for end in
        (SMALLEST..=first).rev().filter(|&end| has(b" \t,;|", text[end - 1]) && text[end] != b' ').take(MOST_TRIES)
    {
        let (row, words) = text.split_at(end);
        if count(&text[end..first], |byte| has(b"\t,;|", byte)) > 0 {
            break;
        }
        let is_apart = row.ends_with(b"  ") || has(b"\t|", trim(row, b" ").last().copied().unwrap_or(0));
        // `123456789 is the id` is a sentence.
        if is_apart || (!is_cell(words[0]) || end == first) && digits(row) < trim(row, b" ").len() {
            let row = &row[..end - usize::from(row[end - 1] != b'|')];
            ways.push(row[..row.iter().rposition(|&byte| byte != b' ').map_or(0, |last| last + 1)].to_vec());
        }
    }
    for start in (last + 1..text.len()).filter(|&start| text[start - 1] == b' ' && text[start] != b' ').take(2) {
        let (words, row) = text.split_at(start);
        if (words.ends_with(b"  ") || words.ends_with(b": ")) && digits(row) < row.len() {
            let mut plain = text.to_vec();
            plain[..start].fill(b' ');
            ways.push(plain);
        }
    }
    ways
}
