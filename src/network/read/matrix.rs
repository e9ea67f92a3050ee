//! An adjacency matrix: with the same labels along its top and down its side, along its top alone,
//! or with none. Without labels down its side, a matrix is known by its empty diagonal.
//!
//! A 0 is no edge, unless the matrix has another mark for that. On the diagonal it is never a loop.

use super::edge::{cell_weight, find_arrow};
use super::fields::{cells, is_number, is_numeric_cell, plain, unquoted};
use super::reader::{Reader, SOURCES, rank};
use super::{GraphFormat, OmissionKind};
use crate::error::{Result, quoted};
use crate::network::GraphCause;
use crate::network::draft::Way;
use crate::search::Node;
use rustc_hash::FxHashMap;

const NO_EDGE: [&str; 15] = [
    "", "math.inf", "-", "–", "—", ".", "x", "∞", "inf", "infinity", "oo", "none", "null", "nan",
    "na",
];

fn is_gap(cell: &str) -> bool {
    rank(&NO_EDGE, plain(cell)).is_some()
}

fn is_cell(cell: &&str) -> bool {
    is_gap(cell) || is_numeric_cell(cell)
}

/// The label that a row's first cell gives.
fn row_name(cell: &str) -> &str {
    plain(cell.trim_end_matches(':'))
}

/// The top row, less its corner if it has one.
fn labels<'a>(rows: &[&'a str]) -> Option<Vec<&'a str>> {
    let [top, first, second, ..] = *rows else { return None };
    let (top, first, second) = (cells(top), cells(first), cells(second));
    let labels = top
        .get(top.len().checked_sub(first.len().checked_sub(1)?).filter(|&corner| corner < 2)?..)?;
    let are_cells = first[1..].iter().all(is_cell);
    let is_wide = labels.len() > 2 || (labels.len() == 2 && !is_number(labels[1]) && are_cells);
    let labels = &labels[..labels.iter().rposition(|label| !label.is_empty())? + 1];
    let is_label = |row: &[&str]| {
        row.first().is_some_and(|name| labels.iter().any(|label| row_name(name) == plain(label)))
    };
    // An empty corner above names says that this is a matrix, even if its labels are at fault.
    let is_plainly_one = top[0].is_empty() && are_cells && !is_number(first[0]);
    // A symmetric matrix's first row and column agree too, but they do not count up.
    let counts_up = || (1..).zip(labels).all(|(number, label)| label.parse() == Ok(number));
    let is_corner = !is_number(top[0]) || top.len() < first.len() || counts_up();
    (is_wide
        && is_corner
        && labels.len() > 1
        && (is_plainly_one || is_label(&first) && is_label(&second)))
    .then(|| labels.to_vec())
}

pub(super) struct Matrix<'a> {
    /// Without them, nodes are numbered from 0.
    labels: Option<Vec<&'a str>>,
    /// The cells of each row, less its label.
    rows: Vec<Vec<&'a str>>,
}

impl<'a> Matrix<'a> {
    /// The matrix that these lines are, if they are one.
    pub fn of(reader: &mut Reader, lines: &[&'a str]) -> Result<Option<Self>> {
        let Some((top, below)) = lines.split_first() else { return Ok(None) };
        let bare =
            |lines: &[&'a str]| Self::bare(lines.iter().map(|line| cells(line)), lines.len());
        let has_arrows = || lines.iter().take(3).any(|line| find_arrow(line, false).is_some());
        match (labels(lines).filter(|_| !has_arrows()), bare(lines)) {
            (Some(_), Some(_)) => Err(reader.refuse(GraphCause::AmbiguousMatrix, top)),
            (Some(labels), None) => Self::labelled(reader, labels, below).map(Some),
            (None, Some(matrix)) => Ok(Some(matrix)),
            (None, None) => Ok(bare(below).and_then(|matrix| matrix.under(reader, top))),
        }
    }

    /// A square of at least three rows, with nothing on its diagonal.
    pub fn bare(rows: impl Iterator<Item = Vec<&'a str>>, side: usize) -> Option<Self> {
        let is_empty = |cell: &str| is_gap(cell) || cell.parse() == Ok(0.0);
        let rows = rows.enumerate().map(|(at, row)| {
            (row.len() == side && is_empty(row[at]) && row.iter().all(is_cell)).then_some(row)
        });
        Some(Self { labels: None, rows: rows.collect::<Option<_>>().filter(|_| side > 2)? })
    }

    /// The same under a line of labels, or under its count of rows.
    fn under(self, reader: &mut Reader, top: &'a str) -> Option<Self> {
        let labels = cells(top);
        if top.trim().parse() == Ok(self.rows.len()) {
            reader.pass_over(OmissionKind::Counts, top.trim());
            return Some(self);
        }
        let are_names = labels.len() == self.rows.len() && !labels.iter().any(|at| is_number(at));
        let is_header = rank(&SOURCES, plain(labels[0])).is_some();
        (are_names && !is_header).then_some(Self { labels: Some(labels), ..self })
    }

    fn labelled(reader: &Reader, labels: Vec<&'a str>, lines: &[&'a str]) -> Result<Self> {
        if let Some(extra) = lines.get(labels.len()) {
            return Err(reader.bad_edge(extra));
        }
        let start = |line: &&'a str| cells(line).first().map_or("", |&cell| row_name(cell));
        let starts: FxHashMap<_, _> = lines.iter().map(start).zip(0..).collect();
        let rows = labels.iter().enumerate().map(|(from, &name)| {
            // The rows may come in another order than the columns.
            let at = starts.get(plain(name)).copied().unwrap_or(from);
            let line = lines.get(at).copied();
            let mut row = line.map(cells).unwrap_or_default();
            while row.len() > labels.len() + 1 && row.last() == Some(&"") {
                row.pop();
            }
            // The last line may have lost the tabs of its empty cells.
            let may_be_short =
                line.is_some_and(|line| line.contains('\t')) && at + 1 == labels.len();
            let fits = row.len() == labels.len() + 1 || (may_be_short && row.len() <= labels.len());
            if fits && row_name(row[0]) == plain(name) {
                return Ok(row.split_off(1));
            }
            let cause = GraphCause::MatrixRow { name: quoted(plain(name)), cells: labels.len() };
            Err(reader.refuse(cause, line.unwrap_or(lines[lines.len() - 1])))
        });
        Ok(Self { rows: rows.collect::<Result<_>>()?, labels: Some(labels) })
    }

    /// Whether it would also read as three edges, and nothing about it speaks against that.
    fn may_be_edges(&self) -> bool {
        let rows = &self.rows;
        self.labels.is_none()
            && rows.len() == 3
            && rows.iter().flatten().all(|cell| is_number(cell))
            && [(0, 1), (0, 2), (1, 2)].iter().any(|&(a, b)| rows[a][b] != rows[b][a])
    }

    pub fn read(self, reader: &mut Reader) -> Result<()> {
        if self.may_be_edges() {
            return Err(reader.refuse(GraphCause::AmbiguousMatrix, self.rows[0][0]));
        }
        reader.source.format = GraphFormat::Matrix;
        for node in 0..self.rows.len() {
            let number = node.to_string();
            let name = self.labels.as_ref().map_or(number.as_str(), |labels| labels[node]);
            if reader.node(&unquoted(name))? != node as Node {
                return Err(reader.given_twice(name));
            }
        }
        let cells = || {
            let rows = (0..).zip(&self.rows);
            rows.flat_map(|(from, row)| (0..).zip(row).map(move |(to, &cell)| (from, to, cell)))
        };
        let has_gaps = cells().any(|(from, to, cell)| from != to && is_gap(cell));
        let has_zeros = cells().any(|(from, to, cell)| from != to && cell == "0");
        for (from, to, cell) in cells().filter(|(.., cell)| !is_gap(cell)) {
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
}
