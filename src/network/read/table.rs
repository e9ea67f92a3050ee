//! A list of edges under a header that names its columns.

use super::OmissionKind;
use super::edge::{cell_weight, find_arrow};
use super::fields::{
    cells, cells_between, delimiter, is_number, is_numeric_cell, plain, trim, unquoted, words,
};
use super::reader::{Reader, SOURCES, TARGETS, rank};
use super::weights::WEIGHTS;
use crate::error::Result;
use crate::network::decimal::Decimal;
use crate::network::draft::Way;

/// How many rows show what the rest look like.
pub(super) const SAMPLED_ROWS: usize = 20;

/// Whether a line names the column that edges start from.
pub(super) fn is_header(line: &str) -> bool {
    cells(line).iter().any(|&cell| rank(&SOURCES, plain(cell)).is_some())
}

/// Which column holds what.
pub(super) struct Header {
    delimiter: Option<char>,
    width: usize,
    from: usize,
    to: usize,
    weight: Option<usize>,
    direction: Option<usize>,
}

fn way_of(cell: &str) -> Option<Way> {
    const WORDS: [&str; 8] = ["directed", "true", "yes", "1", "undirected", "false", "no", "0"];
    rank(&WORDS, plain(cell)).map(|rank| Way::of(rank < WORDS.len() / 2))
}

impl Header {
    pub fn of(reader: &mut Reader, rows: &[&str]) -> Option<Self> {
        let (&line, below) = (rows.first()?, cells(rows.get(1)?));
        let names: Vec<&str> = cells(line).into_iter().map(plain).collect();
        let column = |known: &[&str]| {
            let first_word =
                |name| words(name).into_iter().next().and_then(|word| word.split('_').next());
            let ranked = names.iter().enumerate().filter_map(|(at, name)| {
                Some((
                    rank(known, name)
                        .or(rank(known, first_word(name)?).map(|rank| rank + known.len()))?,
                    at,
                ))
            });
            ranked.min().map(|(_, at)| at)
        };
        // One faulty cell must not hide a column of weights.
        let sample: Vec<_> = rows[1..].iter().take(SAMPLED_ROWS).map(|row| cells(row)).collect();
        let is_numeric = |at: &usize| {
            let filled =
                || sample.iter().filter_map(|row| row.get(*at).filter(|cell| !cell.is_empty()));
            let numbers = filled().filter(|cell| is_numeric_cell(cell)).count();
            numbers > 0 && 2 * numbers >= filled().count()
        };
        let is_title =
            |name: &&str| name.chars().count() > 1 && name.starts_with(char::is_alphabetic);
        let has_titled_weight = names.len() == 3 && is_numeric(&2) && is_title(&names[2]);
        let (from, to) = match column(&SOURCES).zip(column(&TARGETS)) {
            _ if names.iter().any(|name| is_number(name)) || find_arrow(line, false).is_some() => {
                return None;
            }
            // An edge may well join u to v, or the start to the end.
            Some(_)
                if names.len() == 2
                    && delimiter(line).is_none()
                    && rank(&SOURCES[..2], names[0]).is_none() =>
            {
                return None;
            }
            Some(ends) => ends,
            None if has_titled_weight
                && (delimiter(line).is_some() || column(&WEIGHTS) == Some(2)) =>
            {
                (0, 1)
            }
            None => return None,
        };
        let is_direction = |at: &usize| {
            below.get(*at).is_some_and(|cell| way_of(cell).is_some())
                && !(rank(&["type"], names[*at]).is_some() && is_numeric(at))
        };
        let direction = column(&["directed", "oneway", "type"]).filter(is_direction);
        let others = || {
            (0..names.len()).filter(|&at| ![Some(from), Some(to), direction].contains(&Some(at)))
        };
        let weights = &mut reader.source.weights;
        others().for_each(|at| _ = weights.note(names[at], is_numeric(&at)));
        let lone = || others().find(|&at| weights.choices().eq([names[at]]));
        let weight = match reader.options.weight.as_deref() {
            Some(wanted) => others().find(|&at| !wanted.is_empty() && names[at] == wanted),
            None => column(&WEIGHTS).or_else(lone),
        };
        reader.source.weights.used = weight.map(|at| names[at].into());
        reader.pass_over(OmissionKind::Header, trim(line));
        others()
            .filter(|&at| Some(at) != weight)
            .for_each(|at| reader.pass_over(OmissionKind::Attribute, names[at]));
        Some(Self { delimiter: delimiter(line), width: names.len(), from, to, weight, direction })
    }

    pub fn read_row(&self, reader: &mut Reader, line: &str) -> Result<()> {
        let cells = cells_between(
            line,
            self.delimiter.filter(|&own| line.contains(own)).or_else(|| delimiter(line)),
        );
        let cell = |at: usize| cells.get(at).copied().filter(|cell| !plain(cell).is_empty());
        let is_too_long = (self.width..cells.len()).any(|at| cell(at).is_some());
        let ends = cell(self.from).zip(cell(self.to)).filter(|_| !is_too_long);
        let way = self.direction.and_then(cell).map_or(Some(Way::Unsaid), way_of);
        let Some(((from, to), way)) = ends.zip(way) else { return Err(reader.bad_edge(line)) };
        let weight = self
            .weight
            .and_then(cell)
            .map_or(Ok(Decimal::ONE), |cell| cell_weight(reader, cell))?;
        let (from, to) = (reader.node(&unquoted(from))?, reader.node(&unquoted(to))?);
        reader.draft.link(from, to, weight, way)
    }
}
