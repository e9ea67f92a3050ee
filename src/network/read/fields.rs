//! The words of a line, where a word in quotes may hold anything.

use crate::error::LINE_ENDS;
use crate::network::decimal::Decimal;
use std::borrow::Cow;

/// Whitespace, and the invisible marks that come with text from a web page.
#[inline(always)]
pub(super) fn is_space(character: char) -> bool {
    #[cold]
    fn is_wide_space(character: char) -> bool {
        character.is_whitespace()
            || matches!(character, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
    }
    matches!(character, ' ' | '\t'..='\r') || (!character.is_ascii() && is_wide_space(character))
}

/// Whether a character can part the items of a list.
pub(super) fn is_gap(character: char) -> bool {
    is_space(character) || matches!(character, ',' | ';')
}

/// Whether a text has any of some ASCII marks. This is much quicker than going by characters.
#[inline(always)]
pub(super) fn has_any(text: &str, marks: &[u8]) -> bool {
    text.bytes()
        .fold(false, |has, byte| has | marks.iter().fold(false, |is, &mark| is | (mark == byte)))
}

pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

fn closing_quote(opening: char) -> Option<char> {
    match opening {
        '"' | '\'' => Some(opening),
        '“' => Some('”'),
        '‘' => Some('’'),
        '«' => Some('»'),
        _ => None,
    }
}

/// The characters outside quotes, with their places. An apostrophe within a word opens none.
pub(super) fn bare(line: &str) -> impl Iterator<Item = (usize, char)> {
    let (mut closing, mut previous) = (None, ' ');
    line.char_indices().filter(move |&(_, character)| {
        let before = std::mem::replace(&mut previous, character);
        match closing {
            Some(_) if before == '\\' => previous = ' ',
            Some(quote) => closing = (quote != character).then_some(quote),
            None => {
                closing = closing_quote(character).filter(|_| !before.is_alphanumeric());
                return closing.is_none();
            }
        }
        false
    })
}

/// What is inside a word's quotes, if it has them.
pub(super) fn inside_quotes(word: &str) -> Option<&str> {
    let mut characters = word.chars();
    let closing = closing_quote(characters.next()?)?;
    characters.as_str().strip_suffix(closing)
}

/// A word without its quotes, as a slice of the text.
pub(super) fn plain(word: &str) -> &str {
    inside_quotes(word).unwrap_or(word)
}

/// A word without its quotes, with the escapes of JSON, Python or CSV undone.
pub(super) fn unquoted(word: &str) -> Cow<'_, str> {
    match inside_quotes(word) {
        Some(inside) if inside.contains('\\') => serde_json::from_str::<String>(word)
            .unwrap_or_else(|_| inside.replace("\\'", "'"))
            .into(),
        Some(inside) if inside.contains('"') => inside.replace("\"\"", "\"").into(),
        _ => plain(word).into(),
    }
}

pub(super) fn is_number(word: &str) -> bool {
    Decimal::parse(plain(word)).is_some()
}

/// The same for a cell of a table, where a comma may be the decimal point.
pub(super) fn is_numeric_cell(cell: &str) -> bool {
    is_number(cell) || is_number(&cell.replace(',', "."))
}

/// The trimmed parts of `line` between the separators that are outside quotes.
pub(super) fn split(line: &str, is_separator: impl Fn(char) -> bool) -> Vec<&str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, separator) in bare(line).filter(|&(_, character)| is_separator(character)) {
        parts.push(trim(&line[start..at]));
        start = at + separator.len_utf8();
    }
    parts.push(trim(&line[start..]));
    parts
}

pub(super) fn words(line: &str) -> Vec<&str> {
    let mut words = split(line, is_space);
    words.retain(|word| !word.is_empty());
    words
}

/// What separates the cells of a line, if not spaces.
pub(super) fn delimiter(line: &str) -> Option<char> {
    const DELIMITERS: [char; 4] = ['|', ';', '\t', ','];
    if !has_any(line, b"|;\t,") {
        return None;
    }
    let found = bare(line)
        .filter_map(|(_, character)| DELIMITERS.iter().position(|&known| known == character));
    found.min().map(|rank| DELIMITERS[rank])
}

/// The cells of a row of a table, empty ones too.
pub(super) fn cells(line: &str) -> Vec<&str> {
    cells_between(line, delimiter(line))
}

pub(super) fn cells_between(line: &str, delimiter: Option<char>) -> Vec<&str> {
    let framed = trim(line).strip_circumfix('|', '|');
    match delimiter {
        Some(delimiter) => split(framed.unwrap_or(line), |character| character == delimiter),
        None => words(line),
    }
}

/// What a line says, without its comment. A tab at either end may be an empty cell.
pub(super) fn uncommented(line: &str) -> &str {
    let starts_comment = |&(at, _): &(usize, char)| {
        let (before, rest) = line.split_at(at);
        let is_mark = rest.starts_with("//") || rest.starts_with("# ");
        (is_mark && before.ends_with(is_space))
            || (trim(before).is_empty() && (is_mark || rest.starts_with(['#', '%'])))
    };
    let marks = || {
        bare(line).filter(|(_, mark)| matches!(mark, '#' | '/' | '%')).take(8).find(starts_comment)
    };
    let end = has_any(line, b"#/%").then(marks).flatten().map_or(line.len(), |(at, _)| at);
    let line = line[..end].trim_matches(|character| is_space(character) && character != '\t');
    // Rules of Markdown tables, and the empty rows of spreadsheets.
    let is_blank =
        line.chars().all(|character| is_space(character) || "|-:+=,;".contains(character));
    if is_blank { "" } else { line }
}

/// The lines that say anything.
pub(super) fn lines(body: &str) -> impl Iterator<Item = &str> {
    body.split(LINE_ENDS).map(uncommented).filter(|line| !line.is_empty())
}

/// The text after any spaces, and any comments that run to the end of a line.
pub(super) fn skip_blanks(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(is_space);
        if !text.starts_with('#') && !text.starts_with("//") {
            return text;
        }
        text = text.trim_start_matches(|character| !LINE_ENDS.contains(&character));
    }
}
