//! A graph as the judge of logs sees it.

use crate::error::Result;
use crate::network::{Adjacency, Graph, GraphCause, GraphOptions, SearchedGraph};
use crate::search::{Algorithm, Node, Query, Run};
use crate::trace::judge::{ESTIMATES, ExactWorld, World};
use std::rc::Rc;

/// The directions of a move: the way that its edge is written, or the other.
const AS_WRITTEN: u8 = 1;
const BACKWARDS: u8 = 2;

/// Going the wrong way along a one-way edge.
#[derive(Clone, Copy)]
pub(super) struct WrongWay;

#[derive(Clone)]
pub(super) struct Roads {
    truth: Rc<Run<SearchedGraph>>,
    /// For its goal and its estimates.
    astar: Query<SearchedGraph>,
    written: Rc<Adjacency<()>>,
    /// A short log with a fault often fits that reading by chance, so only its words can say so.
    pub is_on_push: bool,
}

impl Roads {
    pub fn new(graph: &Graph, options: &GraphOptions) -> Result<Self> {
        let astar =
            GraphOptions { algorithm: Some(Algorithm::AStar), weight: None, ..options.clone() };
        let astar = graph.query(&astar)?;
        let truth = astar.graph.clone().everything_from(astar.start).run()?;
        if truth.negative_cycle().is_some() {
            return Err(GraphCause::NoTrueDistances.into());
        }
        let written = graph.edges().map(|edge| (edge.from, edge.to, ()));
        Ok(Self {
            truth: Rc::new(truth),
            astar,
            is_on_push: false,
            written: Rc::new(Adjacency::new(graph.node_count(), written)),
        })
    }
}

impl World for Roads {
    fn node_count(&self) -> usize {
        self.truth.query().node_count()
    }

    fn first_distance(&self, node: Node) -> Option<f64> {
        (node == self.source()).then_some(0.0)
    }

    fn true_distance(&self, node: Node) -> Option<f64> {
        Some(self.truth.query().measure(self.truth.final_distance(node)?))
    }

    fn edges_to(&self, node: Node, mut visit: impl FnMut(Node, f64)) {
        let query = self.truth.query();
        query.edges_to(node, |other, cost| visit(other, query.measure(query.length(cost))));
    }

    fn direction(&self, from: Node, to: Node) -> u8 {
        if self.written.outgoing(from).contains(&(to, ())) { AS_WRITTEN } else { BACKWARDS }
    }

    fn span(&self, _: Node, _: Node) -> Option<f64> {
        Some(1.0)
    }

    fn estimates(&self, node: Node) -> [f64; ESTIMATES] {
        [self.astar.measure_cost(self.astar.estimate(node)); ESTIMATES]
    }
}

impl ExactWorld for Roads {
    type Graph = SearchedGraph;
    type Extra = WrongWay;
    const HAS_LONG_LOGS: bool = false;

    fn truth(&self) -> &Run<SearchedGraph> {
        &self.truth
    }

    fn target(&self) -> Node {
        self.astar.goal.unwrap_or_default()
    }

    fn true_parents(&self, node: Node, mut visit: impl FnMut(Node)) {
        let (query, distance) = (self.truth.query(), self.truth.final_distance(node));
        query.edges_to(node, |other, cost| {
            let offer = self.truth.final_distance(other).map(|before| before + query.length(cost));
            if offer.is_some() && offer == distance {
                visit(other);
            }
        });
    }

    fn extras(&self) -> &'static [WrongWay] {
        &[WrongWay]
    }

    fn extra_edges_to(&self, _: WrongWay, node: Node, mut visit: impl FnMut(Node, f64)) {
        let query = self.truth.query();
        query.edges_from(node, |other, cost| visit(other, query.measure(query.length(cost))));
    }

    fn may_be_on_push(&self) -> bool {
        self.is_on_push
    }
}
