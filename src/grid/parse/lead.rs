//! Openings of a line whose brackets or quotes are not those of a grid.

use super::passed::PassedOverKind::{self, Code, ColumnLabels, RowLabels};
use super::rows::opens_value;
use super::settings;
use super::words::{CLOSERS, OPENERS, QUOTES, is_text};
use crate::classify::first_bytes;
use crate::error::LINE_ENDS;

pub(super) enum Lead {
    /// A Markdown fence, with its language.
    Fence,
    /// A line such as `walls: [1]`, kept whole.
    Setting,
    Passed(PassedOverKind),
}

/// No more of a line than this is searched, so that a long row costs nothing here.
const LONGEST: usize = 200;

pub(super) fn first_line(text: &str) -> &str {
    text.split(LINE_ENDS).next().unwrap_or_default()
}

impl Lead {
    /// What opens `text`, and its length. A setting can stand only below a row.
    pub fn of(text: &str, is_below_row: bool) -> Option<(Self, usize)> {
        if !text.starts_with(|mark: char| mark.is_alphabetic() || matches!(mark, '`' | '~' | '[')) {
            return None;
        }
        let line = first_line(first_bytes(text, LONGEST));
        let up_to = |rest: &str| line.len() - rest.len();
        if is_fence(line) {
            Some((Self::Fence, line.len()))
        } else if after_number(line, "[,", "]").is_some() {
            // R prints `[,1] [,2]` above a matrix, and `[1,]` before each row.
            Some((Self::Passed(ColumnLabels), first_line(text).len()))
        } else if let Some(row) = after_number(line, "[", ",] ") {
            let is_row =
                row.trim_start().starts_with(|mark: char| mark.is_alphanumeric() || mark == '-');
            is_row.then(|| (Self::Passed(RowLabels), up_to(row)))
        } else if let Some(setting) = setting(line).filter(|_| is_below_row) {
            Some((Self::Setting, setting.len()))
        } else {
            let notebook = ["In [", "Out["].iter().find_map(|open| after_number(line, open, "]:"));
            notebook.or_else(|| assigned_value(line)).map(|rest| (Self::Passed(Code), up_to(rest)))
        }
    }
}

fn is_fence(line: &str) -> bool {
    let language = line.trim_start_matches(['`', '~']);
    line.len() - language.len() >= 3
        && !language.starts_with(char::is_numeric)
        && language.trim_end().chars().all(|mark| mark.is_lowercase() || "+3".contains(mark))
}

/// What follows a number between `open` and `close` at the start of `line`.
fn after_number<'a>(line: &'a str, open: &str, close: &str) -> Option<&'a str> {
    let inside = line.strip_prefix(open)?.strip_prefix(|digit: char| digit.is_ascii_digit())?;
    inside.trim_start_matches(|digit: char| digit.is_ascii_digit()).strip_prefix(close)
}

/// The setting that opens `line`, up to the end of any string that it is in.
fn setting(line: &str) -> Option<&str> {
    let part = line.split(|mark| mark == '\\' || QUOTES.contains(&mark)).next()?;
    let brackets = (part.matches(OPENERS).count(), part.matches(CLOSERS).count());
    (settings::split(part).is_some() && matches!(brackets, (0, 0) | (1, 1))).then_some(part)
}

/// The list or string in `int grid[3][4] = {` or `grid2 = np.array([`.
fn assigned_value(line: &str) -> Option<&str> {
    let (name, value) = line.split_once('=')?;
    let outside_brackets = name.split(['[', '(', '{', '<']).next()?;
    let is_name = name.starts_with(char::is_alphabetic)
        && outside_brackets.contains(is_text)
        && !outside_brackets.contains(',')
        && !name.contains(QUOTES)
        && name.matches(OPENERS).count() == name.matches(CLOSERS).count();
    let value = value.trim_start();
    let called =
        value.trim_start_matches(|mark: char| mark.is_alphanumeric() || "_.:! ".contains(mark));
    if !is_name {
        None
    } else if value.is_empty() || value.starts_with("r#") {
        Some(value)
    } else {
        (called.starts_with(opens_value) && !value.starts_with(char::is_numeric)).then_some(called)
    }
}
