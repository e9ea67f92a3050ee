//! Letters as heights, from `a` to `z`, with `S` at the lowest and `E` at the highest.
//!
//! Everywhere else a letter is part of a title. So the rows of letters are found first, and are
//! outlined in a copy of the text that has a maze's floor for each. Whatever may surround a maze
//! may then surround these, and every error has its place.

use super::outline::Outline;
use super::rows::Rows;
use super::words::bare_words;
use super::{mark_end, offset};
use crate::error::{Cause, Error, Result, quoted};
use crate::grid::{Format, Grid, HIGHEST, Point, RuleCause};
use rustc_hash::FxHashMap;

const ALLOWED: &str = "a-z S E #";

fn is_cell(character: char) -> bool {
    matches!(character, 'a'..='z' | 'S' | 'E' | '#')
}

/// The cells of a line that is mostly heights, after any line number, and how many they are.
fn cells_of(line: &str) -> Option<(&str, usize)> {
    let is_number = |word: &&str| word.trim_end_matches([':', '.']).parse::<u32>().is_ok();
    let first = bare_words(line).enumerate().find(|(at, word)| *at > 0 || !is_number(word))?.1;
    let row = &line[offset(line, first)..];
    let is_row = bare_words(row).nth(1).is_none() || bare_words(row).all(|word| word.len() == 1);
    let cells = || bare_words(row).flat_map(str::chars);
    let (width, valid) = (cells().count(), cells().filter(|&cell| is_cell(cell)).count());
    (is_row && 2 * valid > width && !row.trim_end().ends_with(':')).then_some((row, width))
}

/// The text with a `.` for each letter of the grid. `None` if it has no grid of heights.
pub(super) fn masked(text: &str) -> Option<String> {
    let lines: Vec<_> = Rows::new(text).map(|line| (line, cells_of(line))).collect();
    let mut cells_by_width = FxHashMap::<usize, usize>::default();
    for (_, width) in lines.iter().filter_map(|line| line.1) {
        *cells_by_width.entry(width).or_default() += width;
    }
    let (width, _) = cells_by_width.into_iter().max_by_key(|&(width, cells)| (cells, width))?;
    // A lone word is a row, however short, unless it is not even as wide and has other characters.
    let is_row = |&(row, own): &(&str, usize)| {
        own.abs_diff(width) <= width / 8 || bare_words(row).flat_map(str::chars).all(is_cell)
    };
    let rows: Vec<&str> = lines.iter().filter_map(|line| Some(line.1.filter(is_row)?.0)).collect();
    let count = |text: &str, test: fn(&u8) -> bool| text.bytes().filter(test).count();
    let in_rows = |test| rows.iter().map(|row| count(row, test)).sum::<usize>();
    let is_floor = |byte: &u8| byte.is_ascii_digit() || *byte == b'.';
    let others = lines.iter().filter(|(line, _)| !super::shape::is_prose(line));
    let settings = lines.iter().filter(|(line, _)| super::settings::split(line).is_some());
    let ends = in_rows(|byte| matches!(byte, b'S' | b'E')) + settings.count();
    let floors: usize = others.map(|(line, _)| count(line, is_floor)).sum();
    // A word such as "Empty" is no grid, but several rows that lack one end are a faulty one.
    if ends < if rows.len() > 1 { 1 } else { 2 } || in_rows(u8::is_ascii_lowercase) <= floors {
        return None;
    }
    let mut bytes = text.as_bytes().to_vec();
    for row in rows {
        let letters = bytes[offset(text, row)..][..row.len()].iter_mut();
        letters.filter(|byte| byte.is_ascii_alphanumeric()).for_each(|letter| *letter = b'.');
    }
    String::from_utf8(bytes).ok()
}

/// Gives the `level` grid that was read from a masked `outline` the heights that `text` has.
pub(super) fn raise(text: &str, outline: &Outline, level: Result<Grid>) -> Result<Grid> {
    let mut cells = std::sync::Arc::unwrap_or_clone(level.map_err(in_own_terms)?.cells);
    let mut markers = [None; 2];
    for (y, row) in (0..).zip(&outline.rows) {
        let row = &text[offset(outline.text, row)..][..row.len()];
        let letters = bare_words(row).flat_map(|word| word.split_inclusive(|_| true));
        for (x, letter) in (0..).zip(letters) {
            let point = Point { x, y };
            let height = match letter.as_bytes()[0] {
                b'#' => continue,
                lower @ b'a'..=b'z' => u32::from(lower - b'a') + 1,
                marker @ (b'S' | b'E') => {
                    mark_end(&mut markers, point, text, letter)?;
                    if marker == b'S' { 1 } else { HIGHEST }
                }
                _ => {
                    let cause = Cause::BadCell { found: quoted(letter), allowed: ALLOWED.into() };
                    return Err(cause.at(text, letter));
                }
            };
            cells.set(point, Some(height));
        }
    }
    for (end, marker) in ['S', 'E'].into_iter().enumerate() {
        if markers[end].is_none() && !outline.settings.has_end(end) {
            return Err(RuleCause::MissingMarker { marker }.into());
        }
    }
    Ok(Grid::between(cells, Format::Heights, markers[0], markers[1]))
}

fn in_own_terms(mut error: Error) -> Error {
    if let Cause::BadCell { allowed, .. } = &mut error.cause {
        *allowed = ALLOWED.into();
    }
    error
}
