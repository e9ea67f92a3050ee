//! GeoJSON lines, joined wherever they share a point. Each point is a node, numbered from 1 in the
//! order of the file, and each segment is an edge whose weight is its length in metres.

use super::OmissionKind;
use super::reader::{Reader, rank};
use super::weights::WEIGHTS;
use crate::error::Result;
use crate::network::GraphCause;
use crate::network::decimal::Decimal;
use crate::network::draft::{Draft, Way, check_size, is_on_earth};
use crate::network::graph::metres_between;
use crate::network::hops::{Neighbours, UNREACHED};
use crate::network::layout::Position;
use crate::network::names::Names;
use crate::search::Node;
use rustc_hash::FxHashMap;
use serde_json::value::RawValue;
use std::cmp::Reverse;
use std::collections::BTreeMap;

const FORMAT: &str = "GeoJSON";
const DEEPEST: usize = 8;

/// Values stay as text until they are needed, so a large file is never held as a tree.
type Object<'a> = BTreeMap<String, &'a RawValue>;

pub(super) fn opens(body: &str) -> bool {
    const MARKS: [&str; 4] =
        ["\"FeatureCollection\"", "\"Feature\"", "LineString\"", "\"GeometryCollection\""];
    let head = &body[..body.floor_char_boundary(4096)];
    body.starts_with('{')
        && (MARKS.iter().any(|mark| head.contains(mark)) || head.contains("\"features\""))
}

struct Streets<'r, 'a> {
    reader: &'r mut Reader<'a>,
    /// By the bits of their coordinates.
    nodes: FxHashMap<[u64; 2], Node>,
}

/// Which way a street may be driven: along its line, against it, or both.
#[derive(Clone, Copy, Eq, PartialEq)]
enum Flow {
    Along,
    Against,
    Both,
}

pub(super) fn read(reader: &mut Reader, body: &str) -> Result<()> {
    let mut streets = Streets { reader, nodes: FxHashMap::default() };
    streets.read(body, Flow::Both, 0)?;
    reader.draft.names = Names::numbered(streets.nodes.len());
    reader.draft.is_in_degrees = true;
    choose_ends(&mut reader.draft);
    Ok(())
}

/// An extract has stray pieces, so the ends are the first and last node of its largest part.
fn choose_ends(draft: &mut Draft) {
    let count = draft.names.len();
    let streets = Neighbours::joining(count, draft.links.iter().map(|link| (link.from, link.to)));
    let mut hops = vec![UNREACHED; count];
    let part =
        |first: Node| (hops[first as usize] == UNREACHED).then(|| streets.flood(first, &mut hops));
    if let Some(largest) =
        (0..count as Node).filter_map(part).min_by_key(|part| Reverse(part.len()))
    {
        (draft.start, draft.goal) = (largest.first().copied(), largest.into_iter().max());
    }
}

impl Streets<'_, '_> {
    fn parse<'t, T: serde::Deserialize<'t>>(&self, json: &'t str) -> Result<T> {
        serde_json::from_str(json).map_err(|error| {
            let line: usize =
                json.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
            let at =
                if error.is_eof() { json.len() } else { line + error.column().saturating_sub(1) };
            self.reader
                .unexpected(FORMAT, (0..=at).rev().find_map(|at| json.get(at..)).unwrap_or(json))
        })
    }

    fn list<'t>(&self, json: &'t str) -> Result<Vec<&'t RawValue>> {
        self.parse(json)
    }

    fn read(&mut self, json: &str, mut flow: Flow, depth: usize) -> Result<()> {
        let object: Object = self.parse(json)?;
        let get =
            |key: &str| object.get(key).map(|value| value.get()).filter(|&value| value != "null");
        let Some(kind) = get("type").filter(|_| depth < DEEPEST) else {
            return Err(self.reader.unexpected(FORMAT, json));
        };
        if let Some(properties) = get("properties") {
            flow = self.flow(properties)?;
        }
        match (kind.trim_matches('"'), get("features").or(get("geometries")), get("coordinates")) {
            ("Feature", ..) => {
                get("geometry").map_or(Ok(()), |geometry| self.read(geometry, flow, depth + 1))
            }
            (_, Some(members), _) => self
                .list(members)?
                .iter()
                .try_for_each(|member| self.read(member.get(), flow, depth + 1)),
            ("LineString", _, Some(line)) => self.read_line(line, flow),
            ("MultiLineString", _, Some(lines)) => {
                self.list(lines)?.iter().try_for_each(|line| self.read_line(line.get(), flow))
            }
            (other, _, Some(_)) => {
                self.reader.pass_over(OmissionKind::Geometry, other);
                Ok(())
            }
            _ => Err(self.reader.unexpected(FORMAT, json)),
        }
    }

    /// OpenStreetMap's rules, and the letters of Geofabrik's extracts.
    fn flow(&mut self, properties: &str) -> Result<Flow> {
        let mut object: Object = self.parse(properties)?;
        if let Some(tags) =
            object.get("tags").map(|tags| tags.get()).filter(|tags| tags.starts_with('{'))
        {
            object = self.parse(tags)?;
        }
        // A length is always measured, so one that the file gives is not used.
        for name in object.keys().filter(|name| rank(&WEIGHTS, name).is_some()) {
            self.reader.pass_over(OmissionKind::Attribute, name);
        }
        let tag = |key: &str| {
            let found = object.iter().find(|(name, _)| name.eq_ignore_ascii_case(key));
            found
                .map(|(_, value)| value.get().trim_matches('"'))
                .filter(|value| !["null", ""].contains(value))
        };
        let is_among = |words: &[&str], value| rank(words, value).is_some();
        Ok(match tag("oneway") {
            Some(value) if is_among(&["yes", "true", "1", "f", "ft"], value) => Flow::Along,
            Some(value) if is_among(&["-1", "reverse", "t", "tf"], value) => Flow::Against,
            Some(value) if is_among(&["no", "false", "0", "b"], value) => Flow::Both,
            Some(other) => {
                self.reader.pass_over(OmissionKind::Attribute, &format!("oneway: {other}"));
                Flow::Both
            }
            None if tag("junction") == Some("roundabout") || tag("highway") == Some("motorway") => {
                Flow::Along
            }
            None => Flow::Both,
        })
    }

    fn read_line(&mut self, line: &str, flow: Flow) -> Result<()> {
        let mut last: Option<(Node, Position)> = None;
        for point in self.list(line)? {
            let (node, position) = self.point(point.get())?;
            if let Some((before, from)) =
                last.replace((node, position)).filter(|last| last.0 != node)
            {
                let millimetres = (metres_between(from, position) * 1000.0).round();
                let (from, to) =
                    if flow == Flow::Against { (node, before) } else { (before, node) };
                self.reader.draft.link(
                    from,
                    to,
                    Decimal::new(millimetres as i128, 3),
                    Way::of(flow != Flow::Both),
                )?;
            }
        }
        Ok(())
    }

    fn point(&mut self, point: &str) -> Result<(Node, Position)> {
        let mut numbers =
            point.trim_matches(['[', ']']).split(',').map(|number| number.trim().parse().ok());
        // Adding 0 makes -0 the same point as 0.
        let position: Position =
            [(); 2].map(|()| numbers.next().flatten().unwrap_or(f64::NAN) + 0.0);
        if !is_on_earth(position) {
            return Err(self
                .reader
                .refuse(GraphCause::BadPosition { found: crate::error::quoted(point) }, point));
        }
        let next = self.nodes.len() as Node;
        let node = *self.nodes.entry(position.map(f64::to_bits)).or_insert(next);
        self.reader.draft.positions.set(node, Some(position));
        check_size(self.nodes.len(), 0).map(|()| (node, position))
    }
}
