//! What may stand above a list of edges: the names of its columns, or counts of nodes and edges.

use super::OmissionKind;
use super::fields::{
    cells, cells_between, delimiter, is_number, is_numeric_cell, plain, trim, unquoted, words,
};
use super::lines::{cell_weight, find_arrow};
use super::reader::{Reader, SOURCES, TARGETS, rank};
use super::weights::WEIGHTS;
use crate::error::{Result, quoted};
use crate::network::GraphCause;
use crate::network::decimal::Decimal;
use crate::network::draft::{Way, check_size};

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
        let weight = match reader.options.weight.as_deref() {
            Some(wanted) => others().find(|&at| !wanted.is_empty() && names[at] == wanted),
            None => column(&WEIGHTS),
        };
        others().for_each(|at| reader.source.weights.note(names[at], is_numeric(&at)));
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

/// `8` and `15` on two lines as Sedgewick has them, `8 15` as contests do, or one of them alone.
pub(super) struct Counts<'a> {
    pub lines: usize,
    line: &'a str,
    nodes: Option<usize>,
}

fn whole_numbers(line: &str) -> Vec<usize> {
    cells(line).iter().map(|cell| cell.parse().ok()).collect::<Option<_>>().unwrap_or_default()
}

impl<'a> Counts<'a> {
    pub fn of(reader: &mut Reader, rows: &[&'a str]) -> Result<Option<Self>> {
        let [line, second, ..] = *rows else { return Ok(None) };
        let below = rows.len() - 1;
        let ends = || rows[1..].iter().flat_map(|row| cells(row).into_iter().take(2));
        let greatest =
            || ends().try_fold(0, |most, end| Some(end.parse::<usize>().ok()?.max(most)));
        let are_weighted = || rows[1..].iter().all(|row| cells(row).len() == 3);
        let (lines, nodes, edges) = match (&whole_numbers(line)[..], &whole_numbers(second)[..]) {
            (&[nodes], &[edges]) => (2, Some(nodes), edges),
            (&[count], _) => (1, (count != below).then_some(count), below),
            (&[nodes, edges], _)
                if are_weighted()
                    && (edges == below
                        || (below > 1 && greatest().is_none_or(|most| most <= nodes))) =>
            {
                (1, Some(nodes), edges)
            }
            (&[nodes, edges], _)
                if edges == below && greatest().is_none_or(|most| most <= nodes) =>
            {
                (1, Some(nodes), edges)
            }
            (&[nodes, edges, start], _)
                if edges == below
                    && below > 2
                    && start <= nodes
                    && greatest().is_some_and(|most| (most..=most + 1).contains(&nodes)) =>
            {
                return Err(reader.refuse(GraphCause::AmbiguousCounts, line));
            }
            _ => return Ok(None),
        };
        check_size(nodes.unwrap_or(0), edges)?;
        let found = rows.len() - lines;
        if found != edges {
            return Err(
                reader.refuse(GraphCause::EdgeCount { found, expected: edges }, rows[lines - 1])
            );
        }
        rows[..lines].iter().for_each(|row| reader.pass_over(OmissionKind::Counts, trim(row)));
        Ok(Some(Self { lines, line, nodes }))
    }

    /// Checks the count of nodes, and adds any numbered ones that no edge names.
    pub fn finish(self, reader: &mut Reader) -> Result<()> {
        let (Some(expected), names) = (self.nodes, &reader.draft.names) else { return Ok(()) };
        let has = |number: usize| names.find(&number.to_string()).is_some();
        let first = usize::from(!has(0) && (has(expected) || self.lines == 1));
        let named = || (0..names.len() as u32).map(|node| names.name(node));
        let are_numbers = named().all(|name| name.parse::<usize>().is_ok());
        let is_outside = |name: &str| {
            name.parse().is_ok_and(|number| !(first..first + expected).contains(&number))
        };
        if let Some(stray) =
            named().find(|name| are_numbers && is_outside(name)).or(named().nth(expected))
        {
            return Err(
                reader.refuse(GraphCause::NodeCount { found: quoted(&stray), expected }, self.line)
            );
        }
        reader.draft.goal = (names.len() as u32).checked_sub(1);
        (first..first + expected)
            .filter(|_| are_numbers)
            .try_for_each(|number| reader.draft.node(&number.to_string()).map(drop))
    }
}
