//! Line numbers, which their padding or punctuation sets apart from the cells.

use super::labels::{count, is_packed_row, strip_column};
use super::outline::Outline;
use super::words::{is_filler, marks, words};
use crate::error::offset;

/// A row's opening number, and what follows it and any colon or full stop.
fn split_number(row: &str) -> (&str, &str) {
    let row = row.trim_start_matches(is_filler);
    let (number, rest) = row.split_at(row.bytes().take_while(u8::is_ascii_digit).count());
    (number, if rest.starts_with(':') || rest.starts_with(". ") { &rest[1..] } else { rest })
}

/// Takes off the numbers that `cat -n`, `grep -n` or an editor puts before each line.
pub(super) fn strip(outline: &mut Outline) -> bool {
    const CAT_WIDTH: usize = 6;
    let (rows, model) = (&outline.rows, outline.model);
    let (number, rest) = split_number(model);
    let mut cells = words(rest);
    let Some((gap, word)) = cells.next() else { return false };
    let head = model[..offset(model, rest)].trim_start_matches('\u{feff}');
    let is_cat = head.len() == CAT_WIDTH && head.starts_with(' ') && gap.starts_with('\t');
    let is_set_apart = !gap.is_empty()
        && match cells.next() {
            None => is_packed_row(word) || head.ends_with('.') && !word.contains('.'),
            Some((next, _)) => {
                !gap.contains([',', ';'])
                    && marks(gap).ne(marks(next))
                    && (rows.len() > 2 || marks(gap).count() > 0)
            }
        };
    let is_numbered = !number.is_empty()
        && (is_cat || rows.len() > 1 && (head.ends_with(':') || is_set_apart))
        && count(rows.iter().map(|row| split_number(row).0)).is_some();
    if is_numbered {
        strip_column(outline, split_number);
        outline.rows.retain(|row| words(row).next().is_some());
    }
    is_numbered
}
