//! The punctuation between and around rows. One grid has the same seam between all its rows, so a
//! wider seam shows a second grid or an empty row, and a mark that only one row has is a typo.

use super::offset;
use super::shape::Shape;
use super::words::*;
use crate::error::{Cause, Error, LINE_ENDS};

fn before<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..offset(text, part)]
}

fn after<'a>(text: &'a str, part: &str) -> &'a str {
    &text[offset(text, part) + part.len()..]
}

/// Whether a row is an inner list in a program, where there are no labels.
pub(super) fn is_in_list(text: &str, row: &str) -> bool {
    before(text, row).trim_end().ends_with(OPENERS)
}

/// The bracket or margin at a row's end and at its start, each as the text from that mark on.
fn touching<'a>(text: &'a str, row: &str) -> [Option<&'a str>; 2] {
    let is_mark = |mark| is_bracket(mark) || MARGINS.contains(&mark) || mark == '|';
    let content = row.trim_matches(is_filler);
    let (left, right) = (before(text, content), after(text, content));
    let is_between = |mark| matches!(mark, ' ' | '\t' | ',' | ';') || QUOTES.contains(&mark);
    let end = Some(right.trim_start_matches(is_between)).filter(|rest| rest.starts_with(is_mark));
    let start = left.trim_end_matches(is_between).strip_suffix(is_mark);
    [end, start.map(|rest| &text[rest.len()..])]
}

/// Whether no mark could have taken the place of a row's first or last cell.
pub(super) fn is_whole(text: &str, row: &str) -> bool {
    touching(text, row) == [None; 2]
}

/// The text from a mark that touches a short row, and does not touch the model row.
pub(super) fn stray_mark<'a>(text: &'a str, row: &str, model: &str) -> Option<&'a str> {
    let mut pairs = touching(text, row).into_iter().zip(touching(text, model));
    pairs.find_map(|(own, model)| own.filter(|_| model.is_none()))
}

/// The lines that lie wholly within a seam.
fn inner_lines(seam: &str) -> impl Iterator<Item = &str> {
    let lines = seam.split_inclusive(LINE_ENDS).skip(1).filter(|line| line.ends_with(LINE_ENDS));
    // The second half of a Windows line end is no line.
    lines.filter(move |line| !(*line == "\n" && before(seam, line).ends_with('\r')))
}

/// How far a seam sets two rows apart: by closing brackets, blank lines and opening brackets.
fn extent(seam: &str) -> [usize; 3] {
    let is_drawn =
        |mark| is_bracket(mark) || mark == '-' || mark == '=' || BOX_DRAWING.contains(&mark);
    let blank = inner_lines(seam).filter(|line| !line.contains(is_drawn)).count();
    let escaped = seam.matches("\\n").count().saturating_sub(1);
    [seam.matches(CLOSERS).count(), blank.max(escaped), seam.matches(OPENERS).count()]
}

/// A row within a seam that has delimiters or brackets, and no cells.
fn empty_row(seam: &str, shape: Shape) -> Option<&str> {
    let is_list = |(at, _): &(usize, &str)| {
        !seam[..*at].ends_with(|mark: char| mark.is_alphanumeric() || mark == ']')
    };
    let is_empty_row = |line: &&str| {
        let is_row = |mark| line.matches(mark).count() >= shape.width.max(2) - 1;
        shape.delimiter.is_some_and(is_row) && line.chars().all(is_filler)
    };
    let list = seam.match_indices("[]").find(is_list).map(|(_, list)| list);
    list.or_else(|| inner_lines(seam).find(is_empty_row))
}

/// The refusal of the first seam that does not belong in one grid, with the row after it.
pub(super) fn check<'a>(text: &str, rows: &[&'a str], shape: Shape) -> Option<(Error, &'a str)> {
    // Each extent that differs from the one before it, with the row that follows.
    let mut extents: Vec<([usize; 3], &str)> = Vec::new();
    let mut last = None;
    for pair in rows.windows(2) {
        let seam = &text[offset(text, pair[0]) + pair[0].len()..offset(text, pair[1])];
        if last.replace(seam).is_some_and(|last| same(last, seam)) {
            continue;
        }
        if let Some(empty) = empty_row(seam, shape) {
            return Some((Cause::MissingCell.at(text, empty), pair[1]));
        }
        let extent = extent(seam);
        if extents.last().is_none_or(|(last, _)| *last != extent) {
            extents.push((extent, pair[1]));
        }
    }
    let least = extents.iter().map(|(extent, _)| extent).min()?;
    let (_, row) = extents.iter().find(|(extent, _)| extent != least)?;
    Some((Cause::SecondGrid.at(text, split_first(row).0), row))
}

/// Whether a line only draws the rule of a table, as `|---|:-:|` and `+--+--+` do.
pub(super) fn is_table_rule(line: &str) -> bool {
    let is_rule = |word: &str| word.chars().all(|mark| matches!(mark, '-' | '=' | ':'));
    line.bytes().all(|byte| b"-=:+| \t".contains(&byte))
        && bare_words(line).all(is_rule)
        && bare_words(line).nth(1).is_some()
        && (bare_words(line).all(|word| word.len() > 1) || !line.trim().contains([' ', '\t']))
}
