//! A text that is read line by line: edges, lists of neighbours or a matrix, among titles and remarks.

use super::counts::Counts;
use super::edge::{find_arrow, read_edge};
use super::fields::{self, cells, trim};
use super::lists::List;
use super::matrix::Matrix;
use super::reader::Reader;
use super::remarks::{Remark, Remarks};
use super::table::{Header, is_header};
use super::{OmissionKind, titles};
use crate::error::Result;
use crate::network::draft::check_size;
use crate::network::{GraphCause, MAX_EDGES, MAX_NODES};

/// Whether most lines have arrows or letters, as those of a grid with a typo have not.
pub(super) fn has_marks(head: &str) -> bool {
    let is_marked =
        |line: &&str| find_arrow(line, false).is_some() || line.contains(char::is_alphabetic);
    head.starts_with('{')
        || fields::lines(head).next().is_some_and(is_header)
        || 2 * fields::lines(head).filter(is_marked).count() > fields::lines(head).count()
}

pub(super) fn read(reader: &mut Reader, body: &str) -> Result<()> {
    let lines: Vec<&str> = fields::lines(body).take(MAX_NODES + MAX_EDGES + 1).collect();
    check_size(0, lines.len().saturating_sub(MAX_NODES))?;
    let rows: Vec<&str> = lines.iter().copied().filter(|line| Remark::of(line).is_none()).collect();
    let (titles, rows) = rows.split_at(titles::count(&rows));
    titles.iter().for_each(|title| reader.pass_over(OmissionKind::Title, trim(title)));
    let has_lists = List::is_among(rows);
    let matrix = Matrix::of(reader, rows)?;
    let is_matrix = matrix.is_some();
    if let Some(matrix) = matrix {
        matrix.read(reader)?;
    } else if is_grid(body, rows) {
        return Err(GraphCause::GridText.into());
    }
    let rows = if is_matrix { &[] } else { rows };
    let header = if has_lists { None } else { Header::of(reader, rows) };
    let counts = if has_lists || header.is_some() { None } else { Counts::of(reader, rows)? };
    let skipped = counts.as_ref().map_or(usize::from(header.is_some()), |counts| counts.lines);
    check_size(0, rows.len().saturating_sub(skipped + MAX_NODES))?;
    let (mut remarks, mut rows) = (Remarks::default(), rows.iter().enumerate().peekable());
    for line in lines {
        match (rows.next_if(|(_, row)| row.as_ptr() == line.as_ptr()), &header) {
            (None, _) => {
                Remark::of(line).map_or(Ok(()), |remark| remarks.take(reader, line, remark))?
            }
            (Some((index, _)), _) if index < skipped => {}
            (_, Some(header)) => header.read_row(reader, line)?,
            _ if has_lists => List::read(reader, line)?,
            _ => read_edge(reader, line)
                .map_err(|error| List::refusal(reader, line).unwrap_or(error))?,
        }
    }
    counts.map_or(Ok(()), |counts| counts.finish(reader))?;
    if is_matrix || has_lists {
        reader.draft.pair_up(remarks.directed.or(reader.options.directed));
    }
    remarks.finish(reader)
}

/// Rows that are all too short or too long for an edge, and that read as a grid.
fn is_grid(body: &str, rows: &[&str]) -> bool {
    const LOOKED_AT: usize = 6;
    let is_edge =
        |row: &&str| (2..=3).contains(&cells(row).len()) || find_arrow(row, false).is_some();
    let is_map = body.starts_with("type octile");
    let could_be = body.starts_with('#') || (rows.len() > 1 && !is_header(rows[0]));
    (is_map || (could_be && !rows.iter().take(LOOKED_AT).any(is_edge)))
        && !rows.iter().any(|row| row.contains("->") || row.contains("--"))
        && crate::Grid::parse(body)
            .is_ok_and(|grid| grid.width() > 2 && rows.len() <= 2 * grid.height() as usize + 4)
}
