//! Cuts text into rows, as it is pasted from a file, a program, a chat or a spreadsheet.
//!
//! Line ends and brackets end a row. Nothing but punctuation is dropped: a name in the surrounding
//! code is recorded as passed over, and all else is left in the rows.

use super::lead::{Lead, first_line};
use super::passed::{Passed, PassedOverKind};
use super::words::*;
use crate::error::{LINE_ENDS, offset};

/// Whether the text is one list of strings, so that each string is a row and not a cell.
fn is_one_list(text: &str) -> bool {
    let is_trailing = |mark: char| mark == ',' || mark.is_whitespace();
    let ends_strings =
        |(at, _): &(usize, &str)| text[..*at].trim_end_matches(is_trailing).ends_with(QUOTES);
    text.match_indices(CLOSERS).filter(ends_strings).take(2).count() == 1
}

/// Whether the list that `rest` is within is followed by another list of numbers.
fn has_next_list(rest: &str) -> bool {
    let is_between =
        |mark: char| mark.is_alphabetic() || mark.is_whitespace() || ",;!._".contains(mark);
    let after = rest.find(is_bracket).and_then(|at| rest[at..].strip_prefix(CLOSERS));
    let next = after.and_then(|after| after.trim_start_matches(is_between).strip_prefix(OPENERS));
    next.is_some_and(|next| next.trim_start().starts_with(char::is_numeric))
}

/// Whether `code` ends with the `r` or `br` of a raw string, and not with a typo in a row.
fn ends_with_raw_prefix(code: &str) -> bool {
    let is_in_row = |mark| is_cell(mark) || is_text(mark) || QUOTES.contains(&mark);
    code.strip_suffix("br")
        .or(code.strip_suffix('r'))
        .is_some_and(|code| !code.ends_with(is_in_row))
}

fn calls_method(ahead: &str) -> bool {
    ahead.strip_prefix('.').is_some_and(|name| name.starts_with(char::is_lowercase))
}

/// Whether a bracket has cells on both sides, which makes it a typo.
fn is_among_cells(before: &str, ahead: &str) -> bool {
    let mut word = before.chars().rev().take(16).take_while(|&mark| !is_filler(mark));
    before.ends_with(is_cell)
        && ahead.starts_with(is_cell)
        && !calls_method(ahead)
        && !word.any(is_text)
}

/// The rows of a text that have any words.
#[derive(Clone, Default)]
pub(in crate::grid) struct Rows<'a> {
    text: &'a str,
    rest: &'a str,
    pub(super) passed: Passed<'a>,
    is_mid_line: bool,
    has_rows: bool,
    /// How many square brackets are open.
    open_lists: u32,
    /// The text from the outermost of them.
    outer_list: &'a str,
    /// Whether the last bracket of any kind was an opening one.
    is_in_brackets: bool,
    /// Whether the innermost list has a like one beside it; worked out at its first line end.
    has_sibling: Option<bool>,
    /// Whether the last row was a list of numbers.
    follows_list: bool,
    /// Worked out at the first quote within brackets.
    is_one_list: Option<bool>,
    /// The `#` marks that belong to the next closing quote, as in Rust's `r#"…"#`.
    quote_marks: &'a str,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rest: text, ..Self::default() }
    }

    /// Once the rows are drained: the text from a square bracket that was never closed.
    pub(super) fn unclosed(&self) -> Option<&'a str> {
        (self.open_lists > 0).then_some(self.outer_list)
    }

    /// Cuts off the next piece of text, which is a row if it has any words.
    fn cut(&mut self) -> &'a str {
        if !std::mem::replace(&mut self.is_mid_line, true)
            && !self.rest.as_bytes().first().is_some_and(u8::is_ascii_digit)
            && let Some(piece) = self.cut_lead()
        {
            return piece;
        }
        let text = self.rest;
        let (mut at, mut remarks) = (0, 0_u32);
        // Worked out once, since a row may hold any number of marks.
        let mut prose = None;
        loop {
            at += plain_prefix(&text[at..], SEPARATORS);
            let (piece, from_mark) = text.split_at(at);
            let mut after = from_mark.chars();
            let mark = after.next();
            self.rest = after.as_str();
            let Some(mark) = mark else { return piece };
            let ahead = self.rest;
            let mut is_prose = || *prose.get_or_insert_with(|| opens_with_letter(piece));
            let row = match mark {
                _ if LINE_ENDS.contains(&mark) => self.end_line(piece),
                '\\' if ahead.starts_with(['n', 'r']) => {
                    (self.rest, self.is_mid_line) = (&ahead[1..], false);
                    Some(piece)
                }
                '(' if piece.ends_with(' ') && is_prose() => {
                    remarks += 1;
                    None
                }
                ')' if remarks > 0 => {
                    remarks -= 1;
                    None
                }
                '[' | '(' | '{' | ']' | ')' | '}' if is_among_cells(piece, ahead) => None,
                // Julia heads a matrix with `3×4 Matrix{Int64}:`.
                '{' if piece.contains('×') => {
                    let line = &text[..at + first_line(from_mark).len()];
                    self.rest = &text[line.len()..];
                    Some(line)
                }
                '[' | '(' | '{' => Some(self.open(piece, from_mark)),
                ']' | ')' | '}' => Some(self.close(piece, mark)),
                ';' => (self.open_lists == 1).then_some(piece),
                '=' | ':' if is_prose() && ahead.trim_start().starts_with(opens_value) => {
                    Some(self.name(piece))
                }
                _ if QUOTES.contains(&mark) => self.quote(piece),
                _ => None,
            };
            if let Some(row) = row {
                return row;
            }
            at += mark.len_utf8();
        }
    }

    /// Cuts off what opens a line, if it is known by its form alone.
    fn cut_lead(&mut self) -> Option<&'a str> {
        let line = self.rest.trim_start_matches([' ', '\t', '\u{feff}']);
        let (lead, length) = Lead::of(line, self.has_rows && !self.is_in_brackets)?;
        let part;
        (part, self.rest) = line.split_at(length);
        match lead {
            Lead::Setting => return Some(part),
            Lead::Passed(PassedOverKind::RowLabels)
                if self.passed.has(PassedOverKind::RowLabels) => {}
            Lead::Passed(kind) => self.passed.add(kind, part),
            Lead::Fence => {}
        }
        Some("")
    }

    /// A long inner list is wrapped over lines, and is still one row.
    #[inline]
    fn end_line(&mut self, piece: &'a str) -> Option<&'a str> {
        let is_wrapped = self.open_lists > 1
            || self.is_in_brackets
                && piece
                    .trim_end_matches([' ', '\t'])
                    .ends_with(|mark| mark == ',' || LINE_ENDS.contains(&mark))
                && *self
                    .has_sibling
                    .get_or_insert_with(|| self.follows_list || has_next_list(self.rest));
        self.is_mid_line = is_wrapped;
        (!is_wrapped).then_some(piece)
    }

    fn open(&mut self, piece: &'a str, from_bracket: &'a str) -> &'a str {
        (self.is_in_brackets, self.has_sibling) = (true, None);
        if from_bracket.starts_with('[') {
            if self.open_lists == 0 {
                self.outer_list = from_bracket;
            }
            self.open_lists += 1;
        }
        let name = piece.trim_start_matches(is_filler);
        let is_row_part = |mark: char| mark.is_numeric() || matches!(mark, '#' | ',');
        if name.contains(is_text) && !name.contains(is_row_part) { self.name(piece) } else { piece }
    }

    fn close(&mut self, piece: &'a str, bracket: char) -> &'a str {
        self.is_in_brackets = false;
        self.open_lists = self.open_lists.saturating_sub(u32::from(bracket == ']'));
        self.follows_list = piece.contains(',') && piece.trim_start().starts_with(char::is_numeric);
        piece
    }

    fn quote(&mut self, piece: &'a str) -> Option<&'a str> {
        if !self.quote_marks.is_empty() {
            self.rest = self.rest.strip_prefix(self.quote_marks)?;
            self.quote_marks = "";
            return Some(piece);
        }
        let prefix = piece.trim_end_matches('#');
        let before = &self.text[..offset(self.text, prefix) + prefix.len()];
        if prefix.len() < piece.len() && ends_with_raw_prefix(before) && opens_with_letter(prefix) {
            self.quote_marks = &piece[prefix.len()..];
            return Some(self.name(piece));
        }
        let ends_row =
            self.is_in_brackets && *self.is_one_list.get_or_insert_with(|| is_one_list(self.text));
        (calls_method(self.rest) || ends_row).then_some(piece)
    }

    /// Passes over a name in the surrounding code.
    fn name(&mut self, piece: &'a str) -> &'a str {
        self.passed.add(PassedOverKind::Code, piece.trim_matches(is_filler));
        ""
    }
}

pub(super) fn opens_value(character: char) -> bool {
    OPENERS.contains(&character) || QUOTES.contains(&character)
}

impl<'a> Iterator for Rows<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        while !self.rest.is_empty() {
            let row = self.cut();
            if row.contains(|character| !is_filler(character)) {
                self.has_rows = true;
                return Some(row);
            }
        }
        None
    }
}
