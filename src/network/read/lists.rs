//! An adjacency list as lectures write it: `A: B(4), C(2)`, `A -> B (4), C (2)` or `A: (B, 4) (C, 2)`.
//!
//! Every neighbour has its weight in brackets. Without them, `A: B, 4` could be one edge or two.

use super::GraphFormat;
use super::edge::{Arrow, cell_weight, find_arrow, node};
use super::fields::{bare, is_gap, is_numeric_cell, is_space, split, trim, words};
use super::reader::{Reader, rank};
use super::table::SAMPLED_ROWS;
use crate::error::{Error, Result, quoted};
use crate::network::GraphCause;
use crate::network::draft::Way;

/// What a node without neighbours may have in their place.
const NONE: [&str; 6] = ["", "-", "–", "—", "∅", "none"];

/// What heads a line of edges, which is no node's list.
const EDGES: [&str; 2] = ["edges", "ребра"];

/// A name without the word that may stand before it, as in `Node 0: 1(4)`.
fn name_in(text: &str) -> &str {
    let is_title = |(word, _): &(&str, &str)| rank(&["node", "vertex", "вершина"], word).is_some();
    trim(trim(text).split_once(is_space).filter(is_title).map_or(text, |(_, name)| name))
}

pub(super) struct List<'a> {
    from: &'a str,
    /// Whether an arrow stands for the colon.
    has_arrow: bool,
    /// Each with its weight.
    neighbours: Vec<(&'a str, &'a str)>,
}

impl<'a> List<'a> {
    pub fn of(line: &'a str) -> Option<Self> {
        let arrow = find_arrow(line, false).filter(|&(_, arrow, _)| arrow == Arrow::Right);
        let colon = || {
            bare(line).find(|&(_, mark)| mark == ':').map(|(at, _)| (&line[..at], &line[at + 1..]))
        };
        let (from, rest) = arrow.map(|(from, _, rest)| (from, rest)).or_else(colon)?;
        let neighbour = |item: &'a str| {
            let (name, weight) = match item.trim_start_matches(is_gap).rsplit_once('(')? {
                ("", pair) => {
                    pair.rsplit_once(',').filter(|_| split(pair, |mark| mark == ',').len() == 2)?
                }
                apart => apart,
            };
            is_numeric_cell(trim(weight)).then_some((name_in(name), trim(weight)))
        };
        let mut items = split(rest, |mark| mark == ')');
        let last = items.pop()?.trim_matches(is_gap);
        let is_whole = rank(&NONE, last).is_some()
            && find_arrow(rest, false).is_none()
            && rank(&EDGES, trim(from)).is_none();
        let neighbours =
            items.into_iter().map(neighbour).collect::<Option<_>>().filter(|_| is_whole)?;
        Some(Self { from: name_in(from), has_arrow: arrow.is_some(), neighbours })
    }

    /// Whether some of the first rows can be nothing but a list. If so, all must be.
    pub fn is_among(rows: &[&str]) -> bool {
        let is_sure = |row: &&str| {
            let has_colon = |list: &List| !list.has_arrow && row.contains(": ");
            List::of(row).is_some_and(|list| list.neighbours.len() > usize::from(!has_colon(&list)))
        };
        rows.iter().take(SAMPLED_ROWS).any(is_sure)
    }

    /// What to say of a faulty line, if it looks meant for a list: a name, a colon and more names.
    pub fn refusal(reader: &Reader, line: &str) -> Option<Error> {
        let (from, rest) = line.split_once(':').filter(|_| find_arrow(line, false).is_none())?;
        let is_list = words(name_in(from)).len() == 1
            && rank(&EDGES, trim(from)).is_none()
            && rest.contains(char::is_alphabetic);
        is_list.then(|| bad_list(reader, line))
    }

    pub fn read(reader: &mut Reader, line: &str) -> Result<()> {
        let list = List::of(line).ok_or_else(|| bad_list(reader, line))?;
        reader.source.format = GraphFormat::Dictionary;
        let from = node(reader, list.from, line)?;
        for (name, weight) in list.neighbours {
            let (to, weight) = (node(reader, name, line)?, cell_weight(reader, weight)?);
            reader.draft.link(from, to, weight, Way::One)?;
        }
        Ok(())
    }
}

fn bad_list(reader: &Reader, line: &str) -> Error {
    reader.refuse(GraphCause::BadNeighbours { found: quoted(line) }, line)
}
