//! What is searched: a graph, two ends and an algorithm.

use super::{
    Algorithm, BlockEdges, COST_LIMIT, Cost, Estimate, Graph, Jumps, Length, ManyEnds, Node,
    Numbered, PassesOver, Sites,
};
use crate::error::Cause;
use std::sync::Arc;

/// The most nodes in a graph, such that two copies of it can be numbered.
const MAX_NODES: usize = Node::MAX as usize / 2;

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
    /// All the ends, where those above are only the first.
    pub(crate) many: Option<Arc<ManyEnds>>,
    /// What the graph adds to every edge's cost, so that it can give negative ones.
    pub(crate) bias: Cost,
    pub(crate) trust: Estimate,
    /// What A*'s estimate is multiplied by.
    pub(crate) weight: f64,
    pub(crate) block_edges: Option<BlockEdges<G>>,
    pub(crate) jumps: Option<Jumps<G>>,
    pub(crate) passes_over: PassesOver<G>,
    pub(crate) sites: fn(&G) -> &dyn Sites,
    /// Where the estimate aims.
    aim: Option<G::Place>,
    /// The graph's number of nodes, and so the first node of the reversed copy.
    backward_from: Node,
}

impl<G: Graph> Query<G> {
    /// Asks for a path from `start` to `goal`.
    pub fn new(graph: G, start: Node, goal: Node, algorithm: Algorithm) -> Self {
        let aims = algorithm.is_informed() && (goal as usize) < graph.node_count();
        let aim = aims.then(|| graph.place(goal));
        Self { algorithm, goal: Some(goal), aim, ..Self::everything(graph, start) }
    }

    /// Asks for the distance of every node that `start` reaches.
    pub fn everything(graph: G, start: Node) -> Self {
        Self {
            backward_from: graph.node_count().min(MAX_NODES) as Node,
            graph,
            algorithm: Algorithm::Dijkstra,
            start,
            goal: None,
            start_cost: 0,
            many: None,
            bias: 0,
            trust: Estimate::Consistent,
            weight: 1.0,
            block_edges: None,
            jumps: None,
            passes_over: |_, _, _| Vec::new(),
            sites: |_| &Numbered,
            aim: None,
        }
    }

    /// Refuses an end that is not in the graph.
    pub(crate) fn check_ends(&self) -> Result<(), Cause> {
        let mut ends = [self.start].into_iter().chain(self.goal);
        ends.find(|&end| !self.has(end)).map_or(Ok(()), |end| Err(self.bad_node(end)))
    }

    /// Whether `node` is one of the graph's own.
    #[inline(always)]
    pub(crate) fn has(&self, node: Node) -> bool {
        node < self.backward_from
    }

    pub(crate) fn bad_node(&self, node: Node) -> Cause {
        Cause::BadNode { node, count: self.backward_from as usize }
    }

    pub(crate) fn is_two_way(&self) -> bool {
        self.algorithm.is_two_way()
    }

    /// The number of nodes in all copies.
    pub(crate) fn node_count(&self) -> usize {
        self.backward_from as usize * if self.is_two_way() { 2 } else { 1 }
    }

    pub(crate) fn is_backward(&self, node: Node) -> bool {
        !self.has(node)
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

    #[inline]
    pub(crate) fn estimate(&self, node: Node) -> Cost {
        let Some(aim) = self.aim else { return 0 };
        self.graph.lower_bound(node, aim).min(COST_LIMIT)
    }

    /// Visits the edges out of `node`, and refuses any that leaves the graph.
    #[inline(always)]
    pub(crate) fn try_edges_from(
        &self,
        node: Node,
        visit: impl FnMut(Node, Cost),
    ) -> Result<(), Cause> {
        let stray = self.edges(node, !self.is_backward(node), visit);
        stray.map_or(Ok(()), |stray| Err(self.bad_node(stray)))
    }

    #[inline(always)]
    pub(crate) fn edges_from(&self, node: Node, visit: impl FnMut(Node, Cost)) {
        self.edges(node, !self.is_backward(node), visit);
    }

    #[inline(always)]
    pub(crate) fn edges_to(&self, node: Node, visit: impl FnMut(Node, Cost)) {
        self.edges(node, self.is_backward(node), visit);
    }

    /// Holds each cost to the limit, so that no sum wraps. Returns an end that is not in the graph.
    #[inline(always)]
    fn edges(&self, node: Node, outgoing: bool, mut visit: impl FnMut(Node, Cost)) -> Option<Node> {
        let original = self.original(node);
        let (copy, mut stray) = (node - original, None);
        // A macro, since a closure that is called from two places is no longer inlined.
        macro_rules! checked {
            ($edges:ident) => {
                self.graph.$edges(
                    original,
                    #[inline(always)]
                    |other, cost| {
                        if self.has(other) {
                            visit(other + copy, cost.min(COST_LIMIT));
                        } else {
                            stray = Some(other);
                        }
                    },
                )
            };
        }
        if outgoing {
            checked!(edges_from)
        } else {
            checked!(edges_to)
        }
        stray
    }

    pub(crate) fn measure_cost(&self, cost: Cost) -> f64 {
        self.measure(cost.min(Length::MAX as Cost) as Length)
    }

    #[inline]
    pub(crate) fn measure(&self, length: Length) -> f64 {
        measure(length, self.graph.unit() as Length)
    }
}

/// A length as users see it. Whole distances stay exact whatever the unit.
#[inline]
pub(crate) fn measure(length: Length, unit: Length) -> f64 {
    if unit == 1 {
        length as f64
    } else if length.unsigned_abs().max(unit as Cost) < 1 << f64::MANTISSA_DIGITS {
        // One division rounds once, so 114 hundredths are the number that is written 1.14.
        length as f64 / unit as f64
    } else {
        (length / unit) as f64 + (length % unit) as f64 / unit as f64
    }
}
