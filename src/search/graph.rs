//! What a search needs to know of a graph.

use super::{Cost, Node};

/// A directed graph with whole, non-negative edge costs. It may borrow its data.
///
/// [`from_fn`](super::from_fn) makes one from a closure. Implement the trait to name places, or to
/// give edges both ways, with which a [`Run`](super::Run) needs to store only 4 bytes a step.
pub trait Graph {
    /// What a node stands for, such as a cell or a city.
    type Place: Copy;

    /// Whether [`edges_to`](Self::edges_to) is as quick as [`edges_from`](Self::edges_from). If
    /// not, only bidirectional search calls it, and other runs store each node's parent.
    const HAS_REVERSE_EDGES: bool = true;

    /// One more than the greatest node.
    fn node_count(&self) -> usize;

    /// The place that `node` stands for.
    fn place(&self, node: Node) -> Self::Place;

    /// Visits each edge out of `node`, always in the same order.
    fn edges_from(&self, node: Node, visit: impl FnMut(Node, Cost));

    /// Visits each edge into `node`, giving its source.
    fn edges_to(&self, node: Node, visit: impl FnMut(Node, Cost));

    /// Brings the edges out of `nodes` into the cache, so that the waits for them overlap. Dijkstra
    /// calls it on a large graph. If edges are worked out rather than stored, make it do nothing.
    fn prefetch(&self, nodes: impl Iterator<Item = Node>) {
        let last_neighbour = |mut last| {
            self.edges_from(last, |next, _| last = next);
            last
        };
        std::hint::black_box(nodes.map(last_neighbour).fold(0, Node::wrapping_add));
    }

    /// A*'s estimate. It must be 0 at `to`, and fall by at most an edge's cost along that edge.
    fn lower_bound(&self, _from: Node, _to: Self::Place) -> Cost {
        0
    }

    /// The [`Cost`] that is reported as a distance of 1, for lengths that are not whole.
    fn unit(&self) -> Cost {
        1
    }
}

impl<G: Graph> Graph for &G {
    type Place = G::Place;
    const HAS_REVERSE_EDGES: bool = G::HAS_REVERSE_EDGES;

    fn node_count(&self) -> usize {
        G::node_count(self)
    }

    fn place(&self, node: Node) -> G::Place {
        G::place(self, node)
    }

    fn edges_from(&self, node: Node, visit: impl FnMut(Node, Cost)) {
        G::edges_from(self, node, visit);
    }

    fn edges_to(&self, node: Node, visit: impl FnMut(Node, Cost)) {
        G::edges_to(self, node, visit);
    }

    fn prefetch(&self, nodes: impl Iterator<Item = Node>) {
        G::prefetch(self, nodes);
    }

    fn lower_bound(&self, from: Node, to: G::Place) -> Cost {
        G::lower_bound(self, from, to)
    }

    fn unit(&self) -> Cost {
        G::unit(self)
    }
}

/// How many consecutive nodes the index of a run takes at a time.
pub(crate) const BLOCK: usize = 32;

/// A faster [`Graph::edges_to`] for a regular graph: for each node of the block from a first node,
/// the greatest of some values at the source of any edge into it, or 0. It may decline a block.
pub(crate) type BlockEdges<G> = fn(&G, &[u32], Node) -> Option<[u32; BLOCK]>;
