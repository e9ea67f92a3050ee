//! Finds rows and words in text as it is pasted from a file, a program, a chat or a spreadsheet.
//!
//! There is one rule: punctuation that wraps or separates is never content. Line ends and
//! brackets end a row, and the other such marks end a word. All else is left in the words for the
//! caller to accept or refuse, so a typo cannot vanish here.

use crate::error::LINE_ENDS;
use wide::{CmpEq, CmpGt, i8x16};

const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

#[inline(always)]
fn is_filler(character: char) -> bool {
    matches!(
        character,
        ',' | ';' | '|' | '>' | '+' | '/' | '\\' | '\u{feff}' | '\u{200b}' | '\u{1a}'
    ) || character.is_whitespace()
        || QUOTES.contains(&character)
}

/// The marks that stand between the cells of nearly every matrix.
const SEPARATORS: [u8; 3] = *b", \t";

/// The length of the run of digits, `#`, `.` and `others` that opens `text`: the bulk of any
/// large input.
#[inline(always)]
fn plain_prefix<const N: usize>(text: &str, others: [u8; N]) -> usize {
    let (mut length, mut rest) = (0, text.as_bytes());
    while let Some((chunk, after)) = rest.split_first_chunk() {
        let (bytes, all) =
            (i8x16::from(chunk.map(|byte| byte as i8)), |byte| i8x16::splat(byte as i8));
        let digits = bytes.cmp_gt(all(b'0' - 1)) & all(b'9' + 1).cmp_gt(bytes);
        let cells = digits | bytes.cmp_eq(all(b'#')) | bytes.cmp_eq(all(b'.'));
        let plain = others.iter().fold(cells, |plain, &other| plain | bytes.cmp_eq(all(other)));
        let run = plain.move_mask().trailing_ones() as usize;
        if run < chunk.len() {
            return length + run;
        }
        (length, rest) = (length + chunk.len(), after);
    }
    let is_plain = |byte: &&u8| matches!(byte, b'0'..=b'9' | b'#' | b'.') || others.contains(byte);
    length + rest.iter().take_while(is_plain).count()
}

/// The words of a row, each with the filler before it.
pub(in crate::grid) fn words(mut row: &str) -> impl Iterator<Item = (&str, &str)> + Clone {
    std::iter::from_fn(move || {
        let (gap, word);
        (gap, row) = row.split_at(row.find(|character| !is_filler(character))?);
        let plain = plain_prefix(row, []);
        let ends_plainly = row.as_bytes().get(plain).is_none_or(|byte| SEPARATORS.contains(byte));
        (word, row) = row.split_at(if ends_plainly { plain } else { word_end(row, plain) });
        Some((gap, word))
    })
}

/// The end of the word that opens `text`, which is at `from` or later.
fn word_end(text: &str, from: usize) -> usize {
    // The plus of an exponent belongs to its number.
    let is_exponent =
        |at: usize| matches!(text.as_bytes()[at - 1..], [b'e' | b'E', b'+', b'0'..=b'9', ..]);
    let mut ends = text[from..].match_indices(is_filler).map(|(end, _)| from + end);
    ends.find(|&end| !is_exponent(end)).unwrap_or(text.len())
}

/// Whether the text is one list of strings, so that each string is a row and not a cell.
fn is_one_list(text: &str) -> bool {
    let is_trailing = |mark: char| mark == ',' || mark.is_whitespace();
    let ends_strings =
        |(at, _): &(usize, &str)| text[..*at].trim_end_matches(is_trailing).ends_with(QUOTES);
    text.match_indices([']', '}', ')']).filter(ends_strings).take(2).count() == 1
}

/// Whether the first letter or digit of `text` is a letter.
pub(super) fn opens_with_letter(text: &str) -> bool {
    text.chars().find(|character| character.is_alphanumeric()).is_some_and(char::is_alphabetic)
}

/// The rows of a text that have any words.
#[derive(Clone)]
pub(in crate::grid) struct Rows<'a> {
    text: &'a str,
    rest: &'a str,
    /// How many square brackets are open.
    open_lists: u32,
    /// Whether the last bracket of any kind was an opening one.
    is_in_brackets: bool,
    /// Worked out at the first quote within brackets.
    is_one_list: Option<bool>,
    /// The line ends were lost, so each word is a row.
    pub by_word: bool,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str) -> Self {
        // The marks around a raw string of Rust would read as walls.
        let raw = text.trim_end().trim_end_matches(';').strip_suffix("\"#");
        let text = raw.and_then(|code| code.split_once("r#\"")).map_or(text, |(_, inside)| inside);
        Self {
            text,
            rest: text,
            open_lists: 0,
            is_in_brackets: false,
            by_word: false,
            is_one_list: None,
        }
    }

    /// Cuts off the next piece of text. A name in the surrounding code comes back empty.
    fn cut(&mut self) -> &'a str {
        let text = self.rest;
        let mut at = 0;
        // Worked out once, since a row may hold any number of marks.
        let mut prose = None;
        loop {
            at += if self.by_word {
                plain_prefix(&text[at..], [])
            } else {
                plain_prefix(&text[at..], SEPARATORS)
            };
            let (piece, from_mark) = text.split_at(at);
            let mut after = from_mark.chars();
            let Some(mark) = after.next() else {
                self.rest = from_mark;
                return piece;
            };
            let mut is_prose = || *prose.get_or_insert_with(|| opens_with_letter(piece));
            let ahead = after.as_str();
            let row = match mark {
                ',' | ' ' | '\t' => Some(piece),
                // A long inner list is wrapped over lines, and is still one row.
                _ if LINE_ENDS.contains(&mark) => (self.open_lists < 2).then_some(piece),
                '\\' if ahead.starts_with(['n', 'r']) => after.next().and(Some(piece)),
                '(' | ')' if is_prose() && (mark == ')' || piece.ends_with(' ')) => None,
                '[' | '(' | '{' => {
                    self.is_in_brackets = true;
                    self.open_lists += u32::from(mark == '[');
                    Some(if is_prose() && !piece.contains(char::is_numeric) { "" } else { piece })
                }
                ']' | ')' | '}' => {
                    self.is_in_brackets = false;
                    self.open_lists = self.open_lists.saturating_sub(u32::from(mark == ']'));
                    Some(piece)
                }
                ';' => (self.open_lists == 1).then_some(piece),
                '=' | ':' if is_prose() && ahead.trim_start().starts_with(opens_value) => Some(""),
                _ if QUOTES.contains(&mark) => {
                    let calls_method = ahead
                        .strip_prefix('.')
                        .is_some_and(|name| name.starts_with(char::is_lowercase));
                    let ends_row = self.is_in_brackets
                        && *self.is_one_list.get_or_insert_with(|| is_one_list(self.text));
                    (calls_method || ends_row).then_some(piece)
                }
                _ => None,
            };
            if let Some(row) = row {
                self.rest = after.as_str();
                return row;
            }
            at += mark.len_utf8();
        }
    }
}

fn opens_value(character: char) -> bool {
    matches!(character, '[' | '(' | '{') || QUOTES.contains(&character)
}

impl<'a> Iterator for Rows<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        while !self.rest.is_empty() {
            let row = self.cut();
            if row.contains(|character| !is_filler(character)) {
                return Some(row);
            }
        }
        None
    }
}
