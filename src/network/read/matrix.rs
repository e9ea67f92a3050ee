//! An adjacency matrix, with the same labels along its top and down its side.
//!
//! A 0 is no edge, unless the matrix has another mark for that. On the diagonal it is never a loop.

use super::fields::{cells, is_number, plain, unquoted};
use super::lines::{cell_weight, find_arrow};
use super::reader::{Reader, rank};
use crate::error::{Result, quoted};
use crate::network::GraphCause;
use crate::network::draft::Way;
use crate::search::Node;

const NO_EDGE: [&str; 14] =
    ["", "-", "–", "—", ".", "x", "∞", "inf", "infinity", "oo", "none", "null", "nan", "na"];

fn is_gap(cell: &str) -> bool {
    rank(&NO_EDGE, plain(cell)).is_some()
}

fn label(cell: &str) -> &str {
    cell.trim_end_matches(':')
}

/// The top row, less its corner if it has one.
fn labels<'a>(rows: &[&'a str]) -> Option<Vec<&'a str>> {
    let [top, first, second, ..] = *rows else { return None };
    let (top, first, second) = (cells(top), cells(first), cells(second));
    let labels = top
        .get(top.len().checked_sub(first.len().checked_sub(1)?).filter(|&corner| corner < 2)?..)?;
    let are_cells =
        first[1..].iter().all(|cell| is_gap(cell) || is_number(&cell.replace(',', ".")));
    let is_wide = labels.len() > 2 || (labels.len() == 2 && !is_number(labels[1]) && are_cells);
    let labels = &labels[..labels.iter().rposition(|label| !label.is_empty())? + 1];
    let agrees = |at: usize, row: &[&str]| {
        row.first().is_some_and(|&name| plain(label(name)) == plain(labels[at]))
    };
    (is_wide && labels.len() > 1 && agrees(0, &first) && agrees(1, &second))
        .then(|| labels.to_vec())
}

pub(super) fn opens(rows: &[&str]) -> bool {
    labels(rows).is_some() && find_arrow(rows[0], false).is_none()
}

pub(super) fn read(reader: &mut Reader, rows: &[&str]) -> Result<()> {
    let labels = labels(rows).unwrap_or_default();
    for (node, name) in (0..).zip(&labels) {
        if reader.node(&unquoted(name))? != node {
            return Err(reader.given_twice(name));
        }
    }
    if let Some(extra) = rows.get(labels.len() + 1) {
        return Err(reader.bad_edge(extra));
    }
    let mut filled: Vec<(Node, Node, &str)> = Vec::new();
    let mut has_gaps = false;
    for (from, &name) in (0..).zip(&labels) {
        let line = rows.get(from as usize + 1).copied();
        let mut row = line.map(cells).unwrap_or_default();
        while row.len() > labels.len() + 1 && row.last() == Some(&"") {
            row.pop();
        }
        // The last line may have lost the tabs of its empty cells.
        let may_be_short =
            line.is_some_and(|line| line.contains('\t')) && from as usize + 1 == labels.len();
        let fits = row.len() == labels.len() + 1 || (may_be_short && row.len() <= labels.len());
        if !fits || plain(label(row[0])) != plain(name) {
            let cause = GraphCause::MatrixRow { name: quoted(plain(name)), cells: labels.len() };
            return Err(reader.refuse(cause, line.unwrap_or(rows[rows.len() - 1])));
        }
        has_gaps |= (0..).zip(&row[1..]).any(|(to, cell)| to != from && is_gap(cell));
        filled.extend(
            (0..)
                .zip(&row[1..])
                .filter(|(_, cell)| !is_gap(cell))
                .map(|(to, &cell)| (from, to, cell)),
        );
    }
    let has_zeros = filled.iter().any(|&(from, to, cell)| from != to && cell == "0");
    for (from, to, cell) in filled {
        if plain(cell) == "-1" && !has_gaps && !has_zeros {
            return Err(reader.refuse(GraphCause::AmbiguousMinusOne, cell));
        }
        let weight = cell_weight(reader, cell)?;
        if weight.value() != 0.0 || (has_gaps && from != to) {
            reader.draft.link(from, to, weight, Way::One)?;
        }
    }
    Ok(())
}
