//! What is searched: a graph, two ends and an algorithm.

use super::{BLOCK, Cost, Node};
use serde::{Deserialize, Serialize};

/// A directed graph with whole, non-negative edge costs. Cloning it should be cheap.
pub trait Graph: Clone + Send + 'static {
    /// What a node stands for, such as a cell or a city.
    type Place: Copy + Send;

    /// One more than the greatest node.
    fn node_count(&self) -> usize;

    /// The place that `node` stands for.
    fn place(&self, node: Node) -> Self::Place;

    /// Visits each edge out of `node`, always in the same order.
    fn edges_from(&self, node: Node, visit: impl FnMut(Node, Cost));

    /// Visits each edge into `node`, giving its source.
    fn edges_to(&self, node: Node, visit: impl FnMut(Node, Cost));

    /// A*'s estimate. It must be 0 at `to`, and fall by at most an edge's cost along that edge.
    fn lower_bound(&self, _from: Node, _to: Self::Place) -> Cost {
        0
    }

    /// The [`Cost`] that is reported as a distance of 1, for lengths that are not whole.
    fn unit(&self) -> Cost {
        1
    }

    /// For each of the nodes from `first`, the greatest value at the source of any edge into it,
    /// or 0. It is for a graph that has every edge both ways and can beat [`edges_to`](Self::edges_to).
    #[doc(hidden)]
    fn greatest_at_sources(&self, _values: &[u32], _first: Node) -> Option<[u32; BLOCK]> {
        None
    }
}

/// The order in which nodes are settled. All three find a cheapest path.
#[derive(Clone, Copy, Debug, Default, Deserialize, Eq, PartialEq, Serialize)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Algorithm {
    /// By distance from the start.
    #[default]
    Dijkstra,
    /// By distance from the start plus a lower bound on the rest.
    AStar,
    /// By distance from the start and, at the same pace, by distance to the goal.
    Bidirectional,
}

/// A search problem.
///
/// Bidirectional search is Dijkstra on two copies of the graph that share one queue. The second
/// copy has its edges reversed and its nodes numbered after those of the first.
#[derive(Clone)]
pub struct Query<G: Graph> {
    pub(crate) graph: G,
    pub(crate) algorithm: Algorithm,
    pub(crate) start: Node,
    pub(crate) goal: Option<Node>,
    /// The distance of the start itself.
    pub(crate) start_cost: Cost,
    /// Where A* aims.
    pub(crate) aim: Option<G::Place>,
    /// The first node of the reversed copy.
    backward_from: Node,
}

impl<G: Graph> Query<G> {
    /// Asks for a cheapest path from `start` to `goal`.
    pub fn new(graph: G, start: Node, goal: Node, algorithm: Algorithm) -> Self {
        let aim = (algorithm == Algorithm::AStar).then(|| graph.place(goal));
        Self { algorithm, goal: Some(goal), aim, ..Self::everything(graph, start) }
    }

    /// Asks for the distance of every node that `start` reaches.
    pub fn everything(graph: G, start: Node) -> Self {
        let backward_from = graph.node_count() as Node;
        let algorithm = Algorithm::Dijkstra;
        Self { graph, algorithm, start, goal: None, start_cost: 0, aim: None, backward_from }
    }

    pub(crate) fn is_two_way(&self) -> bool {
        self.algorithm == Algorithm::Bidirectional
    }

    pub(crate) fn node_count(&self) -> usize {
        self.backward_from as usize * if self.is_two_way() { 2 } else { 1 }
    }

    pub(crate) fn is_backward(&self, node: Node) -> bool {
        node >= self.backward_from
    }

    /// The graph's own node, whichever copy `node` is in.
    pub(crate) fn original(&self, node: Node) -> Node {
        if self.is_backward(node) { node - self.backward_from } else { node }
    }

    /// The same place in the other copy.
    pub(crate) fn twin(&self, node: Node) -> Node {
        if self.is_backward(node) { node - self.backward_from } else { node + self.backward_from }
    }

    pub(crate) fn place(&self, node: Node) -> G::Place {
        self.graph.place(self.original(node))
    }

    /// The nodes that are queued before the first step, with their distances.
    pub(crate) fn sources(&self) -> impl Iterator<Item = (Node, Cost)> + use<G> {
        let goal = self.goal.filter(|_| self.is_two_way()).map(|goal| (self.twin(goal), 0));
        [(self.start, self.start_cost)].into_iter().chain(goal)
    }

    /// The distance of `node`, if it is one of the [`sources`](Self::sources).
    #[inline]
    pub(crate) fn source_cost(&self, node: Node) -> Option<Cost> {
        if node == self.start {
            return Some(self.start_cost);
        }
        (self.is_backward(node) && Some(self.twin(node)) == self.goal).then_some(0)
    }

    #[inline]
    pub(crate) fn estimate(&self, node: Node) -> Cost {
        self.aim.map_or(0, |aim| self.graph.lower_bound(node, aim))
    }

    #[inline(always)]
    pub(crate) fn edges_from(&self, node: Node, visit: impl FnMut(Node, Cost)) {
        self.edges(node, !self.is_backward(node), visit);
    }

    #[inline(always)]
    pub(crate) fn edges_to(&self, node: Node, visit: impl FnMut(Node, Cost)) {
        self.edges(node, self.is_backward(node), visit);
    }

    #[inline(always)]
    fn edges(&self, node: Node, outgoing: bool, mut visit: impl FnMut(Node, Cost)) {
        let original = self.original(node);
        let copy = node - original;
        if outgoing {
            self.graph.edges_from(
                original,
                #[inline(always)]
                |other, cost| visit(other + copy, cost),
            );
        } else {
            self.graph.edges_to(
                original,
                #[inline(always)]
                |other, cost| visit(other + copy, cost),
            );
        }
    }

    /// A cost as users see it. Whole distances stay exact whatever the unit.
    pub(crate) fn distance(&self, cost: Cost) -> f64 {
        match self.graph.unit() {
            1 => cost as f64,
            unit => (cost / unit) as f64 + (cost % unit) as f64 / unit as f64,
        }
    }
}
