//! Rows and columns that name or number the others, as spreadsheets and data frames write them.
//!
//! Names are labels, and so are numbers that a header or their punctuation sets apart. Numbers
//! that only count up could be either labels or costs, and then the reader asks.

use super::offset;
use super::outline::Outline;
use super::passed::PassedOverKind::{ColumnLabels, RowLabels};
use super::seams::is_in_list;
use super::shape::{Shape, are_distinct, is_value};
use super::words::*;
use crate::error::{Cause, Result, quoted};
use crate::grid::MAX_COST;

/// The headers of a column of row numbers.
const INDEX_NAMES: [&str; 9] = ["id", "index", "idx", "row", "rows", "no", "#", "№", "unnamed: 0"];

/// The labels of sums, and of row numbers where the first column is something else.
const NOT_COSTS: [&str; 13] = [
    "total",
    "totals",
    "grand",
    "grand total",
    "sum",
    "mean",
    "average",
    "разом",
    "всього",
    "усього",
    "сума",
    "id",
    "index",
];

/// The first number and the length of a run that counts up by one.
pub(super) fn count<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<(u64, u64)> {
    let first: u32 = words.next()?.parse().ok()?;
    let next = |next: u64, word: &str| (word.parse() == Ok(next)).then_some(next + 1);
    words.try_fold(u64::from(first) + 1, next).map(|end| (first.into(), end - u64::from(first)))
}

fn counts_from_top<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    matches!(count(words), Some((0 | 1, _)))
}

fn column<'a>(rows: &[&'a str]) -> impl Iterator<Item = &'a str> + Clone {
    rows.iter().map(|row| split_first(row).0)
}

/// Whether the words are distinct names. `S` and `E` are names only beside numbers.
fn are_names<'a>(words: impl Iterator<Item = &'a str> + Clone, row: &str) -> bool {
    let has_numbers = bare_words(row).skip(1).any(|word| word.starts_with(char::is_numeric));
    let is_name = |word: &str| {
        word.starts_with(char::is_alphabetic) && (!is_value(word) || has_numbers && word.len() == 1)
    };
    words.clone().all(is_name) && !words.clone().all(is_value) && are_distinct(words)
}

/// Whether names are of one kind, as `A B C` and `V1 V2 V3` are.
fn is_series(names: &[&str]) -> bool {
    let stem = |name: &'_ str| name.trim_end_matches(char::is_numeric).to_owned();
    let is_letters =
        |name: &&str| name.len() == 1 || name.len() == 2 && name.chars().all(char::is_uppercase);
    let is_numbered = |name: &&str| stem(name) == stem(names[0]) && stem(name) != *name;
    names.iter().all(is_letters) || names.iter().all(is_numbered)
}

/// What a header says of the first column.
#[derive(Clone, Copy, PartialEq)]
enum FirstColumn {
    Labels,
    Cells,
    Unknown,
}

/// `None` if `line` is no header for `rows`.
fn read_header(text: &str, line: &str, rows: &[&str], shape: Shape) -> Option<FirstColumn> {
    // NumPy writes a header as a comment.
    let comment = line
        .strip_prefix("# ")
        .filter(|rest| rest.starts_with(char::is_alphabetic) && shape.delimiter.is_some());
    let (names, first_row) = (shape.fields(comment.unwrap_or(line)), *rows.first()?);
    let is_named = |names: &[&str]| are_names(names.iter().copied(), first_row);
    let is_counted = |names: &[&str]| counts_from_top(names.iter().copied());
    let is_labelled = || counts_from_top(column(rows)) || are_names(column(rows), first_row);
    let (&corner, others) = names.split_first()?;
    if names.len() + 1 == shape.width {
        let margin = |row| words(row).next().map_or("", |(gap, _)| gap);
        let empty_cells = |row| shape.delimiter.map_or(0, |mark| margin(row).matches(mark).count());
        let has_corner = empty_cells(line) > empty_cells(first_row);
        let is_set_apart = margin(line).len() > margin(first_row).len() || line.contains(QUOTES);
        // A title can be one word short by chance, so a header needs a further sign.
        let is_sure = is_named(&names) && (has_corner || names.len() > 1 && is_series(&names));
        let is_likely = (is_named(&names) || is_counted(&names)) && (has_corner || is_set_apart);
        let is_header = is_sure && are_distinct(column(rows)) || is_likely && is_labelled();
        return is_header.then_some(FirstColumn::Labels);
    }
    let is_index = INDEX_NAMES.iter().any(|name| corner.eq_ignore_ascii_case(name));
    // A lone letter or `#` before numbers is likelier a faulty cell or a wall.
    let is_corner = corner.len() > 1 && (is_index || is_named(&[corner]));
    if names.len() != shape.width {
        None
    } else if is_index && is_named(others) && are_distinct(column(rows))
        || is_corner && is_counted(others) && is_labelled()
    {
        Some(FirstColumn::Labels)
    } else if is_named(&names) {
        Some(if is_series(&names) { FirstColumn::Cells } else { FirstColumn::Unknown })
    } else {
        let is_ruled_off = text[offset(text, line)..offset(text, first_row)].contains("--");
        (is_counted(&names) && is_ruled_off).then_some(FirstColumn::Unknown)
    }
}

/// Takes off the header, if there is one, and gives what it says of the first column.
fn strip_header(outline: &mut Outline) -> Result<Option<FirstColumn>> {
    let (text, shape, first) = (outline.text, outline.shape, outline.rows[0]);
    let (header, says) = if let Some(says) = read_header(text, first, &outline.rows[1..], shape) {
        (outline.rows.remove(0), says)
    } else if let Some(line) = outline.heading {
        let Some(says) = read_header(text, line, &outline.rows, shape) else {
            return refuse_empty_column(outline, line).map(|()| None);
        };
        outline.heading = None;
        (line, says)
    } else {
        return Ok(None);
    };
    outline.passed.add(ColumnLabels, header);
    refuse_totals(text, shape.fields(header).into_iter().skip(1)).map(|()| Some(says))
}

/// Refuses rows that have fewer cells than the line above them has names.
fn refuse_empty_column(outline: &Outline, line: &str) -> Result<()> {
    let (names, row) = (outline.shape.fields(line), outline.rows[0]);
    let (found, expected) = (outline.shape.width, names.len());
    let is_list = outline.shape.delimiter.is_some() && !line.trim().contains(' ');
    if is_list && found < expected && are_names(names.into_iter(), row) {
        return Err(Cause::RowLength { found, expected }.at(outline.text, &row[row.len()..]));
    }
    Ok(())
}

fn refuse_totals<'a>(text: &str, mut labels: impl Iterator<Item = &'a str>) -> Result<()> {
    let total =
        labels.find(|label| NOT_COSTS.contains(&&*label.trim_end_matches(':').to_lowercase()));
    total.map_or(Ok(()), |label| Err(Cause::NotCosts { found: quoted(label) }.at(text, label)))
}

/// Takes the header and the row labels off a grid whose cells are words.
pub(super) fn strip(outline: &mut Outline, may_guess: bool) -> Result<()> {
    let (text, shape) = (outline.text, outline.shape);
    let header = strip_header(outline)?;
    let rows = &outline.rows;
    let has_names = (rows.len() > 1 || header.is_some()) && are_names(column(rows), rows[0]);
    let mut has_labels = header == Some(FirstColumn::Labels) || has_names;
    if may_guess && !is_in_list(text, rows[0]) {
        let ask = |row| Cause::AmbiguousLabels { width: shape.width }.at(text, split_first(row).0);
        // A long count among single digits is no part of the same grid.
        let is_digits = |row: &&str| bare_words(row).skip(1).all(|word| word.len() == 1);
        let is_plain = |length| length >= LONG_COUNT && rows[1..].iter().all(is_digits);
        let numbers_rows = header != Some(FirstColumn::Cells)
            && !has_labels
            && may_number_rows(rows, header.is_some());
        let numbers_columns = header.is_none() && may_number_columns(rows);
        if numbers_rows && !is_plain(rows.len())
            || numbers_columns && (numbers_rows || !is_plain(shape.width))
        {
            return Err(ask(rows[0]));
        }
        has_labels |= numbers_rows;
        if numbers_columns {
            outline.passed.add(ColumnLabels, outline.rows.remove(0));
        }
    }
    if has_labels {
        refuse_totals(text, column(&outline.rows))?;
        strip_column(outline, split_first);
        outline.shape.width -= 1;
        // A lone column beside the labels may be rows of characters.
        if outline.shape.width == 1 && is_packed_row(split_first(outline.rows[0]).0) {
            outline.vote_again()?;
        }
    }
    Ok(())
}

const LONG_COUNT: usize = 20;

/// Short runs from 1, such as `1 2 3`, are too common among costs to raise a doubt.
fn is_doubtful(run: Option<(u64, u64)>) -> bool {
    matches!(run, Some((0, 3..) | (1, 6..)))
}

fn may_number_columns(rows: &[&str]) -> bool {
    let counts_on = |next: &&str| count(bare_words(rows[0]).chain(bare_words(next))).is_some();
    is_doubtful(count(bare_words(rows[0]))) && rows.get(1).is_some_and(|next| !counts_on(next))
}

fn may_number_rows(rows: &[&str], has_header: bool) -> bool {
    let run = count(column(rows));
    let rest = |row: &&str| Shape::of(split_first(row).1);
    let is_digit_row =
        |row: &&str| !rest(row).separated && rest(row).width == rest(&rows[0]).width.max(3);
    is_doubtful(run)
        || matches!(run, Some((1, 3..))) && (has_header || rows.iter().all(is_digit_row))
}

/// Whether the reader would doubt that the first row or column of a matrix is made of cells.
pub(in crate::grid) fn may_have_labels(matrix: &str) -> bool {
    let rows: Vec<&str> = matrix.lines().collect();
    may_number_columns(&rows) || may_number_rows(&rows, false)
}

/// Whether a word is a row of digits or of a maze, and cannot be one cell.
pub(super) fn is_packed_row(word: &str) -> bool {
    let is_cost = super::decimal(word).is_some_and(|(value, _)| value <= MAX_COST.into());
    word.len() > 1 && word.chars().all(is_cell) && !is_cost
}

pub(super) fn strip_column<'a>(outline: &mut Outline<'a>, split: fn(&str) -> (&str, &str)) {
    let labels: Vec<&'a str> = outline.rows.iter().take(4).map(|row| split(row).0).collect();
    let shown = match labels[..] {
        [first, second, _, _] => {
            format!("{first}, {second}, … {}", split(outline.rows[outline.rows.len() - 1]).0)
        }
        _ => labels.join(", "),
    };
    outline.passed.add_as(RowLabels, labels[0], &shown);
    outline.rows.iter_mut().for_each(|row| *row = split(row).1);
    outline.model = split(outline.model).1;
}
