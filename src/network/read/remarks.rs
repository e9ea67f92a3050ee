//! The lines among a list of edges that are not edges: `undirected`, `start: A`, `node: A`,
//! `h(A) = 3`, and a node with its position or estimate, such as `A x=10 y=20 h=3`.

use super::edge::find_arrow;
use super::fields::{bare, has_any, is_space, trim, unquoted};
use super::lists::List;
use super::reader::{Attribute, Reader, rank};
use crate::error::{Result, quoted};
use crate::network::GraphCause;

const DIRECTIONS: [&str; 2] = ["undirected", "directed"];
const ENDS: [&str; 6] = ["start", "goal", "source", "target", "старт", "ціль"];
const KEYS: [&str; 5] = ["x", "y", "lon", "lat", "h"];

/// Whether a node of this name needs quotes on a line of its own.
pub(in crate::network) fn is_keyword(name: &str) -> bool {
    rank(&DIRECTIONS, name).or(rank(&ENDS, name)).is_some()
}

pub(super) enum Remark<'a> {
    Directed(bool),
    /// 0 for the start or 1 for the goal, and a name.
    End(usize, &'a str),
    Node(&'a str, Vec<Attribute<'a>>),
}

impl<'a> Remark<'a> {
    pub fn of(line: &'a str) -> Option<Self> {
        let line = trim(line).trim_end_matches([',', ';']);
        if !has_any(line, b":=") {
            return rank(&DIRECTIONS, line).map(|rank| Self::Directed(rank == 1));
        }
        let (mark, _) = bare(line).find(|(_, mark)| matches!(mark, ':' | '='))?;
        let (before, after) = (trim(&line[..mark]), trim(&line[mark + 1..]));
        if find_arrow(line, false).is_some() {
            None
        } else if let Some(name) = before.strip_circumfix("h(", ')') {
            Some(Self::Node(trim(name), vec![("h", after)]))
        } else if before == "node" && !after.is_empty() && Self::node(line).is_none() {
            Some(Self::Node(after, Vec::new()))
        } else {
            // A node that is called Start or Goal may have a list of neighbours.
            let is_name = |_: &usize| {
                after.starts_with(char::is_alphabetic) && !after.ends_with(')')
                    || List::of(line).is_none()
            };
            Self::node(line)
                .or(rank(&ENDS, before).filter(is_name).map(|rank| Self::End(rank % 2, after)))
        }
    }

    fn node(line: &'a str) -> Option<Self> {
        let is_gap = |character| is_space(character) || ",;:".contains(character);
        let (equals, _) = bare(line).find(|&(_, mark)| mark == '=')?;
        let (name, _) = trim(&line[..equals]).rsplit_once(is_gap)?;
        let parts = line[name.len()..].split(|mark| is_gap(mark) || mark == '=');
        let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
        rank(&KEYS, parts.first()?)?;
        let attributes = parts
            .chunks(2)
            .map(|pair| (pair[0], pair.get(1).copied().unwrap_or(&line[line.len()..])));
        Some(Self::Node(name.trim_end_matches(is_gap), attributes.collect()))
    }
}

/// What remarks say that takes effect once the edges are read.
#[derive(Default)]
pub(super) struct Remarks<'a> {
    pub directed: Option<bool>,
    ends: [Option<&'a str>; 2],
}

impl<'a> Remarks<'a> {
    pub fn take(&mut self, reader: &mut Reader, line: &str, remark: Remark<'a>) -> Result<()> {
        let is_repeated = match remark {
            Remark::Directed(directed) => self.directed.replace(directed).is_some(),
            Remark::End(end, name) => self.ends[end].replace(name).is_some(),
            Remark::Node(name, attributes) => {
                let count = |keys: &[&str]| {
                    attributes.iter().filter(|found| rank(keys, found.0).is_some()).count()
                };
                let (planar, degrees, estimates) =
                    (count(&KEYS[..2]), count(&KEYS[2..4]), count(&KEYS[4..]));
                let (node, placed) = (reader.node(&unquoted(name))?, planar + degrees > 0);
                let had = |reader: &Reader| {
                    (
                        reader.draft.positions.get(node).is_some(),
                        reader.draft.estimates.get(node).is_some(),
                    )
                };
                let before = had(reader);
                reader.describe(node, &attributes)?;
                let is_whole = matches!((planar, degrees), (0, 0) | (2, 0) | (0, 2))
                    && (!placed || had(reader).0);
                if !is_whole || planar + degrees + estimates < attributes.len() {
                    return Err(
                        reader.refuse(GraphCause::BadPosition { found: quoted(line) }, line)
                    );
                }
                (placed && before.0) || estimates + usize::from(before.1) > 1
            }
        };
        if is_repeated { Err(reader.given_twice(line)) } else { Ok(()) }
    }

    pub fn finish(self, reader: &mut Reader) -> Result<()> {
        let node = |name: &str| {
            let unknown = || reader.refuse(GraphCause::UnknownNode { found: quoted(name) }, name);
            reader.draft.names.find(&unquoted(name)).ok_or_else(unknown)
        };
        let [start, goal] = self.ends.map(|name| name.map(node).transpose());
        (reader.draft.start, reader.draft.goal) = (start?, goal?.or(reader.draft.goal));
        if self.directed.is_some() {
            reader.direct(self.directed)?;
        }
        Ok(())
    }
}
