//! A graph whose nodes have names, and whose weights are exact decimals.

use super::draft::{Draft, Link, Way, is_on_earth};
use super::estimate::Plane;
use super::layout::Position;
use super::read::{GraphFormat, Omission, OmissionKind, Source};
use super::{Adjacency, GraphCause};
use crate::error::{Result, quoted};
use crate::search::{Length, Node};
use serde::Serialize;
use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

/// An edge as its text gives it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Edge<P = Node> {
    /// Where it starts.
    pub from: P,
    /// Where it ends.
    pub to: P,
    /// What it costs.
    pub weight: f64,
    /// Whether it is one-way.
    pub directed: bool,
}

pub(super) struct Shared {
    pub draft: Draft,
    source: Source,
    /// In units of `places` decimal places. A two-way edge is here twice.
    pub arcs: Adjacency<Length>,
    pub places: u16,
    /// The most places with which no path's cost overflows.
    pub most_places: u16,
    /// The least weight in those units, if it is negative, and otherwise 0.
    pub least: Length,
    pub plane: OnceLock<Option<Plane>>,
}

/// Nodes with names, and edges between them. A clone shares its memory.
///
/// Nodes are numbered from 0, in the order in which the text first names them.
///
/// ```
/// use pathscope::network::{Graph, GraphOptions};
///
/// let graph = Graph::parse("A -> B 0.1\nB -> C 0.2\nA -> C 0.4")?;
/// let route = graph.route(&GraphOptions::default())?;
/// assert_eq!((route.cost, route.path.join(" ")), (Some(0.3), "A B C".into()));
/// # Ok::<(), pathscope::Error>(())
/// ```
#[derive(Clone)]
pub struct Graph(pub(super) Arc<Shared>);

/// The most decimal places in which any path's cost fits, with room for an estimate beside it.
fn most_places(draft: &Draft) -> Result<u16> {
    const EXACT_IN_A_DOUBLE: f64 = (1_u64 << 53) as f64;
    const ROOM: f64 = (1_u64 << 60) as f64;
    let sizes = draft.links.iter().map(|link| link.weight.value().abs());
    let (sum, most) = sizes.fold((0.0, 0.0), |(sum, most), size| (sum + size, size.max(most)));
    let longest = sum.min(most * draft.names.len() as f64);
    if longest > EXACT_IN_A_DOUBLE {
        return Err(GraphCause::HeavyWeights.into());
    }
    Ok((ROOM / longest.max(1.0)).log10() as u16)
}

impl Graph {
    pub(super) fn new(draft: Draft, mut source: Source) -> Result<Self> {
        if draft.names.len() == 0 {
            return Err(GraphCause::NoGraph.into());
        }
        let most_places = most_places(&draft)?;
        let needed = draft.links.iter().map(|link| link.weight.places).max().unwrap_or(0);
        let places = needed.min(most_places);
        if places < needed {
            let text = places.to_string();
            source.omissions.push(Omission { kind: OmissionKind::Decimals, line: None, text });
        }
        let arcs = draft.links.iter().flat_map(|&Link { from, to, weight, way }| {
            let weight = weight.in_units(places);
            let back = (way == Way::Two && from != to).then_some((to, from, weight));
            [(from, to, weight)].into_iter().chain(back)
        });
        let least =
            draft.links.iter().map(|link| link.weight.in_units(places)).fold(0, Length::min);
        let (arcs, plane) = (Adjacency::new(draft.names.len(), arcs), OnceLock::new());
        Ok(Self(Arc::new(Shared { draft, source, arcs, places, most_places, least, plane })))
    }

    /// The kind of text that it was read from.
    pub fn format(&self) -> GraphFormat {
        self.0.source.format
    }

    /// Whether the text left the direction of some edge to the option `directed`.
    pub fn needs_direction(&self) -> bool {
        self.0.source.needs_direction
    }

    /// The parts of the text that play no part in a search: up to 24 of each kind.
    pub fn passed_over(&self) -> &[Omission] {
        &self.0.source.omissions
    }

    /// The attribute or column that the weights come from, if they have a name.
    pub fn weight_name(&self) -> Option<&str> {
        self.0.source.weights.used.as_deref()
    }

    /// The attributes or columns that the option `weight` could name.
    pub fn weight_choices(&self) -> Vec<&str> {
        self.0.source.weights.choices().collect()
    }

    /// The number of nodes.
    pub fn node_count(&self) -> usize {
        self.0.arcs.node_count()
    }

    /// Every node.
    pub fn nodes(&self) -> std::ops::Range<Node> {
        0..self.node_count() as Node
    }

    /// The edges in the text's order. A two-way edge comes once.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = Edge> + Clone {
        self.0.draft.links.iter().map(|&Link { from, to, weight, way }| Edge {
            from,
            to,
            weight: weight.value(),
            directed: way == Way::One,
        })
    }

    /// Whether any weight is below 0. Then the default algorithm is Bellman-Ford.
    pub fn has_negative_edge(&self) -> bool {
        self.0.least < 0
    }

    /// A node's name.
    ///
    /// # Panics
    /// If the graph has no such node.
    pub fn name(&self, node: Node) -> Cow<'_, str> {
        self.0.draft.names.name(node)
    }

    /// The node that has exactly this name.
    pub fn node(&self, name: &str) -> Result<Node> {
        let unknown = || GraphCause::UnknownNode { found: quoted(name) }.into();
        self.find(name).ok_or_else(unknown)
    }

    pub(crate) fn find(&self, name: &str) -> Option<Node> {
        self.0.draft.names.find(name)
    }

    /// An edge with names in place of its nodes.
    pub(crate) fn named(&self, Edge { from, to, weight, directed }: Edge) -> Edge<String> {
        Edge { from: self.name(from).into(), to: self.name(to).into(), weight, directed }
    }

    /// Where a search starts by default: at the first node named, unless the text says otherwise.
    pub fn start(&self) -> Node {
        self.0.draft.ends().0
    }

    /// Where it ends by default: at the last new node, unless the text says otherwise.
    pub fn goal(&self) -> Node {
        self.0.draft.ends().1
    }

    /// The coordinates that the text gives a node: x and an upward y, or longitude and latitude.
    pub fn coordinates(&self, node: Node) -> Option<Position> {
        self.0.draft.positions.get(node)
    }

    /// Whether the coordinates are longitudes and latitudes.
    pub fn is_in_degrees(&self) -> bool {
        self.0.draft.is_in_degrees
    }

    /// The estimate that the text gives a node.
    pub fn estimate(&self, node: Node) -> Option<f64> {
        Some(self.0.draft.estimates.get(node)?.value())
    }

    /// Whether one edge can be followed from one node to another.
    pub(crate) fn has_arc(&self, from: Node, to: Node) -> bool {
        self.0.arcs.outgoing(from).iter().any(|arc| arc.0 == to)
    }

    /// The node that is nearest to a place on Earth.
    pub fn nearest(&self, lon: f64, lat: f64) -> Result<Node> {
        if !is_on_earth([lon, lat]) {
            return Err(GraphCause::BadPosition { found: format!("({lon}, {lat})") }.into());
        }
        let (mut nearest, mut least) = (None, f64::INFINITY);
        for node in self.nodes().filter(|_| self.is_in_degrees()) {
            // The difference in latitude alone rules most nodes out, with no trigonometry.
            if let Some(place) = self.coordinates(node)
                && (place[1] - lat).abs().to_radians() * EARTH_RADIUS < least
                && let distance = metres_between(place, [lon, lat])
                && distance < least
            {
                (nearest, least) = (Some(node), distance);
            }
        }
        nearest.ok_or(GraphCause::NoDegrees.into())
    }

    /// The node of a name, or the nearest to two degrees. Maps differ on which of those comes first,
    /// so they are taken in the order that lies nearer to the graph.
    pub(crate) fn locate(&self, text: &str) -> Result<Node> {
        let degrees = || {
            let (one, other) = text.split_once([',', ' '])?;
            let (one, other) = (one.trim().parse().ok()?, other.trim().parse().ok()?);
            let near = |place: Position| {
                let node = self.nearest(place[0], place[1]).ok()?;
                Some((node, metres_between(self.coordinates(node)?, place)))
            };
            [[one, other], [other, one]]
                .into_iter()
                .filter_map(near)
                .min_by(|a, b| a.1.total_cmp(&b.1))
        };
        self.node(text).or_else(|unknown| degrees().map(|(node, _)| node).ok_or(unknown))
    }
}

/// The mean radius, in metres.
const EARTH_RADIUS: f64 = 6_371_008.8;

/// The distance along a great circle, by the haversine formula.
pub(super) fn metres_between(a: Position, b: Position) -> f64 {
    let haversine = |axis: usize| ((a[axis] - b[axis]).to_radians() / 2.0).sin().powi(2);
    let cosines = a[1].to_radians().cos() * b[1].to_radians().cos();
    2.0 * EARTH_RADIUS * (haversine(1) + cosines * haversine(0)).sqrt().min(1.0).asin()
}
