//! Estimates of the distance that is left: the straight line, or a teacher's own.
//!
//! The straight line is scaled by the least cost that any edge has for each unit of its length. Then
//! it falls by at most an edge's cost along that edge, whatever the weights and coordinates mean.

use super::layout::{Position, apart};
use super::{Graph, GraphOptions};
use crate::error::Result;
use crate::search::{Algorithm, Cost, Length, Node};
use serde::Serialize;

/// A graph in which every node has coordinates.
pub(super) struct Plane {
    pub positions: Vec<Position>,
    cost_per_length: f64,
    /// Whether the estimate is rounded so that it is consistent. If not it is only never too high,
    /// but a straight road of length 5 has an estimate of 5 rather than 4.
    pub is_consistent: bool,
}

impl Plane {
    fn of(graph: &Graph) -> Option<Self> {
        const FIGURE_NODES: usize = 1000;
        /// Keeps rounding errors far below one unit.
        const FIGURE_COST: Length = 1 << 32;
        let frame = graph.frame();
        let place = |node| Some(frame.to_sheet(graph.coordinates(node)?));
        let positions: Vec<Position> = graph.nodes().map(place).collect::<Option<_>>()?;
        let (mut least, mut dearest) = (f64::INFINITY, 0);
        graph.0.arcs.edges().for_each(|(from, to, weight)| {
            least =
                least.min(weight as f64 / apart(positions[from as usize], positions[to as usize]));
            dearest = weight.max(dearest);
        });
        let is_consistent = positions.len() > FIGURE_NODES || dearest > FIGURE_COST;
        let margin = if is_consistent { 1.0 - 1e-5 } else { 1.0 + 1e-14 };
        let is_usable = least.is_finite() && !graph.has_negative_edge();
        Some(Self {
            positions,
            cost_per_length: if is_usable { least * margin } else { 0.0 },
            is_consistent,
        })
    }

    #[inline]
    pub fn estimate(&self, from: Node, to: Node) -> Cost {
        (apart(self.positions[from as usize], self.positions[to as usize]) * self.cost_per_length)
            as Cost
    }
}

/// A node whose estimate is above its true distance to the goal.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct TooHigh {
    /// Its name.
    pub node: String,
    /// Its estimate.
    pub estimate: f64,
    /// Its true distance to the goal.
    pub distance: f64,
}

/// An edge along which the estimate falls by more than the edge's weight.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Inconsistency {
    /// Where the edge starts.
    pub from: String,
    /// Where it ends.
    pub to: String,
    /// Its weight.
    pub weight: f64,
    /// The estimates at its start and at its end.
    pub estimates: [f64; 2],
}

/// What is wrong with a search's estimates, before any weight.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct EstimateReport {
    /// With any of these, A* may miss the cheapest path.
    pub too_high: Vec<TooHigh>,
    /// With any of these, A* may take a node twice.
    pub inconsistent: Vec<Inconsistency>,
}

impl Graph {
    pub(super) fn plane(&self) -> Option<&Plane> {
        self.0.plane.get_or_init(|| Plane::of(self)).as_ref()
    }

    /// Checks the estimates that A* would use with these options. Where a negative cycle leads to
    /// the goal there are no true distances, and only the inconsistent edges are listed.
    ///
    /// ```
    /// use pathscope::network::{Graph, GraphOptions};
    ///
    /// let graph = Graph::parse("A -> B 1\nB -> C 2\nB h=5")?;
    /// let high = &graph.check_estimates(&GraphOptions::default())?.too_high[0];
    /// assert_eq!((high.node.as_str(), high.estimate, high.distance), ("B", 5.0, 2.0));
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn check_estimates(&self, options: &GraphOptions) -> Result<EstimateReport> {
        let query =
            self.query(&GraphOptions { algorithm: Some(Algorithm::AStar), ..options.clone() })?;
        let (estimate, name) =
            (|node| query.estimate(node) as Length, |node| self.name(node).into_owned());
        let to_goal =
            query.graph.reversed().everything_from(query.goal.unwrap_or_default()).run()?;
        let mut report = EstimateReport::default();
        for from in self.nodes() {
            if let Some(distance) =
                to_goal.final_distance(from).filter(|&least| estimate(from) > least)
            {
                let [estimate, distance] =
                    [estimate(from), distance].map(|length| query.measure(length));
                report.too_high.push(TooHigh { node: name(from), estimate, distance });
            }
            query.edges_from(from, |to, cost| {
                if estimate(from) - estimate(to) > query.length(cost) {
                    let weight = query.measure(query.length(cost));
                    let estimates = [from, to].map(|node| query.measure(estimate(node)));
                    report.inconsistent.push(Inconsistency {
                        from: name(from),
                        to: name(to),
                        weight,
                        estimates,
                    });
                }
            });
        }
        Ok(report)
    }
}
