//! The 9th DIMACS challenge's `.gr` and `.co` files, apart or joined in either order.

use super::fields::trim;
use super::reader::Reader;
use crate::error::{Result, quoted};
use crate::network::GraphCause;
use crate::network::draft::{Way, check_size, is_on_earth, is_on_sheet};
use crate::network::layout::bounds;
use crate::network::names::Names;
use crate::search::Node;

const FORMAT: &str = "DIMACS";

/// The challenge's coordinates are millionths of a degree.
const PER_DEGREE: f64 = 1e6;

fn lines(body: &str) -> impl Iterator<Item = &str> {
    // A search for one byte is several times faster than one for any line end.
    let end = if body.contains('\n') { '\n' } else { '\r' };
    let is_comment = |line: &str| line.starts_with(['c', '#']);
    body.split(end).map(trim).filter(move |line| !line.is_empty() && !is_comment(line))
}

pub(super) fn opens(body: &str) -> bool {
    let words: Vec<&str> =
        lines(body).next().unwrap_or_default().split_whitespace().take(6).collect();
    matches!(words[..], ["p", "sp", _, _] | ["p", "aux", "sp", "co", _])
}

/// One that does not fit is the greatest, and so is refused as too large.
fn count(reader: &Reader, word: &str) -> Result<usize> {
    let count = word.parse::<u64>().map_err(|_| reader.unexpected(FORMAT, word))?;
    Ok(usize::try_from(count).unwrap_or(usize::MAX))
}

/// The problem lines that have been read.
#[derive(Default)]
struct Problem<'a> {
    nodes: Option<usize>,
    arcs: Option<(usize, &'a str)>,
    has_coordinates: bool,
}

pub(super) fn read<'a>(
    reader: &mut Reader<'a>,
    body: &'a str,
    coordinates: Option<&'a str>,
) -> Result<()> {
    let mut problem = Problem::default();
    lines(body).try_for_each(|line| problem.read(reader, line))?;
    let (expected, line) = problem.arcs.ok_or(GraphCause::CoordinatesAlone)?;
    let found = reader.draft.links.len();
    if found != expected {
        return Err(reader.refuse(GraphCause::EdgeCount { found, expected }, line));
    }
    if let Some(text) = coordinates {
        reader.text = text;
        lines(text).try_for_each(|line| problem.read(reader, line))?;
    }
    let draft = &mut reader.draft;
    draft.names = Names::numbered(problem.nodes.unwrap_or(0));
    let nodes = 0..draft.names.len() as Node;
    if !problem.has_coordinates {
        return Ok(());
    } else if let Some(node) = nodes.clone().find(|&node| draft.positions.get(node).is_none()) {
        return Err(GraphCause::MissingPosition { found: (node + 1).to_string() }.into());
    }
    // Made-up graphs have small coordinates of no unit, and no roads lie within a degree of (0, 0).
    let corners = <[_; 2]>::from(bounds(draft.positions.values()));
    let corners = corners.map(|corner| corner.map(|coordinate| coordinate / PER_DEGREE));
    draft.is_in_degrees = corners.into_iter().all(is_on_earth)
        && corners.as_flattened().iter().any(|degrees| degrees.abs() > 1.0);
    for node in nodes.filter(|_| draft.is_in_degrees) {
        let degrees =
            draft.positions.get(node).map(|at| at.map(|coordinate| coordinate / PER_DEGREE));
        draft.positions.set(node, degrees);
    }
    Ok(())
}

impl<'a> Problem<'a> {
    #[inline]
    fn read(&mut self, reader: &mut Reader, line: &'a str) -> Result<()> {
        let mut words = line.split_ascii_whitespace();
        match [(); 6].map(|()| words.next().unwrap_or_default()) {
            ["a", from, to, weight, "", _] if self.arcs.is_some() && !weight.is_empty() => {
                let (from, to) = (self.node(reader, from)?, self.node(reader, to)?);
                reader.draft.link(from, to, reader.number(weight)?, Way::One)
            }
            ["v", name, x, y, "", _] if self.has_coordinates && !y.is_empty() => {
                let position = [x, y].map(|number| number.parse().unwrap_or(f64::NAN));
                if !is_on_sheet(position) {
                    return Err(reader.refuse(GraphCause::BadPosition { found: quoted(line) }, x));
                }
                let before = reader.draft.positions.set(self.node(reader, name)?, Some(position));
                before.map_or(Ok(()), |_| Err(reader.given_twice(name)))
            }
            ["p", "sp", nodes, arcs, "", _] if self.arcs.is_none() => {
                let arcs = count(reader, arcs)?;
                self.count_nodes(reader, nodes, arcs)?;
                reader.draft.links.reserve(arcs.min(reader.text.len() / "a 1 1 1".len()));
                self.arcs = Some((arcs, line));
                Ok(())
            }
            ["p", "aux", "sp", "co", nodes, ""] if !self.has_coordinates => {
                self.has_coordinates = true;
                self.count_nodes(reader, nodes, 0)
            }
            _ => Err(reader.refuse(
                GraphCause::GraphSyntax { format: FORMAT.into(), found: quoted(line) },
                line,
            )),
        }
    }

    fn count_nodes(&mut self, reader: &Reader, word: &str, arcs: usize) -> Result<()> {
        let count = count(reader, word)?;
        check_size(count, arcs)?;
        match self.nodes.replace(count) {
            Some(other) if other != count => Err(reader.unexpected(FORMAT, word)),
            _ => Ok(()),
        }
    }

    #[inline]
    fn node(&self, reader: &Reader, word: &str) -> Result<Node> {
        let expected = self.nodes.unwrap_or(0);
        match word.parse::<Node>() {
            Ok(number) if (1..=expected).contains(&(number as usize)) => Ok(number - 1),
            _ => Err(reader.refuse(GraphCause::NodeCount { found: quoted(word), expected }, word)),
        }
    }
}
