//! Where nodes are drawn, on a flat sheet with y pointing down.

mod figure;
mod sketch;
mod stress;

pub(crate) use stress::{Spring, spread_out};

use super::Graph;
use crate::search::Node;
use std::borrow::Borrow;

/// A point of the sheet, or a longitude and a latitude.
pub type Position = [f64; 2];

/// The usual length of an edge in a graph that has no coordinates.
const EDGE_LENGTH: f64 = 100.0;

#[inline]
pub(crate) fn apart(a: Position, b: Position) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

/// The least and the greatest corner of a box around `points`.
pub(crate) fn bounds(points: impl Iterator<Item = impl Borrow<Position>>) -> (Position, Position) {
    points.fold(([f64::MAX; 2], [f64::MIN; 2]), |(low, high), at| {
        let at: &Position = at.borrow();
        ([0, 1].map(|axis| low[axis].min(at[axis])), [0, 1].map(|axis| high[axis].max(at[axis])))
    })
}

/// An equirectangular projection, true to scale at one latitude.
#[derive(Clone, Copy)]
pub(crate) struct Projection {
    cosine: f64,
}

impl Projection {
    /// The projection for the middle latitude of `places`.
    pub fn around(places: impl Iterator<Item = impl Borrow<Position>>) -> Self {
        let (low, high) = bounds(places);
        Self { cosine: ((low[1] + high[1]) / 2.0).to_radians().cos().max(1e-3) }
    }

    pub fn to_sheet(self, [longitude, latitude]: Position) -> Position {
        [longitude * self.cosine, -latitude]
    }

    pub fn to_given(self, [x, y]: Position) -> Position {
        [x / self.cosine, -y]
    }
}

/// A graph with a position for each of its nodes.
#[derive(Clone)]
pub struct Layout {
    graph: Graph,
    positions: Vec<Position>,
}

impl Graph {
    /// How given coordinates go on the sheet. Those that are not degrees are only turned over.
    pub(super) fn frame(&self) -> Projection {
        let places = self.0.draft.positions.values();
        if self.is_in_degrees() { Projection::around(places) } else { Projection { cosine: 1.0 } }
    }

    /// Places every node. Given coordinates are kept, and projected if they are degrees. In a small
    /// graph the other nodes stay near where `previous` has nodes of their names.
    ///
    /// ```
    /// use pathscope::network::Graph;
    ///
    /// let before = Graph::parse("A -- B 4\nB -- C 1")?.layout(None);
    /// let after = Graph::parse("A -- B 7\nB -- C 1")?.layout(Some(&before));
    /// assert_eq!(before.positions(), after.positions());
    /// assert_eq!(after.nearest(after.positions()[2]), 2);
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn layout(&self, previous: Option<&Layout>) -> Layout {
        let frame = self.frame();
        let given: Vec<_> =
            self.nodes().map(|node| Some(frame.to_sheet(self.coordinates(node)?))).collect();
        let positions = match given.iter().copied().collect() {
            Some(positions) => positions,
            None if given.len() <= figure::MOST_NODES => figure::arrange(self, &given, previous),
            None => sketch::arrange(self, &given),
        };
        Layout { graph: self.clone(), positions }
    }
}

impl Layout {
    /// The graph that is laid out.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// Each node's position, with y pointing down.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The least and the greatest corner of a box around the nodes.
    pub fn bounds(&self) -> (Position, Position) {
        bounds(self.positions.iter())
    }

    /// The mean length of an edge on the sheet, which is a scale for nodes and labels.
    pub fn spacing(&self) -> f64 {
        spacing(&self.graph, |node| Some(self.positions[node as usize]))
    }

    /// The node that is nearest to a point of the sheet.
    pub fn nearest(&self, point: Position) -> Node {
        let distances = (0..).zip(&self.positions).map(|(node, &at)| (node, apart(at, point)));
        distances.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(node, _)| node)
    }
}

/// The mean length of the edges whose ends are placed apart, or else a length to suit those nodes.
fn spacing(graph: &Graph, position: impl Fn(Node) -> Option<Position>) -> f64 {
    let lengths =
        graph.edges().filter_map(|edge| Some(apart(position(edge.from)?, position(edge.to)?)));
    let (sum, count) = lengths
        .filter(|&length| length > 0.0)
        .fold((0.0, 0), |(sum, count), length| (sum + length, count + 1));
    if count > 0 {
        return sum / f64::from(count);
    }
    let (low, high) = bounds(graph.nodes().filter_map(position));
    let usual = if graph.is_in_degrees() { 0.01 } else { EDGE_LENGTH };
    Some(apart(low, high) / (graph.node_count() as f64).sqrt())
        .filter(|length| length.is_normal())
        .unwrap_or(usual)
}
