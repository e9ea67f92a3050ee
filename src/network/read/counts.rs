//! The counts of nodes and edges that may stand above a list of edges.

use super::OmissionKind;
use super::fields::{cells, trim};
use super::reader::Reader;
use crate::error::{Result, quoted};
use crate::network::GraphCause;
use crate::network::draft::check_size;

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
        let is_weighted = |row: &&&str| cells(row).len() == 3;
        let bare_row = || rows[1..].iter().find(|row| !is_weighted(row));
        let (lines, nodes, edges) = match (&whole_numbers(line)[..], &whole_numbers(second)[..]) {
            (&[nodes], &[edges]) => (2, Some(nodes), edges),
            (&[count], _) => (1, (count != below).then_some(count), below),
            (&[nodes, edges], _)
                if bare_row().is_none()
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
            // A contest's input may add a line for the start, or for each query.
            (&[nodes, edges], _)
                if edges > 1
                    && edges == rows[1..].iter().filter(is_weighted).count()
                    && greatest().is_some_and(|most| most <= nodes) =>
            {
                return Err(reader.bad_edge(bare_row().unwrap_or(&line)));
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
