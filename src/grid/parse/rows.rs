//! Finds rows and words in text as it is pasted from a file, a program, a chat or a spreadsheet.
//!
//! There is one rule: punctuation that wraps or separates is never content. Line ends and
//! brackets end a row, and the other such marks end a word. All else is left in the words for the
//! caller to accept or refuse, so a typo cannot vanish here.

use crate::error::LINE_ENDS;

const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

fn is_filler(character: char) -> bool {
    matches!(
        character,
        ',' | ';' | '|' | '>' | '+' | '/' | '\\' | '\u{feff}' | '\u{200b}' | '\u{1a}'
    ) || character.is_whitespace()
        || QUOTES.contains(&character)
}

/// The length of the run of digits, `#` and `.` that opens `text`: the bulk of any large input.
fn plain_prefix(text: &str) -> usize {
    const CHUNK: usize = 16;
    let is_plain = |byte: &u8| byte.is_ascii_digit() | (*byte == b'#') | (*byte == b'.');
    let (chunks, _) = text.as_bytes().as_chunks::<CHUNK>();
    let whole =
        chunks.iter().take_while(|chunk| chunk.iter().fold(true, |all, byte| all & is_plain(byte)));
    let bulk = whole.count() * CHUNK;
    bulk + text.as_bytes()[bulk..].iter().take_while(|byte| is_plain(byte)).count()
}

/// The words of a row, each with the filler before it.
pub(in crate::grid) fn words(mut row: &str) -> impl Iterator<Item = (&str, &str)> + Clone {
    std::iter::from_fn(move || {
        let (gap, rest) = row.split_at(row.find(|character| !is_filler(character))?);
        let plain = plain_prefix(rest);
        // The plus of an exponent belongs to its number.
        let is_exponent =
            |at: usize| matches!(rest.as_bytes()[at - 1..], [b'e' | b'E', b'+', b'0'..=b'9', ..]);
        let mut ends = rest[plain..].match_indices(is_filler).map(|(end, _)| plain + end);
        let word;
        (word, row) = rest.split_at(ends.find(|&end| !is_exponent(end)).unwrap_or(rest.len()));
        Some((gap, word))
    })
}

/// Whether the first letter or digit of `text` is a letter.
pub(super) fn opens_with_letter(text: &str) -> bool {
    text.chars().find(|character| character.is_alphanumeric()).is_some_and(char::is_alphabetic)
}

/// The rows of a text that have any words.
#[derive(Clone)]
pub(in crate::grid) struct Rows<'a> {
    rest: &'a str,
    /// How many square brackets are open.
    open_lists: u32,
    /// Whether the last bracket of any kind was an opening one.
    is_in_brackets: bool,
    /// The text is one list of strings, so each string is a row and not a cell.
    is_one_list: bool,
    /// The line ends were lost, so each word is a row.
    pub by_word: bool,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str) -> Self {
        let ends_strings = |(at, _): &(usize, &str)| {
            text[..*at]
                .trim_end_matches(|mark: char| mark == ',' || mark.is_whitespace())
                .ends_with(QUOTES)
        };
        let lists =
            [']', '}', ')'].map(|closer| text.match_indices(closer).filter(ends_strings).count());
        Self {
            rest: text,
            open_lists: 0,
            is_in_brackets: false,
            by_word: false,
            is_one_list: lists.iter().sum::<usize>() == 1,
        }
    }

    /// Cuts off the next piece of text. A name in the surrounding code comes back empty.
    fn cut(&mut self) -> &'a str {
        let text = self.rest;
        let mut at = 0;
        // Worked out once, since a row may hold any number of marks.
        let mut prose = None;
        loop {
            at += plain_prefix(&text[at..]);
            let (piece, from_mark) = text.split_at(at);
            let mut after = from_mark.chars();
            let Some(mark) = after.next() else {
                self.rest = from_mark;
                return piece;
            };
            let mut is_prose = || *prose.get_or_insert_with(|| opens_with_letter(piece));
            let ahead = after.as_str();
            let row = match mark {
                ',' | ' ' | '\t' => self.by_word.then_some(piece),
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
                    (calls_method || self.is_one_list && self.is_in_brackets).then_some(piece)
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
