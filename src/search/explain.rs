//! Why a step happened and what it did, worked out from the record.

use super::{Cost, Graph, Node, Run, Step};
use serde::Serialize;

/// What became of an offer to a neighbour.
#[derive(Clone, Copy, Debug, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// The neighbour had not been reached before.
    New,
    /// It beat the neighbour's distance.
    Better,
    /// It did not beat the neighbour's distance.
    NoBetter,
    /// The neighbour's distance was already final.
    Settled,
}

/// One relaxed edge.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
pub struct Offer<P> {
    /// The neighbour.
    pub place: P,
    /// The edge's cost.
    pub cost: f64,
    /// The settled node's distance plus `cost`.
    pub total: f64,
    /// The neighbour's distance before this offer.
    pub previous: Option<f64>,
    /// What became of the offer.
    pub verdict: Verdict,
}

/// A step with its arithmetic.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Explanation<P> {
    /// The step itself.
    #[cfg_attr(feature = "bindings", tsify(type = "Settled<P>"))]
    pub step: Step<P>,
    /// A*'s estimate of the rest; otherwise 0.
    pub estimate: f64,
    /// Whether it settled the goal, and so made no offers.
    pub reached_goal: bool,
    /// The edges it relaxed, in order.
    pub offers: Vec<Offer<P>>,
}

impl<G: Graph> Run<G> {
    /// Explains step `index`.
    pub fn explain(&self, index: usize) -> Option<Explanation<G::Place>> {
        let step = self.step(index)?;
        let (node, distance) = (self.node_of(index), self.distance_of(index));
        let reached_goal = index as u32 >= self.expanded;
        let edges = if reached_goal { Vec::new() } else { self.edge_list(node) };
        let offers = edges.iter().map(|&(next, cost)| {
            let previous = self.label(next, index).map(|label| label.distance);
            let verdict = match previous {
                _ if self.settled_at(next) <= index as u32 => Verdict::Settled,
                None => Verdict::New,
                Some(previous) if distance + cost < previous => Verdict::Better,
                Some(_) => Verdict::NoBetter,
            };
            Offer {
                place: self.query.place(next),
                cost: self.query.distance(cost),
                total: self.query.distance(distance + cost),
                previous: previous.map(|previous| self.query.distance(previous)),
                verdict,
            }
        });
        let estimate = self.query.distance(self.query.estimate(node));
        Some(Explanation { step, estimate, reached_goal, offers: offers.collect() })
    }

    pub(super) fn edge_list(&self, node: Node) -> Vec<(Node, Cost)> {
        let mut edges = Vec::new();
        self.query.edges_from(node, |next, cost| edges.push((next, cost)));
        edges
    }
}
