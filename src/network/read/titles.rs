//! Titles above a list of edges, such as `Exercise 3`, which would otherwise pass for edges.

use super::fields::{cells, is_number, plain};
use super::lines::find_arrow;
use super::reader::{SOURCES, rank};

/// How many of the first rows are titles. A title has a real word, is shaped unlike the last row,
/// and shares no word with the rows below it.
pub(super) fn count(rows: &[&str]) -> usize {
    const MOST: usize = 3;
    let shape = |row: &str| find_arrow(row, false).map_or(cells(row).len(), |_| usize::MAX);
    let is_title = |&(index, &row): &(usize, &&str)| {
        let (below, names) = (&rows[index + 1..], || words(row).filter(|word| !is_number(word)));
        let is_header = cells(row).iter().any(|&cell| rank(&SOURCES, plain(cell)).is_some());
        let is_named_below = |name| below.iter().any(|row| words(row).any(|word| word == name));
        find_arrow(row, false).is_none()
            && below.last().is_some_and(|last| shape(row) != shape(last) || is_padded(row, last))
            && !is_header
            && below.iter().take(MOST + 1).any(|row| shape(row) > 1)
            && names().any(|name| name.chars().count() > 2)
            && !names().any(is_named_below)
    };
    rows.iter().enumerate().take(MOST).take_while(is_title).count()
}

/// A spreadsheet fills a title's row with empty cells.
fn is_padded(row: &str, last: &str) -> bool {
    let filled = |row| cells(row).iter().filter(|cell| !cell.is_empty()).count();
    filled(row) == 1 && filled(last) > 1
}

fn words(row: &str) -> impl Iterator<Item = &str> {
    row.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty())
}
