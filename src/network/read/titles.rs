//! Titles above a list of edges, such as `Exercise 3`, which would otherwise pass for edges.

use super::edge::find_arrow;
use super::fields::{cells, delimiter, is_number};
use super::lists::List;
use super::table::{SAMPLED_ROWS, is_header};
use rustc_hash::FxHashSet;

const MOST_TITLES: usize = 3;

/// How many of the first rows are titles.
pub(super) fn count(rows: &[&str]) -> usize {
    (0..rows.len().min(MOST_TITLES)).take_while(|&at| is_title(rows[at], &rows[at + 1..])).count()
}

/// A title has a real word, is shaped unlike most of the rows below it, and shares no word with them.
fn is_title(row: &str, below: &[&str]) -> bool {
    let has_arrow = |row: &&str| find_arrow(row, false).is_some();
    let is_marked = |row: &str| has_arrow(&row) || List::is_among(&[row]);
    let shape = |row: &str| if is_marked(row) { usize::MAX } else { cells(row).len() };
    let (own, sample) = (cells(row), &below[..below.len().min(SAMPLED_ROWS)]);
    let is_edge = has_arrow(&row)
        || (is_marked(row) && !sample.iter().all(has_arrow))
        || (delimiter(row).is_some() && matches!(own[..], [_, _, weight] if is_number(weight)));
    let alike = sample.iter().filter(|other| shape(other) == own.len() && !is_padded(row, other));
    if is_header(row) || is_edge || 2 * alike.count() >= sample.len() {
        return false;
    }
    let names: FxHashSet<&str> = words(row).filter(|word| !is_number(word)).collect();
    sample.iter().any(|row| shape(row) > 1)
        && names.iter().any(|name| name.chars().count() > 2)
        && !below.iter().flat_map(|row| words(row)).any(|word| names.contains(word))
}

/// A spreadsheet fills a title's row with empty cells.
fn is_padded(row: &str, other: &str) -> bool {
    let filled = |row| cells(row).iter().filter(|cell| !cell.is_empty()).count();
    filled(row) == 1 && filled(other) > 1
}

fn words(row: &str) -> impl Iterator<Item = &str> {
    row.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty())
}
